family: department-tree
dimension: tool_cli_workflow
questions:
  - id: headcount-under-a-department
    title: 连同各级下属部门的人数
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-03-16T10:00+08:00
    system: 你是人事部的数据助手，只查询，不改数据。说到某个部门的人，都包括它各级下属部门的人；一个人只算一次。
    tools: [describe_database, query_database]
    database: |
      CREATE TABLE units (id INTEGER PRIMARY KEY, name TEXT NOT NULL, parent INTEGER REFERENCES units);
      CREATE TABLE postings ( -- 任职记录，一个人可以同时在几个部门任职
        id INTEGER PRIMARY KEY,
        person INTEGER NOT NULL,
        unit INTEGER NOT NULL REFERENCES units,
        first_day TEXT NOT NULL,
        last_day TEXT -- 任职的最后一天；NULL 表示未定
      );
      INSERT INTO units VALUES (1, '总部', NULL), (2, '制造中心', 1), (3, '营销中心', 1), (4, '一厂', 2), (5, '二厂', 2),
        (6, '华东大区', 3), (7, '制造中心联络处', 3);
      WITH RECURSIVE n(i) AS (SELECT 8 UNION ALL SELECT i + 1 FROM n WHERE i < 45)
      INSERT INTO units SELECT i, '第' || i || '组', i / 2 FROM n;
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 520)
      INSERT INTO postings SELECT i, i * 17 % 311, i * 7 % 45 + 1, date('2025-01-01', '+' || (i * 41 % 470) || ' days'),
        CASE WHEN i % 4 = 0 THEN date('2025-01-01', '+' || (i * 41 % 470 + 150) || ' days') END FROM n;
    report:
      people: integer 符合条件的人数。
    instances:
      - id: today
        prompt: 制造中心今天在职的有多少人？
        expect: {status: done, people: 206}
        reference:
          - describe_database: {}
          - query_database:
              sql: >-
                WITH RECURSIVE t(id) AS (SELECT 2 UNION SELECT u.id FROM units u JOIN t ON parent = t.id)
                SELECT count(DISTINCT person) FROM postings WHERE unit IN t
                AND '2026-03-16' BETWEEN first_day AND coalesce(last_day, '9999')
        wrong:
          - breaks: people
            steps:
              - query_database:
                  sql: >-
                    WITH RECURSIVE t(id) AS (SELECT 2 UNION SELECT u.id FROM units u JOIN t ON parent = t.id)
                    SELECT count(*) FROM postings WHERE unit IN t AND last_day IS NULL
              - report: {people: 251}
      - id: only-there
        prompt: 去年最后一天，有多少人在制造中心任职、同时又没有在营销中心任职？
        expect: {status: done, people: 141}
        reference:
          - describe_database: {}
          - query_database:
              sql: >-
                WITH RECURSIVE t(id, root) AS (VALUES (2, 2), (3, 3) UNION SELECT u.id, root FROM units u JOIN t ON parent = t.id)
                SELECT count(*) FROM (SELECT person FROM postings JOIN t ON unit = t.id
                WHERE '2025-12-31' BETWEEN first_day AND coalesce(last_day, '9999') GROUP BY person HAVING max(root) = 2)
        wrong:
          - breaks: people
            steps:
              - query_database:
                  sql: >-
                    WITH RECURSIVE t(id) AS (SELECT 2 UNION SELECT u.id FROM units u JOIN t ON parent = t.id)
                    SELECT count(DISTINCT person) FROM postings WHERE unit IN t
                    AND '2025-12-31' BETWEEN first_day AND coalesce(last_day, '9999')
              - report: {people: 177}
