family: expiring-stock
dimension: cli_deep_tasks
questions:
  - id: issue-stock-from-batches
    title: 在 SQLite 里按效期扣库存，整单成败
    kind: shell
    difficulty: hard
    locale: zh
    prompt: |
      写一个 Bash 脚本办理出库。工作目录下的 SQLite 库 `stock.db` 有两张表：

          batch(id INTEGER PRIMARY KEY, sku TEXT, qty INTEGER, held INTEGER, expires TEXT)
          issue(order_no TEXT, batch_id INTEGER, qty INTEGER)

      两个参数是单号和出库日期（`YYYY-MM-DD`，`expires` 格式相同）。标准输入每行是“sku,正整数数量”，同一 sku 可能出现多行。
      单号和 sku 不含逗号，但可能含引号。

      - 批次的可用量是 `qty` 减 `held`，`held` 为 NULL 算 0，可用量为负算 0。到期当天仍可用；`expires` 为 NULL 表示永不过期。
      - 先用最早到期的，永不过期的最后用，并列时先用 id 小的。扣减 `qty`，本单真正用到的每个批次在 `issue` 里恰好记一行。
      - `issue` 里已有这个单号时，什么都不改，正常退出（不论库存够不够）。
      - 否则只要有一个 sku 不够（含不存在），整单不改，退出码为 2。
    setup: |
      sqlite3 stock.db "CREATE TABLE batch(id INTEGER PRIMARY KEY, sku TEXT, qty INTEGER, held INTEGER, expires TEXT);
      CREATE TABLE issue(order_no TEXT, batch_id INTEGER, qty INTEGER);
      INSERT INTO batch VALUES (1,'茶',9,NULL,NULL),(2,'茶',5,2,'2025-07-01'),(3,'茶',4,NULL,'2025-06-01'),(4,'茶',8,0,'2025-05-31'),
        (5,'茶',1,3,'2025-06-02'),(6,'茶',2,0,'2025-07-01'),(7,'6''杯',3,0,NULL);
      INSERT INTO issue VALUES ('S1',4,1)"
    cases:
      - name: 跨批次，重复的 sku
        args: [S2, "2025-06-01"]
        stdin: "茶,5\n6'杯,3\n茶,3\n"
        expect:
          inspect:
            - name: 库存和流水
              run: sqlite3 stock.db 'SELECT group_concat(qty) FROM batch; SELECT * FROM issue ORDER BY 1, 2'
              stdout: "9,2,0,8,1,1,0\nS1|4|1\nS2|2|3\nS2|3|4\nS2|6|1\nS2|7|3"
      - name: 合计之后不够
        args: [S3, "2025-06-01"]
        stdin: "茶,1\n6'杯,2\n6'杯,2\n"
        expect: {exit: 2, inspect: [{name: 库没有变, run: sqlite3 stock.db .dump, unchanged: true}]}
      - name: 重复提交
        args: [S1, "2025-06-01"]
        stdin: "茶,99\n"
        expect: {inspect: [{name: 库没有变, run: sqlite3 stock.db .dump, unchanged: true}]}
    reference: |
      ```bash
      python3 -c '
      import collections, sqlite3, sys
      order, day = sys.argv[1:]
      db, want = sqlite3.connect("stock.db"), collections.Counter()
      if db.execute("SELECT 1 FROM issue WHERE order_no = ?", [order]).fetchone(): sys.exit()
      for line in sys.stdin:
          sku, n = line.split(","); want[sku] += int(n)
      for id, sku, free in db.execute("SELECT id, sku, qty - ifnull(held, 0) FROM batch WHERE expires IS NULL OR expires >= ? ORDER BY expires NULLS LAST, id", [day]).fetchall():
          if (n := min(free, want[sku])) > 0:
              want[sku] -= n
              db.execute("UPDATE batch SET qty = qty - ? WHERE id = ?", [n, id])
              db.execute("INSERT INTO issue VALUES (?, ?, ?)", [order, id, n])
      if any(want.values()): sys.exit(2)
      db.commit()' "$@"
      ```
    also_right:
      - |
        ```bash
        q="'"; order=${1//$q/$q$q}
        [[ $(sqlite3 stock.db "SELECT 1 FROM issue WHERE order_no = '$order'") ]] && exit
        rows=$(sed "s/'/''/g; s/\(.*\),\(.*\)/INSERT INTO w VALUES ('\1', \2);/")
        sqlite3 -bail stock.db "BEGIN; CREATE TEMP TABLE w(sku, n); $rows
        CREATE TEMP TABLE t AS SELECT id, min(f, (SELECT sum(n) FROM w WHERE w.sku = b.sku) + f - sum(f) OVER (PARTITION BY sku ORDER BY e, id)) n
          FROM (SELECT id, sku, qty - ifnull(held, 0) f, ifnull(expires, 'z') e FROM batch WHERE f > 0 AND e >= '$2') b;
        CREATE TEMP TABLE ok(x CHECK (x)); INSERT INTO ok SELECT total(n) = (SELECT total(n) FROM w) FROM t WHERE n > 0;
        INSERT INTO issue SELECT '$order', id, n FROM t WHERE n > 0;
        UPDATE batch SET qty = qty - n FROM t WHERE t.id = batch.id AND n > 0; COMMIT" || exit 2
        ```
    wrong:
      - |
        ```bash
        while IFS=, read -r sku n; do
          id=$(sqlite3 stock.db "SELECT id FROM batch WHERE sku = '$sku' AND qty - held >= $n AND expires >= '$2' ORDER BY expires LIMIT 1")
          [[ $id ]] || exit 2
          sqlite3 stock.db "UPDATE batch SET qty = qty - $n WHERE id = $id; INSERT INTO issue VALUES ('$1', $id, $n)"
        done
        ```
