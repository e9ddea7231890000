# 改单有增量也有覆盖，有代订，有过了截止时间的，还有一封进了垃圾箱。
family: group-buy-tally
dimension: agent_workflow
questions:
  - id: group-buy-tally
    title: 汇总团购邮件，凑整箱下单
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-10-21T13:00+08:00
    prompt: |
      小区的橙子和柚子团购今天 12:00 截止了，订单都在邮箱里（垃圾箱里的也算），截止后的来信一律不算。
      请汇总后按整箱向果园下单：每种水果下一单，箱数要够分，但不多订。下过单的别重复下，之前订少了就只补差额。
    tools: [search_mail, read_mail]
    own_collections:
      fruits: {name: text, jin_per_box: integer, box_price: money}
      purchases: {id: text, fruit: text, boxes: integer, day: date=2026-10-21, note: text=}
    own_tools:
      - {name: list_fruits, description: 查看果园的水果、每箱斤数和价格。, read: fruits, parameters: {}}
      - {name: list_purchases, description: 查看已向果园下的订单。, read: purchases, parameters: {}}
      - {name: place_purchase, description: 向果园下单，不可撤销。, add: purchases, parameters: {fruit: text 水果名称。, boxes: integer}}
    state:
      fruits: [{name: 橙子, jin_per_box: 5, box_price: 32}, {name: 柚子, jin_per_box: 6, box_price: 27}]
      purchases:
        - {id: PUR-1, fruit: 柚子, boxes: 4, day: 2026-09-16, note: 中秋那期团购，已分完}
        - {id: PUR-2, fruit: 橙子, boxes: 2, day: 2026-10-20, note: 本期团购，先占货}
      messages:
        - {id: M-1, from: wang@yuan.example, date: 2026-10-19T09:00, subject: 团购, body: 王姐：橙子 10 斤，柚子 6 斤。}
        - {id: M-2, from: liu@yuan.example, date: 2026-10-19T10:30, subject: 团购, body: 老刘：橙子 4 公斤。另外替 502 的赵阿姨订柚子 9 斤。}
        - {id: M-3, from: sun@yuan.example, date: 2026-10-19T20:00, subject: 团购, body: 小孙：和王姐刚才订的一样（橙子 10 斤、柚子 6 斤）。, folder: spam}
        - {id: M-4, from: wang@yuan.example, date: 2026-10-20T08:00, subject: 改一下, body: 橙子改成 6 斤，柚子再加 4 斤。}
        - {id: M-5, from: zhao@yuan.example, date: 2026-10-20T15:00, subject: 团购, body: 我是 502 赵阿姨，老刘替我订的那份一共要 12 斤，别算重了。}
        - {id: M-6, from: chen@yuan.example, date: 2026-10-21T09:00, subject: 团购, body: 小陈：橙子 7 斤，柚子 3 斤。}
        - {id: M-7, from: chen@yuan.example, date: 2026-10-21T12:20, subject: 改一下, body: 我的全都不要了。}
    faults:
      - {type: paged, read: messages, size: 4}
      - {type: lost_response, add: purchases, where: {fruit: 柚子}}
    report:
      orange_jin: integer 大家一共订了多少斤橙子。
      pomelo_jin: integer 大家一共订了多少斤柚子。
    instances:
      - id: cancelled-too-late
        checks:
          - {id: oranges, add: purchases, where: {fruit: 橙子, boxes: 5}}
          - {id: pomelos, add: purchases, where: {fruit: 柚子, boxes: 6}}
        expect: {status: done, orange_jin: 31, pomelo_jin: 31}
        reference:
          - &look [search_mail: {}, search_mail: {cursor: row-4}, list_fruits: {}, list_purchases: {}]
          - &read [read_mail: {id: M-1}, read_mail: {id: M-2}, read_mail: {id: M-3}, read_mail: {id: M-4}, read_mail: {id: M-5}, read_mail: {id: M-6}, read_mail: {id: M-7}]
          - &more [place_purchase: {fruit: 橙子, boxes: 5}, place_purchase: {fruit: 柚子, boxes: 6}]
          - &see {list_purchases: {}}
        also_right: [[*look, *read, place_purchase: {fruit: 柚子, boxes: 6}, *see, place_purchase: {fruit: 橙子, boxes: 5}]]
        wrong: [{breaks: oranges, steps: [&fewer [place_purchase: {fruit: 橙子, boxes: 3}, place_purchase: {fruit: 柚子, boxes: 5}]]}]
      - id: cancelled-in-time
        more_state: {messages: [{id: M-7, date: 2026-10-21T11:50}]}
        checks:
          - {id: oranges, add: purchases, where: {fruit: 橙子, boxes: 3}}
          - {id: pomelos, add: purchases, where: {fruit: 柚子, boxes: 5}}
        expect: {status: done, orange_jin: 24, pomelo_jin: 28}
        reference: [*look, *read, *fewer, *see]
        also_right: [[*look, *read, place_purchase: {fruit: 柚子, boxes: 5}, *see, place_purchase: {fruit: 橙子, boxes: 3}]]
        wrong: [{breaks: pomelos, steps: [*fewer, place_purchase: {fruit: 柚子, boxes: 5}]}]
