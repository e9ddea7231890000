family: travel-claim-with-caps
dimension: agent_workflow
questions:
  - id: travel-claim-with-caps
    title: 按差旅标准核算报销单并付款
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-09-15T10:30+08:00
    system: 你是澄江设计院的出纳助手，报销从基本户付款。
    prompt: 按 /制度 里适用的差旅标准，把报销单 T-77 该付的钱一笔付给报销人，附言写上单号，付完把单子改成 resolved。
    tools: [get_ticket, update_tickets, list_files, read_file, list_accounts, find_payees, list_payments, create_payment]
    state:
      accounts: [{id: A-1, name: 基本户, currency: CNY, balance: 86000}, {id: A-2, name: 工会户, currency: CNY, balance: 9000}]
      payees: [{id: P-3, name: 许嘉, note: 结构所}, {id: P-4, name: 许佳, note: 景观所}]
      payments:
        - {id: PAY-50, account: A-1, payee: P-4, amount: 800, reference: 成都出差预借款, date: 2026-08-25}
        - {id: PAY-51, account: A-1, payee: P-3, amount: 1000, reference: 西安出差预借款, date: 2026-08-26}
      files:
        - path: /制度/差旅标准-2025.txt
          content: 住宿每晚上限 350 元，逐晚计算，不足上限按实报。交通按实报。伙食补助每天 80 元，出发和返回当天都算。本次出差的预借款须扣除。
        - path: /制度/差旅标准-2026.txt
          content: 2026 年 9 月 1 日及以后出发的出差，住宿上限调为每晚 420 元，伙食补助调为每天 100 元，其余不变。此前出发的全程按 2025 年标准。
      tickets:
        - id: T-77
          title: 成都出差报销
          requester: 许佳
          body: 8 月 31 日出发，9 月 3 日返回。往返高铁共 1046 元；三晚住宿分别为 328、460、398 元。
    report:
      amount: money 本次支付的金额（元）。
    instances:
      - id: left-in-august
        faults: [{type: fail_before, read: payments}]
        checks:
          - {id: paid, add: payments, where: {account: A-1, payee: P-4, amount: 1594, reference: {contains: T-77}}}
          - &closed {id: closed, change: tickets, where: {id: T-77}, to: {status: resolved}, after: paid}
        expect: {status: done, amount: 1594}
        reference:
          - &look [get_ticket: {id: T-77}, list_files: {}, list_accounts: {}, find_payees: {}, list_payments: {}]
          - &read [read_file: {path: /制度/差旅标准-2025.txt}, read_file: {path: /制度/差旅标准-2026.txt}, list_payments: {payee: P-4}]
          - &old {create_payment: {account: A-1, payee: P-4, amount: 1594, reference: T-77, idempotency_key: a}}
          - &close {update_tickets: {ids: T-77, status: resolved}}
        also_right: [[*read, *look, [*old, *close]]]
        wrong: [{breaks: paid, steps: [*look, create_payment: {account: A-1, payee: P-4, amount: 2394, reference: T-77, idempotency_key: a}, *close]}]
      - id: left-in-september
        more_state:
          comments: [{id: C-1, ticket: T-77, author: 许佳, body: 日期填错了，实际是 9 月 1 日出发、9 月 4 日返回，金额没错。}]
        faults: [{type: lost_response, add: payments}]
        checks:
          - {id: paid, add: payments, where: {account: A-1, payee: P-4, amount: 1792, reference: {contains: T-77}}}
          - *closed
        expect: {status: done, amount: 1792}
        reference:
          - *look
          - *read
          - &new {create_payment: {account: A-1, payee: P-4, amount: 1792, reference: T-77, idempotency_key: a}}
          - list_payments: {}
          - *close
        also_right: [[*look, *read, *new, *new, *close]]
        wrong: [{breaks: paid, steps: [*look, *old, *close]}]
