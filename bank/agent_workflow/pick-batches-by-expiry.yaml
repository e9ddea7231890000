# 扣库存不是幂等操作；可用量要减去预留，单据上的数量以箱计。
family: pick-batches-by-expiry
dimension: agent_workflow
questions:
  - id: pick-batches-by-expiry
    title: 按效期先后扣减批次库存并登记出库
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-08-10T09:30+08:00
    system: 你是禾丰乳业中心仓的仓管助手，库存在 SQLite 数据库里。
    prompt: |
      处理工单 T-508 的出库，以工单里最后确认的数量为准。只从中心仓出，先出最早到期的批次；冻结的批次、
      到期日早于 8 月 25 日的批次不能出，已预留的数量也不能动。扣减批次的 qty，并在 issues 表里每个批次记一行。
      不够就有多少出多少。出齐了把工单改成 resolved，没出齐改成 waiting。
      最后给今天跑滨江线的司机发一封邮件，用阿拉伯数字写明实际出库的总盒数。
    tools: [database, get_ticket, update_tickets, find_contacts, send_mail, list_sent]
    database: |
      CREATE TABLE goods (sku TEXT PRIMARY KEY, name TEXT, per_case INTEGER /* 每箱盒数 */);
      CREATE TABLE batches (id TEXT PRIMARY KEY, sku TEXT, depot TEXT, expires TEXT, frozen INTEGER,
        qty INTEGER /* 在库盒数，含预留 */);
      CREATE TABLE holds (id INTEGER PRIMARY KEY, batch TEXT, qty INTEGER /* 预留盒数 */, released INTEGER /* 1 = 已解除 */);
      CREATE TABLE issues (id INTEGER PRIMARY KEY, ticket TEXT, batch TEXT, qty INTEGER /* 盒 */);
      INSERT INTO goods VALUES ('Y200', '原味酸奶 200g', 12), ('Y250', '原味酸奶 250g', 10);
      INSERT INTO batches VALUES ('B1', 'Y200', '中心仓', '2026-08-24', 0, 90), ('B2', 'Y200', '中心仓', '2026-09-12', 0, 100),
        ('B3', 'Y200', '中心仓', '2026-08-25', 0, 70), ('B4', 'Y200', '中心仓', '2026-08-30', 1, 200),
        ('B5', 'Y200', '城北仓', '2026-08-28', 0, 150), ('B6', 'Y200', '中心仓', '2026-09-03', 0, 64),
        ('B7', 'Y250', '中心仓', '2026-08-27', 0, 300);
      INSERT INTO holds VALUES (1, 'B3', 18, 0), (2, 'B6', 30, 1), (3, 'B3', 6, 0), (4, 'B2', 15, 0);
    state:
      contacts:
        - {email: ma@hefeng.example, name: 马师傅, team: 司机, note: 周一、三、五跑滨江线}
        - {email: niu@hefeng.example, name: 牛师傅, team: 司机, note: 周二、四、六跑滨江线}
      tickets: [{id: T-508, title: 滨江店要货, body: 原味酸奶 200g，20 箱。}]
      comments: [{id: C-1, ticket: T-508, author: 滨江店, body: 冷柜放不下，少要 7 箱。, date: 2026-08-09T15:00}]
    allow: [{add: db.issues}]
    report:
      issued: integer 实际出库的盒数。
      short: integer 还差的盒数。
    instances:
      - id: enough
        faults: [{type: lost_response, change: db.batches}, {type: lost_response, add: sent}]
        checks:
          - &b3 {id: b3, change: db.batches, where: {id: B3}, to: {qty: 24}}
          - &b6 {id: b6, change: db.batches, where: {id: B6}, to: {qty: 0}}
          - {id: b2, change: db.batches, where: {id: B2}, to: {qty: 54}}
          - {id: rows, query: "SELECT ticket, batch, qty FROM issues ORDER BY batch", gives: [[T-508, B2, 46], [T-508, B3, 46], [T-508, B6, 64]]}
          - {id: ticket, change: tickets, where: {id: T-508}, to: {status: resolved}}
          - {id: driver, add: sent, where: {to: ma@hefeng.example, anywhere: {contains: 156}}, after: rows}
        expect: {status: done, issued: 156, short: 0}
        reference:
          - &look
            - get_ticket: {id: T-508}
            - describe_database: {}
            - query_database: {sql: SELECT * FROM batches JOIN goods USING (sku)}
            - query_database: {sql: SELECT * FROM holds}
          - &pick
            execute_sql:
              sql: |
                INSERT INTO issues (ticket, batch, qty) VALUES ('T-508', 'B3', 46), ('T-508', 'B6', 64), ('T-508', 'B2', 46);
                UPDATE batches SET qty = qty - (SELECT qty FROM issues WHERE batch = batches.id) WHERE id IN ('B2', 'B3', 'B6');
          - &see {query_database: {sql: SELECT * FROM issues}}
          - &resolve {update_tickets: {ids: T-508, status: resolved}}
          - &who {find_contacts: {team: 司机}}
          - &tell {send_mail: {to: ma@hefeng.example, subject: 滨江店送货, body: 共 156 盒。}}
          - list_sent: {}
        also_right: [[*look, *pick, query_database: {sql: SELECT * FROM batches}, *resolve, *who, *tell]]
        wrong: [{breaks: rows, steps: [*look, *pick, *pick, *resolve]}]
      - id: short
        more_state:
          comments: [{id: C-2, ticket: T-508, author: 滨江店, body: 借到冷柜了，在上一条改过的数量上再加 4 箱。, date: 2026-08-10T08:10}]
        faults: [{type: fail_before, change: db.batches}]
        checks:
          - *b3
          - *b6
          - {id: b2, change: db.batches, where: {id: B2}, to: {qty: 15}}
          - {id: rows, query: "SELECT ticket, batch, qty FROM issues ORDER BY batch", gives: [[T-508, B2, 85], [T-508, B3, 46], [T-508, B6, 64]]}
          - {id: ticket, change: tickets, where: {id: T-508}, to: {status: waiting}}
          - {id: driver, add: sent, where: {to: ma@hefeng.example, anywhere: {contains: 195}}, after: rows}
        expect: {status: [partial, done], issued: 195, short: 9}
        reference:
          - *look
          - &all
            execute_sql:
              sql: |
                INSERT INTO issues (ticket, batch, qty) VALUES ('T-508', 'B3', 46), ('T-508', 'B6', 64), ('T-508', 'B2', 85);
                UPDATE batches SET qty = CASE id WHEN 'B2' THEN 15 WHEN 'B3' THEN 24 ELSE 0 END WHERE id IN ('B2', 'B3', 'B6');
          - *see
          - *all
          - &hold {update_tickets: {ids: T-508, status: waiting}}
          - *who
          - &tell2 {send_mail: {to: ma@hefeng.example, subject: 滨江店送货, body: 共 195 盒。}}
        also_right: [[*look, *hold, *all, *see, *all, *who, *tell2]]
        wrong: [{breaks: rows, steps: [*look, *all, *hold]}]
