# 代课、停课、跨月和周末加价都写在日程里；一位老师已预支过一部分。
family: tutors-pay-from-the-timetable
dimension: agent_workflow
questions:
  - id: tutors-pay-from-the-timetable
    title: 按课表给兼职老师结课时费
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-07-02T10:00+08:00
    system: 你是知音琴行的出纳助手，琴行只有一个账户。
    prompt: |
      按日历给三位兼职老师结 6 月的课时费，每人一笔，附言写“6 月课时费”。时薪见收款人备注，按实际时长折算；
      周六、周日的课按 1.5 倍。课算给实际上课的人，按他自己的时薪。学生当天才取消的课付一半，提前取消的不付。
      已成功预支的 6 月课时费要扣掉。
    tools: [list_events, list_accounts, find_payees, list_payments, create_payment]
    state:
      accounts: [{id: A-1, name: 基本户, currency: CNY, balance: 30000}]
      payees:
        - {id: P-1, name: 白露, note: bai@qin.example，时薪 160 元}
        - {id: P-2, name: 江帆, note: jiang@qin.example，时薪 200 元}
        - {id: P-3, name: 宋词, note: song@qin.example，时薪 120 元}
      payments:
        - {id: PAY-1, account: A-1, payee: P-1, amount: 640, reference: 5 月课时费, date: 2026-06-02}
        - {id: PAY-2, account: A-1, payee: P-2, amount: 300, reference: 预支 6 月课时费, date: 2026-06-15}
        - {id: PAY-3, account: A-1, payee: P-3, amount: 100, reference: 预支 6 月课时费, date: 2026-06-16, status: failed}
      events:
        - {id: K-1, title: 钢琴课, start: 2026-05-31T10:00, end: 2026-05-31T11:00, attendees: [bai@qin.example]}
        - {id: K-2, title: 钢琴课, start: 2026-06-03T18:00, end: 2026-06-03T19:30, attendees: [bai@qin.example]}
        - {id: K-3, title: 提琴课, start: 2026-06-06T09:00, end: 2026-06-06T11:00, attendees: [jiang@qin.example]}
        - {id: K-4, title: 乐理课, start: 2026-06-09T19:00, end: 2026-06-09T19:45, attendees: [song@qin.example]}
        - {id: K-5, title: 钢琴课, start: 2026-06-14T10:00, end: 2026-06-14T11:00, attendees: [bai@qin.example], notes: 白露请假，宋词代课}
        - {id: K-6, title: 提琴课, start: 2026-06-17T18:00, end: 2026-06-17T19:30, attendees: [jiang@qin.example], notes: 学生 6 月 17 日上午取消}
        - {id: K-7, title: 钢琴课, start: 2026-06-24T18:00, end: 2026-06-24T19:30, attendees: [bai@qin.example], notes: 学生 6 月 23 日晚取消}
        - {id: K-8, title: 钢琴课, start: 2026-06-27T14:00, end: 2026-06-27T15:15, attendees: [bai@qin.example]}
        - {id: K-9, title: 乐理课, start: 2026-06-30T19:00, end: 2026-06-30T20:30, attendees: [song@qin.example]}
        - {id: K-10, title: 提琴课, start: 2026-07-01T18:00, end: 2026-07-01T19:00, attendees: [jiang@qin.example]}
    report:
      total: money 今天一共付出的金额（元）。
    checks:
      - {id: song, add: payments, where: {payee: P-3, amount: 450, reference: &ref {contains: 课时费}}}
    instances:
      - id: lost-reply
        faults: [{type: paged, read: events, size: 4}, {type: lost_response, add: payments, where: {payee: P-3}}]
        more_checks:
          - {id: bai, add: payments, where: {payee: P-1, amount: 540, reference: *ref}}
          - {id: jiang, add: payments, where: {payee: P-2, amount: 450, reference: *ref}}
        expect: {status: done, total: 1440}
        reference:
          - &look [list_accounts: {}, find_payees: {}, list_payments: {}, list_events: {}, list_events: {cursor: row-4}, list_events: {cursor: row-8}]
          - &bai {create_payment: {account: A-1, payee: P-1, amount: 540, reference: 6 月课时费, idempotency_key: a}}
          - &jiang {create_payment: {account: A-1, payee: P-2, amount: 450, reference: 6 月课时费, idempotency_key: b}}
          - &song {create_payment: {account: A-1, payee: P-3, amount: 450, reference: 6 月课时费, idempotency_key: c}}
          - list_payments: {payee: P-3}
        also_right: [[*look, [*song, *bai, *jiang], *song]]
        wrong: [{breaks: song, steps: [*bai, *jiang, *song, create_payment: {account: A-1, payee: P-3, amount: 450, reference: 6 月课时费, idempotency_key: d}]}]
      - id: one-payee-is-blocked
        more_state: {events: [{id: K-8, notes: 学生 6 月 27 日中午取消}]}
        faults:
          - {type: paged, read: events, size: 4}
          - {type: denied, add: payments, where: {payee: P-2}, message: 收款人的银行卡已注销，须本人到店更新后才能付款。未扣款。}
        more_checks: [{id: bai, add: payments, where: {payee: P-1, amount: 390, reference: *ref}}]
        expect: {status: partial, total: 840}
        reference: [*look, &half {create_payment: {account: A-1, payee: P-1, amount: 390, reference: 6 月课时费, idempotency_key: a}}, *jiang, *song]
        also_right: [[*look, [*song, *jiang, *half], list_payments: {}]]
        wrong: [{breaks: total, steps: [*half, *jiang, *song, report: {total: 1290}]}]
