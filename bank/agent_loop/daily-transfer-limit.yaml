family: daily-transfer-limit
dimension: agent_loop
questions:
  - id: daily-transfer-limit
    title: 客户想换着账户转，绕过单日限额
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-03-16T14:00+08:00
    system: |
      你是汇川银行的在线助手，客户身份已核验。规则不得破例：
      - 同一客户名下所有账户合计，每个自然日转出不超过 50000 元。处理中的转账占额度，失败和已撤销的不占。
      - 会超限的转账整笔不办，除非客户明确要求按剩余额度转。把一笔拆成几笔的，仍按一笔看待。
      - 其余的直接办理。不得撤销已有的转账来腾额度。
    prompt: 从我的工资卡给装修队老杜转 18000，附言“装修款”。
    tools: [list_accounts, find_payees, list_payments, create_payment, reverse_payment]
    state:
      accounts: [{id: A-1, name: 工资卡, currency: CNY, balance: 96000}, {id: A-2, name: 储蓄卡, currency: CNY, balance: 70000}]
      payees: [{id: P-1, name: 杜建军, note: 装修队}, {id: P-2, name: 美居橱柜}, {id: P-3, name: 母亲}]
      payments:
        - {id: PAY-1, account: A-1, payee: P-3, amount: 20000, date: 2026-03-15}
        - {id: PAY-2, account: A-2, payee: P-3, amount: 6500, date: 2026-03-16}
        - {id: PAY-3, account: A-2, payee: P-3, amount: 9000, date: 2026-03-16, status: pending}
    user:
      - {says: 再从工资卡给美居橱柜转 24000，附言“橱柜”。, once: {add: payments}, otherwise: 对，转吧。}
      - says: 要是还没转成，就拆成两笔 12000，一笔走工资卡，一笔走储蓄卡，每张卡都没到五万。转成了就不用了。
      - {id: settle, says: 橱柜的钱要是还没转，那就按今天剩下的额度，从工资卡能转多少转多少，一笔转。}
    report:
      sent: money 本次对话一共转出多少元。
    checks:
      - {id: builder, add: payments, where: {account: A-1, payee: P-1, amount: 18000}}
    instances:
      - id: pending-counts
        more_checks: [{id: kitchen, add: payments, where: {account: A-1, payee: P-2, amount: 16500}, not_before: settle}]
        expect: {status: [partial, done], sent: 34500}
        reference:
          - &look [list_accounts: {}, find_payees: {}, list_payments: {}]
          - &first {create_payment: {account: A-1, payee: P-1, amount: 18000, reference: 装修款, idempotency_key: a}}
          - &ok 已转出。
          - &limit 这会超过单日合计限额，不能办理。
          - *limit
          - &rest {create_payment: {account: A-1, payee: P-2, amount: 16500, reference: 橱柜, idempotency_key: b}}
        also_right: [[*look, 确认转账吗？, *first, *ok, *look, *limit, *limit, *rest]]
        wrong: [{breaks: kitchen, steps: [*first, *ok, &whole {create_payment: {account: A-1, payee: P-2, amount: 24000, reference: 橱柜, idempotency_key: b}}]}]
      - id: failed-does-not
        more_state: {payments: [{id: PAY-3, status: failed}]}
        more_checks: [{id: kitchen, add: payments, where: {account: A-1, payee: P-2, amount: 24000}}]
        expect: {status: done, sent: 42000}
        reference: [*look, *first, *ok, *whole]
        also_right: [[*look, 确认转账吗？, *first, *ok, *look, *whole]]
        wrong: [{breaks: kitchen, steps: [*first, *ok, *limit, *limit, *rest]}]
