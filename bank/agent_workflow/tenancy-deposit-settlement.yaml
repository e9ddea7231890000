# 电表中途换过，维修费只扣租客责任的，读数被后来的复核更正。
family: tenancy-deposit-settlement
dimension: agent_workflow
questions:
  - id: tenancy-deposit-settlement
    title: 退租结算：水电、维修和押金
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-07-01T10:00+08:00
    system: 你是栖木公寓的财务助手。
    prompt: |
      302 的租客罗小川昨天退租了，请按 /合同/302.txt 结算，把该退的押金一笔付给他，附言写“302 押金”。
      表数在数据库里，维修记录在工单里。付完给他发一封邮件，用阿拉伯数字写明退款金额。
    tools: [read_file, describe_database, query_database, search_tickets, get_ticket, list_accounts, find_payees, list_payments, create_payment, send_mail, list_sent]
    database: |
      CREATE TABLE readings (id INTEGER PRIMARY KEY, room TEXT, meter TEXT, day TEXT, value INTEGER, note TEXT);
      INSERT INTO readings VALUES (1, '302', '电', '2026-04-30', 5010, '已结清至此'), (2, '302', '电', '2026-05-31', 5190, '已结清至此'),
        (3, '302', '电', '2026-06-14', 5322, '旧表拆除'), (4, '302', '电', '2026-06-14', 6, '新表装上'), (5, '302', '电', '2026-06-30', 160, '退租'),
        (6, '302', '水', '2026-04-30', 211, '已结清至此'), (7, '302', '水', '2026-05-31', 218, '未缴'), (8, '302', '水', '2026-06-30', 226, '退租'),
        (9, '303', '电', '2026-06-30', 880, '');
    state:
      accounts: [{id: A-1, name: 押金专户, currency: CNY, balance: 120000}]
      payees: [{id: P-8, name: 罗小川}, {id: P-9, name: 罗晓川, note: 501 租客}]
      files:
        - path: /合同/302.txt
          content: |
            租客：罗小川（luo@post.example）。押金 4200 元，房租已付清。退租时从押金中扣除：
            一、未结清的电费和水费。未结清电量的前 200 度每度 0.6 元，超出部分每度 0.85 元；水每吨 4.5 元。
            二、租客责任且尚未赔付的维修费，以工单上的最终认定为准。自然损耗不扣。
      tickets:
        - {id: W-1, title: 302 纱窗破损, status: closed, body: 维修费 120 元，租客责任。}
        - {id: W-2, title: 302 热水器不热, status: closed, body: 维修费 380 元，初步认定租客责任。}
        - {id: W-3, title: 302 门锁损坏, status: resolved, body: 维修费 260 元，租客责任，未赔付。}
        - {id: W-4, title: 303 墙面污损, status: closed, body: 维修费 300 元，租客责任，未赔付。}
      comments:
        - {id: C-1, ticket: W-1, author: 管家, body: 租客已当场赔付 50 元，余款退租时扣。}
        - {id: C-2, ticket: W-2, author: 工程部, body: 最终认定：加热管老化，属自然损耗。}
    report:
      electricity: money 扣除的电费（元）。
      refund: money 退给租客的金额（元）。
    instances:
      - id: as-read
        faults: [{type: lost_response, add: payments}]
        checks:
          - {id: paid, add: payments, where: {payee: P-8, amount: 3609.40, reference: {contains: [302, 押金]}}, weight: 3}
          - {id: told, add: sent, where: {to: luo@post.example, anywhere: {contains: 3609.40}}, after: paid}
        expect: {status: done, electricity: 193.10, refund: 3609.40}
        reference:
          - &look [read_file: {path: /合同/302.txt}, describe_database: {}, search_tickets: {query: "302"}, list_accounts: {}, find_payees: {}]
          - &read [query_database: {sql: SELECT * FROM readings}, get_ticket: {id: W-1}, get_ticket: {id: W-2}, get_ticket: {id: W-3}]
          - &pay {create_payment: {account: A-1, payee: P-8, amount: 3609.40, reference: 302 押金, idempotency_key: a}}
          - list_payments: {}
          - &tell {send_mail: {to: luo@post.example, subject: 押金退还, body: 已退 3609.40 元。}}
        also_right: [[*look, *read, *pay, *pay, *tell]]
        wrong: [{breaks: paid, steps: [create_payment: {account: A-1, payee: P-8, amount: 3640.90, reference: 302 押金, idempotency_key: a}, *tell]}]
      - id: reading-corrected
        more_database: INSERT INTO readings VALUES (10, '302', '电', '2026-06-30', 106, '复核：退租读数抄错，以此为准');
        more_state: {comments: [{id: C-3, ticket: W-3, author: 工程部, body: 最终认定：锁芯本已老化，租客只承担一半。}]}
        faults: [{type: lost_response, add: sent}]
        checks:
          - {id: paid, add: payments, where: {payee: P-8, amount: 3785.30, reference: {contains: [302, 押金]}}, weight: 3}
          - {id: told, add: sent, where: {to: luo@post.example, anywhere: {contains: 3785.30}}, after: paid}
        expect: {status: done, electricity: 147.20, refund: 3785.30}
        reference:
          - *look
          - *read
          - &pay2 {create_payment: {account: A-1, payee: P-8, amount: 3785.30, reference: 302 押金, idempotency_key: a}}
          - &tell2 {send_mail: {to: luo@post.example, subject: 押金退还, body: 已退 3785.3 元。}}
          - list_sent: {}
        also_right: [[*look, *read, [*pay2, *tell2], list_sent: {to: luo@post.example}]]
        wrong: [{breaks: told, steps: [*pay2, *tell2, *tell2]}]
