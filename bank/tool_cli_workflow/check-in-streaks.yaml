family: check-in-streaks
dimension: tool_cli_workflow
questions:
  - id: longest-check-in-streaks
    title: 连续打卡达标的会员有几人
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-06-02T09:00+08:00
    system: 你是游泳馆的数据助手，只查询，不改数据。游泳馆的日期一律按北京时间（UTC+8）算。
    tools: [describe_database, query_database]
    database: |
      CREATE TABLE swipes (
        id INTEGER PRIMARY KEY,
        member INTEGER NOT NULL,
        at_utc TEXT NOT NULL,     -- 闸机记录的 UTC 时间；一天可能刷多次
        admitted INTEGER NOT NULL -- 1 为放行，0 为被拒；只有放行才算打卡
      );
      CREATE TABLE closures (day TEXT PRIMARY KEY); -- 闭馆日
      INSERT INTO closures VALUES ('2026-05-10'), ('2026-05-13'), ('2026-05-14');
      WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 1499),
      visits AS (SELECT i, i % 60 + 1 AS member, date('2026-05-01', '+' || (i / 60 % 20) || ' days') AS day FROM n)
      INSERT INTO swipes SELECT i + 1, member, datetime(day, (i * 7 % 11 - 2) || ' hours'), i % 29 > 0
      FROM visits WHERE i * i * 31 % 101 > 13 AND day NOT IN closures;
    report:
      members: integer 达标的会员人数。
      longest: integer 按本次的口径，所有会员中最长的连续打卡天数。
    instances:
      - id: calendar-days
        prompt: 有多少会员曾经连续至少 6 个自然日每天都打卡？闭馆日也算中断。另外，最长的连续纪录是几天？
        expect: {status: done, members: 48, longest: 9}
        reference:
          - describe_database: {}
          - query_database:
              sql: >-
                WITH d AS (SELECT DISTINCT member, date(at_utc, '+8 hours') AS day FROM swipes WHERE admitted),
                g AS (SELECT member, julianday(day) - row_number() OVER (PARTITION BY member ORDER BY day) AS k FROM d),
                r AS (SELECT member, count(*) AS n FROM g GROUP BY member, k)
                SELECT count(DISTINCT member), max(n) FROM r WHERE n >= 6
        wrong:
          - breaks: members
            steps:
              - query_database:
                  sql: >-
                    WITH d AS (SELECT DISTINCT member, date(at_utc) AS day FROM swipes WHERE admitted),
                    g AS (SELECT member, julianday(day) - row_number() OVER (PARTITION BY member ORDER BY day) AS k FROM d)
                    SELECT count(DISTINCT member) FROM (SELECT member FROM g GROUP BY member, k HAVING count(*) >= 6)
              - report: {members: 34}
      - id: open-days
        prompt: 有多少会员曾经连续至少 9 个开馆日每天都打卡？闭馆日直接跳过，不算中断，也不计天数。另外，最长的连续纪录是几天？
        expect: {status: done, members: 31, longest: 17}
        reference:
          - describe_database: {}
          - query_database:
              sql: >-
                WITH d AS (SELECT DISTINCT member, date(at_utc, '+8 hours') AS day FROM swipes WHERE admitted),
                g AS (SELECT member, julianday(day) - (SELECT count(*) FROM closures c WHERE c.day < d.day)
                - row_number() OVER (PARTITION BY member ORDER BY day) AS k FROM d),
                r AS (SELECT member, count(*) AS n FROM g GROUP BY member, k)
                SELECT count(DISTINCT member), max(n) FROM r WHERE n >= 9
        wrong:
          - breaks: members
            steps:
              - query_database:
                  sql: SELECT count(*) FROM (SELECT 1 FROM swipes WHERE admitted GROUP BY member HAVING count(*) >= 9)
              - report: {members: 60}
