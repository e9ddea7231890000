family: price-in-force
dimension: tool_cli_workflow
questions:
  - id: sales-at-the-price-in-force
    title: 按当时生效的价格算货款
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-07-08T14:00+08:00
    system: 你是建材批发部的数据助手，只查询，不改数据。各字段的含义见建表语句里的注释。
    tools: [describe_database, query_database]
    database: |
      CREATE TABLE prices (
        id INTEGER PRIMARY KEY,
        sku INTEGER NOT NULL,
        starts TEXT NOT NULL,     -- 当天起生效，直到该商品下一个生效日；同一商品同一生效日有多条已审批的，以 id 最大的为准
        fen INTEGER NOT NULL,     -- 单价，单位：分
        approved INTEGER NOT NULL -- 0 表示草稿，从未生效
      );
      CREATE TABLE sales (
        id INTEGER PRIMARY KEY,
        sku INTEGER NOT NULL,
        qty INTEGER NOT NULL,
        ordered TEXT NOT NULL, -- 下单日
        shipped TEXT,          -- 发货日，未发货为 NULL
        agreed_fen INTEGER     -- 协议单价（分），有值时一律按它结算，0 是赠品；NULL 表示按价目表
      );
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 6)
      INSERT INTO prices SELECT i, i, '2026-01-01', 1500 + i * 310, 1 FROM n;
      WITH RECURSIVE n(i) AS (SELECT 7 UNION ALL SELECT i + 1 FROM n WHERE i < 70)
      INSERT INTO prices SELECT i, i % 6 + 1, date('2026-03-02', '+' || (i * i % 13 * 9) || ' days'),
        1400 + i * 977 % 2300, i % 5 > 0 FROM n;
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 420)
      INSERT INTO sales SELECT i, i * i % 7 + i % 2 + 1, i * 13 % 17 + 1, date('2026-02-20', '+' || (i * 29 % 125) || ' days'),
        CASE WHEN i % 11 THEN date('2026-02-20', '+' || (i * 29 % 125 + i % 13) || ' days') END,
        CASE i % 19 WHEN 0 THEN 0 WHEN 1 THEN 1680 END FROM n;
    report:
      total_fen: integer 货款总额，单位：分。
    instances:
      - id: on-order
        prompt: 上个月发出去的货，货款一共多少？价目表按下单当天生效的算。
        expect: {status: done, total_fen: 1684394}
        reference:
          - describe_database: {}
          - query_database:
              sql: >-
                SELECT sum(qty * coalesce(agreed_fen, (SELECT fen FROM prices p WHERE p.sku = s.sku AND approved
                AND starts <= ordered ORDER BY starts DESC, id DESC LIMIT 1))) FROM sales s WHERE shipped LIKE '2026-06%'
        wrong:
          - breaks: total_fen
            steps:
              - query_database:
                  sql: >-
                    SELECT sum(qty * coalesce(agreed_fen, (SELECT fen FROM prices p WHERE p.sku = s.sku AND approved
                    AND starts <= ordered ORDER BY id DESC LIMIT 1))) FROM sales s WHERE shipped LIKE '2026-06%'
              - report: {total_fen: 1735764}
      - id: lower-of-two
        prompt: >-
          上个季度下单、并且已经发货的，货款一共多少？这批单有保价：按价目表结算的，取下单当天和发货当天两个生效单价中较低的那个。
        expect: {status: done, total_fen: 5585341}
        reference:
          - describe_database: {}
          - query_database:
              sql: >-
                WITH live AS (SELECT * FROM prices WHERE approved)
                SELECT sum(qty * coalesce(agreed_fen, min(
                (SELECT fen FROM live WHERE sku = s.sku AND starts <= ordered ORDER BY starts DESC, id DESC LIMIT 1),
                (SELECT fen FROM live WHERE sku = s.sku AND starts <= shipped ORDER BY starts DESC, id DESC LIMIT 1))))
                FROM sales s WHERE ordered BETWEEN '2026-04-01' AND '2026-06-30' AND shipped IS NOT NULL
        wrong:
          - breaks: total_fen
            steps:
              - query_database:
                  sql: >-
                    SELECT sum(qty * coalesce(agreed_fen, (SELECT min(fen) FROM prices WHERE sku = s.sku AND approved
                    AND starts <= shipped))) FROM sales s WHERE ordered >= '2026-04-01' AND shipped IS NOT NULL
              - report: {total_fen: 3601313}
