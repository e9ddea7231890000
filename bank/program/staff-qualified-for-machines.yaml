family: staff-qualified-for-machines
dimension: program
questions:
  - id: staff-qualified-for-machines
    title: 证书齐全才能上岗的人数
    kind: code
    difficulty: medium
    locale: zh
    language: sql
    no_bug: true
    prompt: |
      ```sql
      CREATE TABLE machines (id INTEGER PRIMARY KEY);
      CREATE TABLE staff (id INTEGER PRIMARY KEY);
      CREATE TABLE needs (machine INTEGER NOT NULL, cert TEXT NOT NULL);
      CREATE TABLE holds (person INTEGER NOT NULL, cert TEXT NOT NULL, expires TEXT);
      ```

      查询对每台设备输出一行 `id, 人数`，按 `id` 升序。人数是在 2025-06-30 这天能操作它的员工数，可以是 0。

      - 员工必须持有该设备在 `needs` 里的每一种证书；不需要证书的设备人人都能操作。
      - 证书在 `expires`（`YYYY-MM-DD`）当天仍有效，NULL 表示长期有效。同一种证书可以有多张，有一张有效即可。
      - `needs` 里可能有重复的行。

      车间主任觉得人数对不上，怀疑是空值或重复行没处理好。
    files:
      qualified.sql: |
        WITH valid AS (
            SELECT person, cert
            FROM holds
            WHERE (expires < '2025-06-30') IS NOT TRUE
        ),
        allowed AS (
            SELECT m.id AS machine, s.id AS person
            FROM machines AS m
            CROSS JOIN staff AS s
            WHERE NOT EXISTS (
                SELECT 1
                FROM needs AS n
                WHERE n.machine = m.id
                  AND n.cert NOT IN (
                      SELECT v.cert
                      FROM valid AS v
                      WHERE v.person = s.id
                  )
            )
        )
        SELECT m.id, COUNT(a.person)
        FROM machines AS m
        LEFT JOIN allowed AS a ON a.machine = m.id
        GROUP BY m.id
        ORDER BY m.id;
    prelude: |
      CREATE TABLE machines (id INTEGER PRIMARY KEY);
      CREATE TABLE staff (id INTEGER PRIMARY KEY);
      CREATE TABLE needs (machine INTEGER NOT NULL, cert TEXT NOT NULL);
      CREATE TABLE holds (person INTEGER NOT NULL, cert TEXT NOT NULL, expires TEXT);
    tests:
      - name: 没有员工
        setup: |
          INSERT INTO machines VALUES (2), (1);
        expect: [[1, 0], [2, 0]]
      - name: 不需要证书
        setup: |
          INSERT INTO machines VALUES (1); INSERT INTO staff VALUES (1), (2);
        expect: [[1, 2]]
      - name: 缺一种不行
        setup: |
          INSERT INTO machines VALUES (1); INSERT INTO staff VALUES (1), (2); INSERT INTO needs VALUES (1,'焊工'), (1,'电工');
          INSERT INTO holds VALUES (1,'焊工',NULL), (1,'电工',NULL), (2,'焊工',NULL), (2,'焊工',NULL);
        expect: [[1, 1]]
      - name: 到期当天
        setup: |
          INSERT INTO machines VALUES (1); INSERT INTO staff VALUES (1), (2); INSERT INTO needs VALUES (1,'焊工');
          INSERT INTO holds VALUES (1,'焊工','2025-06-30'), (2,'焊工','2025-06-29');
        expect: [[1, 1]]
      - name: 换过证且要求重复
        setup: |
          INSERT INTO machines VALUES (1); INSERT INTO staff VALUES (1); INSERT INTO needs VALUES (1,'焊工'), (1,'焊工');
          INSERT INTO holds VALUES (1,'焊工','2020-01-01'), (1,'焊工','2030-01-01');
        expect: [[1, 1]]
      - name: 没有任何证书
        setup: |
          INSERT INTO machines VALUES (1); INSERT INTO staff VALUES (1); INSERT INTO needs VALUES (1,'焊工');
        expect: [[1, 0]]
    also_right:
      - - old: "WHERE (expires < '2025-06-30') IS NOT TRUE"
          new: "WHERE expires IS NULL OR expires >= '2025-06-30'"
    wrong:
      - - old: "WHERE (expires < '2025-06-30') IS NOT TRUE"
          new: "WHERE expires >= '2025-06-30'"
