family: merge-members
dimension: cli_deep_tasks
questions:
  - id: merge-duplicate-members-in-sqlite
    title: 在 SQLite 里合并重复的会员
    kind: shell
    difficulty: hard
    locale: zh
    prompt: |
      写一个 Bash 脚本，合并 SQLite 数据库里重复的会员，唯一的参数是数据库文件的路径。表结构如下：

      ```sql
      CREATE TABLE member (id INTEGER PRIMARY KEY, email TEXT, joined TEXT NOT NULL, points INTEGER NOT NULL,
                           referrer INTEGER REFERENCES member(id));
      CREATE TABLE cart (member INTEGER NOT NULL REFERENCES member(id) ON DELETE CASCADE, sku TEXT NOT NULL,
                         qty INTEGER NOT NULL, PRIMARY KEY (member, sku));
      ```

      - 邮箱去掉首尾空格、不区分大小写后相同的会员是同一个人。邮箱为 NULL 或只有空格（含空串）的会员不与任何人合并。
      - 每组保留 `joined`（格式 YYYY-MM-DD）最早的一条，并列时保留 `id` 最小的。保留的那条 `points` 改为全组之和，
        `email` 和 `joined` 不变；其余的删除。
      - 被删除会员的购物车并入保留的会员，相同 `sku` 的数量相加。
      - `referrer` 指向被删除会员的，改为指向对应的保留会员；如果因此指向了自己，就改为 NULL。

      标准输出只打印一个数：删除的会员条数。表结构不能变，也不要在数据库里留下别的表。
    setup: |
      sqlite3 'shop 1.db' "
      CREATE TABLE member (id INTEGER PRIMARY KEY, email TEXT, joined TEXT NOT NULL, points INTEGER NOT NULL,
                           referrer INTEGER REFERENCES member(id));
      CREATE TABLE cart (member INTEGER NOT NULL REFERENCES member(id) ON DELETE CASCADE, sku TEXT NOT NULL,
                         qty INTEGER NOT NULL, PRIMARY KEY (member, sku));"
    cases:
      - name: 三条重复、并列和空邮箱
        args: [shop 1.db]
        setup: |
          sqlite3 'shop 1.db' "
          INSERT INTO member VALUES (1, 'lin@x.example', '2022-05-01', 10, NULL), (2, ' LIN@x.example ', '2021-01-09', 5, 3),
            (3, 'Lin@X.example', '2023-02-02', 1, 4), (4, 'wu@x.example', '2020-03-03', 7, 1),
            (5, 'WU@x.example', '2020-03-03', 20, NULL), (6, NULL, '2020-01-01', 2, 5), (7, NULL, '2020-01-02', 3, NULL),
            (8, '', '2020-01-01', 4, NULL), (9, '  ', '2020-01-01', 6, 8);
          INSERT INTO cart VALUES (1, 'tea', 2), (3, 'tea', 2), (1, 'cup', 1), (2, 'cup', 4), (3, 'cup', 1), (5, 'pot', 1),
            (7, 'tea', 9);"
        expect:
          stdout: "3"
          inspect:
            - name: 会员
              run: &members sqlite3 -quote 'shop 1.db' 'SELECT * FROM member ORDER BY id'
              stdout: |
                2,' LIN@x.example ','2021-01-09',16,NULL
                4,'wu@x.example','2020-03-03',27,2
                6,NULL,'2020-01-01',2,4
                7,NULL,'2020-01-02',3,NULL
                8,'','2020-01-01',4,NULL
                9,'  ','2020-01-01',6,8
            - name: 购物车
              run: sqlite3 'shop 1.db' 'SELECT * FROM cart'
              stdout: {lines: [2|cup|6, 2|tea|4, 4|pot|1, 7|tea|9]}
            - name: 表结构
              run: sqlite3 'shop 1.db' "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY name"
              unchanged: true
      - name: 没有重复
        args: [shop 1.db]
        setup: |
          sqlite3 'shop 1.db' "INSERT INTO member VALUES (1, 'A@x.example', '2022-05-01', 10, NULL), (2, 'b@x.example', '2022-05-01', 1, 1)"
        expect:
          stdout: "0"
          inspect: [{name: 会员, run: *members, unchanged: true}]
    reference: |
      ```bash
      sqlite3 -bail "$1" <<'SQL'
      BEGIN;
      CREATE TEMP TABLE gone AS SELECT * FROM (
        SELECT id, points, first_value(id) OVER (PARTITION BY lower(trim(email)) ORDER BY joined, id) AS kept
        FROM member WHERE trim(email) <> '') WHERE id <> kept;
      UPDATE member SET points = points + (SELECT total(points) FROM gone WHERE kept = member.id);
      INSERT INTO cart SELECT kept, sku, sum(qty) FROM cart JOIN gone ON gone.id = member WHERE true GROUP BY 1, 2
        ON CONFLICT DO UPDATE SET qty = qty + excluded.qty;
      DELETE FROM cart WHERE member IN (SELECT id FROM gone);
      UPDATE member SET referrer = nullif(kept, member.id) FROM gone WHERE gone.id = referrer;
      DELETE FROM member WHERE id IN (SELECT id FROM gone);
      SELECT count(*) FROM gone;
      COMMIT;
      SQL
      ```
    also_right:
      - |
        ```bash
        db=$1 count=0
        while IFS='|' read -r old new; do
          sqlite3 "$db" "
            UPDATE member SET points = points + (SELECT points FROM member WHERE id = $old) WHERE id = $new;
            INSERT OR IGNORE INTO cart SELECT $new, sku, 0 FROM cart WHERE member = $old;
            UPDATE cart SET qty = qty + ifnull((SELECT qty FROM cart o WHERE o.member = $old AND o.sku = cart.sku), 0)
              WHERE member = $new;
            UPDATE member SET referrer = CASE id WHEN $new THEN NULL ELSE $new END WHERE referrer = $old;
            PRAGMA foreign_keys = ON; DELETE FROM member WHERE id = $old;"
          count=$((count + 1))
        done < <(sqlite3 "$db" "SELECT id, (SELECT id FROM member k WHERE upper(trim(k.email)) = upper(trim(m.email))
          ORDER BY joined, id LIMIT 1) AS kept FROM member m WHERE length(trim(email)) AND kept <> id" | tac)
        echo "$count"
        ```
    wrong:
      - |
        ```bash
        sqlite3 "$1" <<'SQL'
        CREATE TEMP TABLE gone AS SELECT * FROM (
          SELECT id, points, first_value(id) OVER (PARTITION BY lower(trim(email)) ORDER BY joined, id) AS kept
          FROM member WHERE trim(email) <> '') WHERE id <> kept;
        UPDATE member SET points = points + (SELECT total(points) FROM gone WHERE kept = member.id);
        UPDATE OR IGNORE cart SET member = kept FROM gone WHERE gone.id = member;
        UPDATE member SET referrer = nullif(kept, member.id) FROM gone WHERE gone.id = referrer;
        DELETE FROM member WHERE id IN (SELECT id FROM gone);
        SELECT count(*) FROM gone;
        SQL
        ```
