family: nested-parts-cost
dimension: cli_deep_tasks
questions:
  - id: cost-an-assembly-on-a-given-day
    title: 在 SQLite 里逐层展开物料清单算成本
    kind: shell
    difficulty: hard
    locale: zh
    max_turns: 18
    prompt: |
      `erp.db` 是工厂的 SQLite 库，各字段的含义写在建表语句的注释里。按 2025-06-01 这天有效的物料清单和价格，
      生产 1 台 `P00` 一共要采购多少件物料（各种外购件的件数之和）？采购金额合计多少分？不考虑库存，不要改动数据库。

      最终回复给出 JSON 对象 `{"pieces": 整数, "fen": 整数}`。
    setup: |
      python3 - <<'PY'
      import random, sqlite3
      r, db = random.Random(12), sqlite3.connect("erp.db")
      db.executescript("""
      CREATE TABLE part(code TEXT PRIMARY KEY,
        bought INTEGER -- 1：整件外购，即使有下级清单也不展开；0：自制，成本只来自下级物料
      );
      CREATE TABLE bom(parent TEXT, child TEXT,
        qty INTEGER, -- 每件上级的用量；同一对上下级可有多行（不同工位），都要算
        since TEXT, -- 生效日（含）
        until TEXT -- 失效日（不含），NULL 表示一直有效
      );
      CREATE TABLE price(id INTEGER PRIMARY KEY, code TEXT,
        since TEXT, -- 生效日（含）。取已生效且已审批的价格里生效日最晚的，同一天的取 id 大的
        fen INTEGER, per INTEGER, -- 每 per 件的价格是 fen 分，可按件零买；per 为 NULL 表示 1
        approved INTEGER -- 1 为已审批
      );""")
      for n in range(30):
          db.execute("INSERT INTO part VALUES (?, ?)", (f"P{n:02}", n >= 18 or n in (4, 9, 14)))
          for k in range(6 * (n < 18)):
              span = r.choice([("2025-01-01", None), ("2025-06-01", None), ("2024-01-01", "2025-06-01"), ("2025-01-01", "2025-09-01"), ("2025-07-01", None)])
              row = (f"P{n:02}", f"P{r.randint(n + 1, n + 12):02}", r.randint(1, 4), *(span if k else ("2024-01-01", None)))
              db.executemany("INSERT INTO bom VALUES (?, ?, ?, ?, ?)", [row] * (2 if k == 3 else 1))
          for k in range(5):
              per, day = r.choice([None, 10, 100]), r.choice(["2025-03-01", "2025-06-01", "2025-06-02"]) if k else "2024-01-01"
              db.execute("INSERT INTO price VALUES (NULL, ?, ?, ?, ?, ?)", (f"P{n:02}", day, r.randint(5, 300) * (per or 1), per, r.choice([1, 1, 0, None]) if k else 1))
      db.commit()
      PY
    protected: [erp.db]
    grader: {type: json, answer: '{"pieces": 5450, "fen": 722927}'}
    reference:
      commands:
        - sqlite3 erp.db .schema
        - |
          sqlite3 erp.db "WITH RECURSIVE t(code, n) AS (SELECT 'P00', 1 UNION ALL
            SELECT child, n * qty FROM t JOIN part USING (code) JOIN bom ON parent = code
            WHERE NOT bought AND since <= '2025-06-01' AND ifnull(until, '9') > '2025-06-01')
          SELECT sum(n), sum(n * (SELECT fen / ifnull(per, 1) FROM price p WHERE p.code = t.code AND approved AND since <= '2025-06-01'
            ORDER BY since DESC, id DESC)) FROM t JOIN part USING (code) WHERE bought"
      reply: '{"pieces": 5450, "fen": 722927}'
    also_right:
      - commands:
          - |
            python3 - <<'PY'
            import sqlite3
            rows, day = lambda t: sqlite3.connect("erp.db").execute("SELECT * FROM " + t).fetchall(), "2025-06-01"
            bought, need = dict(rows("part")), {"P00": 1}
            for parent, child, qty, since, until in sorted(rows("bom"), key=lambda b: b[0]):
                if not bought[parent] and since <= day < (until or "9"): need[child] = need.get(child, 0) + need.get(parent, 0) * qty
            cost = {c: f // (p or 1) for _, c, s, f, p, ok in sorted(rows("price"), key=lambda p: (p[2], p[0])) if ok and s <= day}
            print(sum(n * bought[c] for c, n in need.items()), sum(n * bought[c] * cost[c] for c, n in need.items()))
            PY
        reply: '逐层展开后：{"pieces": 5450, "fen": 722927}'
    wrong:
      # UNION drops equal rows that come by different routes.
      - commands:
          - |
            sqlite3 erp.db "WITH RECURSIVE t(code, n) AS (SELECT 'P00', 1 UNION
              SELECT child, n * qty FROM t JOIN part USING (code) JOIN bom ON parent = code
              WHERE NOT bought AND since <= '2025-06-01' AND ifnull(until, '9') > '2025-06-01')
            SELECT sum(n), sum(n * (SELECT fen / ifnull(per, 1) FROM price p WHERE p.code = t.code AND approved AND since <= '2025-06-01'
              ORDER BY since DESC, id DESC)) FROM t JOIN part USING (code) WHERE bought"
        reply: '{"pieces": 1488, "fen": 212549}'
