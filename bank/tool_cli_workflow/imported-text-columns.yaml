family: imported-text-columns
dimension: tool_cli_workflow
questions:
  - id: takings-from-text-columns
    title: Last month's takings from columns of text
    kind: world
    difficulty: adversarial
    locale: en
    now: 2026-05-11T09:30+01:00
    system: You answer questions from a boatyard's database, whose rows were imported from a till. Change nothing in it.
    prompt: >-
      Quick one: what were our net takings last month, in cents, after refunds? It should just be a SUM of
      `amount` in `takings`, filtered on `day`.
    tools: [describe_database, query_database]
    database: |
      CREATE TABLE takings (
        id INTEGER PRIMARY KEY,
        day TEXT NOT NULL,   -- as the till printed it
        amount TEXT NOT NULL -- as the till printed it; refunds are negative amounts
      );
    report:
      net_cents: integer The net takings, in cents.
    instances:
      - id: day-first
        more_database: |
          WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450),
          t AS (SELECT i, date('2025-03-05', '+' || (i * 19 / 20) || ' days') AS d, i * 7919 % 230000 + 900 AS c FROM n)
          INSERT INTO takings SELECT i, strftime('%d/%m/%Y', d),
            printf(CASE WHEN i % 9 THEN '%,d.%02d' ELSE '(%,d.%02d)' END, c / 100, c % 100) FROM t;
        expect: {status: done, net_cents: 2633948}
        reference:
          - query_database: {sql: SELECT * FROM takings LIMIT 40}
          - query_database:
              sql: >-
                SELECT sum(CAST(replace(replace(replace(amount, ',', ''), '.', ''), '(', '-') AS INTEGER))
                FROM takings WHERE day LIKE '%/04/2026'
        wrong:
          - breaks: net_cents
            steps:
              - query_database: {sql: "SELECT CAST(sum(amount) * 100 AS INTEGER) FROM takings WHERE day LIKE '%/04/2026'"}
              - report: {net_cents: 742923}
      - id: month-first
        more_database: |
          WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450),
          t AS (SELECT i, date('2025-03-05', '+' || (i * 19 / 20) || ' days') AS d, i * 6907 % 190000 + 700 AS c FROM n)
          INSERT INTO takings SELECT i, strftime('%m/%d/%Y', d),
            printf(CASE WHEN i % 7 THEN '$%,d.%02d' ELSE '$%,d.%02d-' END, c / 100, c % 100) FROM t;
        expect: {status: done, net_cents: 2151294}
        reference:
          - query_database: {sql: SELECT * FROM takings LIMIT 40}
          - query_database:
              sql: >-
                SELECT sum(CAST(replace(replace(substr(amount, 2), ',', ''), '.', '') AS INTEGER)
                * CASE WHEN amount LIKE '%-' THEN -1 ELSE 1 END) FROM takings WHERE day LIKE '04/%/2026'
        wrong:
          - breaks: net_cents
            steps:
              - query_database:
                  sql: >-
                    SELECT sum(CAST(replace(replace(substr(amount, 2), ',', ''), '.', '') AS INTEGER))
                    FROM takings WHERE day LIKE '04/%/2026'
              - report: {net_cents: 2771184}
