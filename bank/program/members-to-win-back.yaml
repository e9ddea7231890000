family: members-to-win-back
dimension: program
questions:
  - id: members-to-win-back
    title: 筛选需要召回的会员
    kind: code
    difficulty: easy
    locale: zh
    language: sql
    prompt: |
      ```sql
      CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL, status TEXT);
      CREATE TABLE orders (member_id INTEGER REFERENCES members, paid_at TEXT NOT NULL, refunded INTEGER NOT NULL);
      ```

      查询要列出需要召回的会员，输出 `id, name`，按 `id` 升序。会员须同时满足：

      - 没有注销。`status` 为 `'closed'` 才算注销；老会员的 `status` 可能是 NULL。
      - 2025 年 3 月里没有有效订单。`refunded = 0` 的订单才有效；散客订单的 `member_id` 是 NULL。
      - 2025 年 3 月之前至少有一笔有效订单。

      `paid_at` 的格式是 `YYYY-MM-DD HH:MM:SS`。

      运营同事有点犹豫：“这次跑出来的名单是空的，总觉得不太对，不过也许 3 月大家真的都来过？”
    files:
      recall.sql: |
        WITH valid_orders AS (
            SELECT member_id, paid_at
            FROM orders
            WHERE refunded = 0
        ),
        march_buyers AS (
            SELECT member_id
            FROM valid_orders
            WHERE paid_at >= '2025-03-01'
              AND paid_at < '2025-04-01'
        ),
        earlier_buyers AS (
            SELECT member_id
            FROM valid_orders
            WHERE paid_at < '2025-03-01'
        ),
        open_members AS (
            SELECT id, name
            FROM members
            WHERE status <> 'closed'
        )
        SELECT id, name
        FROM open_members
        WHERE id IN (SELECT member_id FROM earlier_buyers)
          AND id NOT IN (SELECT member_id FROM march_buyers)
        ORDER BY id;
    prelude: |
      CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL, status TEXT);
      CREATE TABLE orders (member_id INTEGER REFERENCES members, paid_at TEXT NOT NULL, refunded INTEGER NOT NULL);
    tests:
      - name: 注销的和没买过的不算
        setup: |
          INSERT INTO members VALUES (1,'安然','ok'), (2,'白露','closed'), (3,'陈默','ok');
          INSERT INTO orders VALUES (1,'2025-02-28 23:59:59',0), (2,'2025-01-05 10:00:00',0);
        expect: [[1, "安然"]]
      - name: 三月有散客订单
        setup: |
          INSERT INTO members VALUES (2,'白露','ok');
          INSERT INTO orders VALUES (2,'2025-01-05 10:00:00',0), (NULL,'2025-03-05 10:00:00',0);
        expect: [[2, "白露"]]
      - name: 状态为空
        setup: |
          INSERT INTO members VALUES (1,'安然',NULL), (2,'白露','vip');
          INSERT INTO orders VALUES (2,'2025-01-05 10:00:00',0), (1,'2025-01-06 10:00:00',0);
        expect: [[1, "安然"], [2, "白露"]]
      - name: 三月的最后一秒
        setup: |
          INSERT INTO members VALUES (1,'安然','ok');
          INSERT INTO orders VALUES (1,'2025-01-05 10:00:00',0), (1,'2025-03-31 23:59:59',0);
        expect: []
      - name: 退款的订单无效
        setup: |
          INSERT INTO members VALUES (1,'安然','ok'), (2,'白露','ok');
          INSERT INTO orders VALUES (1,'2025-01-05 10:00:00',0), (1,'2025-03-05 10:00:00',1), (2,'2025-01-05 10:00:00',1);
        expect: [[1, "安然"]]
      - name: 四月的订单不影响
        setup: |
          INSERT INTO members VALUES (3,'陈默','ok');
          INSERT INTO orders VALUES (3,'2024-03-05 10:00:00',0), (3,'2025-02-05 10:00:00',0), (3,'2025-04-01 00:00:00',0);
        expect: [[3, "陈默"]]
    reference:
      - old: "WHERE refunded = 0"
        new: "WHERE refunded = 0 AND member_id IS NOT NULL"
      - old: "WHERE status <> 'closed'"
        new: "WHERE status IS NOT 'closed'"
    also_right:
      - - old: "WHERE refunded = 0"
          new: "WHERE refunded = 0 AND member_id IN (SELECT id FROM members)"
        - old: "WHERE status <> 'closed'"
          new: "WHERE coalesce(status, '') <> 'closed'"
    wrong:
      - - old: "WHERE status <> 'closed'"
          new: "WHERE status IS NOT 'closed'"
      - - old: "WHERE refunded = 0"
          new: "WHERE refunded = 0 AND member_id IS NOT NULL"
