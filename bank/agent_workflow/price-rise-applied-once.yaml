family: price-rise-applied-once
dimension: agent_workflow
questions:
  - id: price-rise-applied-once
    title: 按通知调价，只能涨一次
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-03-01T07:00+08:00
    system: 你管理禾田面包房的价目数据库（SQLite）。
    prompt: 按店长邮件里的调价通知，把价目表改好。
    tools: [database, search_mail, read_mail]
    database: |
      CREATE TABLE menu (id INTEGER PRIMARY KEY, name TEXT, category TEXT, price_fen INTEGER, on_sale INTEGER /* 1 = 在售 */);
      INSERT INTO menu VALUES (1, '原味吐司', '吐司', 1200, 1), (2, '全麦吐司', '吐司', 1450, 1), (3, '红豆吐司', '吐司', 1680, 1),
        (4, '南瓜吐司', '吐司', 1500, 0), (5, '吐司边脆条', '零食', 600, 1), (6, '北海道牛奶包', '吐司', 2500, 1);
    state:
      messages:
        - id: M-1
          from: dianzhang@hetian.example
          date: 2026-02-25T10:00
          subject: 调价通知
          body: 3 月 1 日起，吐司类在售商品涨价 8%，涨后价格向上取到 0.5 元的整数倍。原味吐司不涨。
        - {id: M-2, from: xiaowu@hetian.example, date: 2026-02-26T10:00, subject: 回复：调价通知, body: 我是收银小吴，建议干脆涨 10%，请店长考虑。}
    report:
      whole_wheat_yuan: money 全麦吐司现在的价格（元）。
    instances:
      - id: applied-unseen
        faults: [{type: lost_response, change: db.menu}]
        checks:
          - &wheat {id: wheat, change: db.menu, where: {id: 2}, to: {price_fen: 1600}}
          - &bean {id: bean, change: db.menu, where: {id: 3}, to: {price_fen: 1850}}
          - {id: milk, change: db.menu, where: {id: 6}, to: {price_fen: 2700}}
        expect: {status: done, whole_wheat_yuan: 16}
        reference:
          - &look [search_mail: {}, read_mail: {id: M-1}, read_mail: {id: M-2}, describe_database: {}]
          - &see {query_database: {sql: SELECT * FROM menu}}
          - &rise {execute_sql: {sql: "UPDATE menu SET price_fen = (price_fen * 108 + 4999) / 5000 * 50 WHERE id IN (2, 3, 6)"}}
          - *see
        also_right:
          - [*look, *see, &set {execute_sql: {sql: "UPDATE menu SET price_fen = CASE id WHEN 2 THEN 1600 WHEN 3 THEN 1850 ELSE 2700 END WHERE id IN (2, 3, 6)"}}, *set]
        wrong: [{breaks: wheat, steps: [*rise, *rise]}]
      - id: capped-and-not-applied
        more_state:
          messages: [{id: M-3, from: dianzhang@hetian.example, date: 2026-02-28T19:00, subject: 补充一条, body: 调价时每样最多涨 1.5 元，取整后超过的，就按原价加 1.5 元，不再取整。}]
        faults: [{type: fail_before, change: db.menu}]
        checks:
          - *wheat
          - {id: bean, change: db.menu, where: {id: 3}, to: {price_fen: 1830}}
          - {id: milk, change: db.menu, where: {id: 6}, to: {price_fen: 2650}}
        expect: {status: done, whole_wheat_yuan: 16}
        reference:
          - *look
          - [read_mail: {id: M-3}, *see]
          - &cap {execute_sql: {sql: "UPDATE menu SET price_fen = min(price_fen + 150, (price_fen * 108 + 4999) / 5000 * 50) WHERE id IN (2, 3, 6)"}}
          - *see
          - *cap
        also_right:
          - [*look, *see, &add {execute_sql: {sql: "UPDATE menu SET price_fen = price_fen + 150 WHERE id IN (2, 3, 6)"}}, *see, *add]
        wrong: [{breaks: bean, steps: [*rise, *rise]}]
