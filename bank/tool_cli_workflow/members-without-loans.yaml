family: members-without-loans
dimension: tool_cli_workflow
questions:
  - id: members-without-loans
    title: Counting library members who have not borrowed
    kind: world
    difficulty: medium
    locale: en
    now: 2026-09-15T10:00+01:00
    system: You answer questions from a tool library's database. Change nothing in it.
    tools: [describe_database, query_database]
    database: |
      CREATE TABLE members (
        id INTEGER PRIMARY KEY,
        joined TEXT NOT NULL,
        left_on TEXT -- the last day of membership, which may lie ahead; NULL if open-ended
      );
      CREATE TABLE loans (
        id INTEGER PRIMARY KEY,
        member_id INTEGER REFERENCES members, -- NULL for a loan to a guest
        reserved_on TEXT NOT NULL,
        collected_on TEXT -- NULL if the tool was never picked up
      );
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 260)
      INSERT INTO members SELECT i, date('2024-01-01', '+' || (i * 2) || ' days'),
        CASE WHEN i % 6 = 0 THEN date('2026-08-16', '+' || (i / 4) || ' days') END FROM n;
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 400)
      INSERT INTO loans SELECT i, CASE WHEN i % 23 THEN (i * i + i / 7) % 260 + 1 END,
        date('2026-01-01', '+' || (i * 37 % 225) || ' days'),
        CASE WHEN i % 5 THEN date('2026-01-04', '+' || (i * 37 % 225) || ' days') END FROM n;
    report:
      members: integer How many members fit.
    instances:
      - id: never
        prompt: How many people who are members today have never actually picked up a tool?
        expect: {status: done, members: 90}
        reference:
          - describe_database: {}
          - query_database:
              sql: >-
                SELECT count(*) FROM members m WHERE coalesce(left_on, '9999') >= '2026-09-15' AND NOT EXISTS
                (SELECT 1 FROM loans WHERE member_id = m.id AND collected_on IS NOT NULL)
        wrong:
          - breaks: members
            steps:
              - query_database:
                  sql: >-
                    SELECT count(*) FROM members m WHERE left_on IS NULL AND NOT EXISTS
                    (SELECT 1 FROM loans WHERE member_id = m.id AND collected_on IS NOT NULL)
              - report: {members: 79}
      - id: lapsed
        prompt: >-
          How many people who are members today have picked up a tool at some time, but none since the start of
          the calendar month three months before this one?
        expect: {status: done, members: 76}
        reference:
          - describe_database: {}
          - query_database:
              sql: >-
                SELECT count(*) FROM members m WHERE coalesce(left_on, '9999') >= '2026-09-15' AND
                (SELECT max(collected_on) FROM loans WHERE member_id = m.id) < '2026-06-01'
        wrong:
          - breaks: members
            steps:
              - query_database:
                  sql: >-
                    SELECT count(*) FROM members m WHERE coalesce(left_on, '9999') >= '2026-09-15' AND
                    (SELECT max(reserved_on) FROM loans WHERE member_id = m.id) < '2026-06-15'
              - report: {members: 91}
