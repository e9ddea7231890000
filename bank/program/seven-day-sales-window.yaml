family: seven-day-sales-window
dimension: program
questions:
  - id: seven-day-sales-window
    title: 门店近七天销量与前一天销量
    kind: code
    difficulty: hard
    locale: zh
    language: sql
    prompt: |
      ```sql
      CREATE TABLE sales (shop TEXT NOT NULL, day TEXT NOT NULL, qty INTEGER NOT NULL);
      ```

      `day` 的格式是 `YYYY-MM-DD`，`qty` 为正。同一门店一天可以有多条记录，也可以一条都没有。

      查询对每家门店在 2025 年 3 月里有记录的每一天输出一行 `shop, day, qty, week, yesterday`，按门店、日期升序：

      - `qty`：当天的销量合计。
      - `week`：当天及之前 6 个自然日的销量合计。
      - `yesterday`：前一个自然日的销量合计，那天没有记录则为 0。

      `week` 和 `yesterday` 只算本门店，但不限于 3 月。
    files:
      rolling.sql: |
        WITH daily AS (
            SELECT shop, day, SUM(qty) AS qty
            FROM sales
            WHERE day BETWEEN '2025-03-01' AND '2025-03-31'
            GROUP BY shop, day
        ),
        rolled AS (
            SELECT
                shop,
                day,
                qty,
                SUM(qty) OVER (
                    PARTITION BY shop
                    ORDER BY day
                    ROWS BETWEEN 6 PRECEDING AND CURRENT ROW
                ) AS week,
                LAG(qty, 1, 0) OVER (
                    PARTITION BY shop
                    ORDER BY day
                ) AS yesterday
            FROM daily
        )
        SELECT shop, day, qty, week, yesterday
        FROM rolled
        ORDER BY shop, day;
    prelude: |
      CREATE TABLE sales (shop TEXT NOT NULL, day TEXT NOT NULL, qty INTEGER NOT NULL);
    tests:
      - name: 一天多条记录
        setup: |
          INSERT INTO sales VALUES ('A','2025-03-05',2), ('A','2025-03-05',2), ('A','2025-03-06',1);
        expect: [["A", "2025-03-05", 4, 4, 0], ["A", "2025-03-06", 1, 5, 4]]
      - name: 窗口的边界
        setup: |
          INSERT INTO sales VALUES ('A','2025-03-01',1), ('A','2025-03-07',2), ('A','2025-03-08',4);
        expect: [["A", "2025-03-01", 1, 1, 0], ["A", "2025-03-07", 2, 3, 0], ["A", "2025-03-08", 4, 6, 2]]
      - name: 跨到二月
        setup: |
          INSERT INTO sales VALUES ('A','2025-02-22',1), ('A','2025-02-23',2), ('A','2025-02-28',4), ('A','2025-03-01',8);
        expect: [["A", "2025-03-01", 8, 14, 4]]
      - name: 门店互不影响
        setup: |
          INSERT INTO sales VALUES ('B','2025-03-05',2), ('A','2025-03-06',1);
        expect: [["A", "2025-03-06", 1, 1, 0], ["B", "2025-03-05", 2, 2, 0]]
      - name: 月末
        setup: |
          INSERT INTO sales VALUES ('A','2025-03-31',2), ('A','2025-04-01',1);
        expect: [["A", "2025-03-31", 2, 2, 0]]
      - name: 隔了很久
        setup: |
          INSERT INTO sales VALUES ('A','2025-03-02',2), ('A','2025-03-20',1);
        expect: [["A", "2025-03-02", 2, 2, 0], ["A", "2025-03-20", 1, 1, 0]]
    reference:
      - old: |2-
              FROM sales
              WHERE day BETWEEN '2025-03-01' AND '2025-03-31'
              GROUP BY shop, day
        new: |2-
              FROM sales
              WHERE day <= '2025-03-31'
              GROUP BY shop, day
      - old: |2-
                      PARTITION BY shop
                      ORDER BY day
                      ROWS BETWEEN 6 PRECEDING AND CURRENT ROW
                  ) AS week,
                  LAG(qty, 1, 0) OVER (
                      PARTITION BY shop
                      ORDER BY day
                  ) AS yesterday
              FROM daily
        new: |2-
                      PARTITION BY shop
                      ORDER BY julianday(day)
                      RANGE BETWEEN 6 PRECEDING AND CURRENT ROW
                  ) AS week,
                  COALESCE(SUM(qty) OVER (
                      PARTITION BY shop
                      ORDER BY julianday(day)
                      RANGE BETWEEN 1 PRECEDING AND 1 PRECEDING
                  ), 0) AS yesterday
              FROM daily
      - old: |2-
          FROM rolled
          ORDER BY shop, day;
        new: |2-
          FROM rolled
          WHERE day >= '2025-03-01'
          ORDER BY shop, day;
    also_right:
      - - old: |2-
                FROM sales
                WHERE day BETWEEN '2025-03-01' AND '2025-03-31'
                GROUP BY shop, day
          new: |2-
                FROM sales
                WHERE day BETWEEN '2025-02-23' AND '2025-03-31'
                GROUP BY shop, day
        - old: |2-
                        PARTITION BY shop
                        ORDER BY day
                        ROWS BETWEEN 6 PRECEDING AND CURRENT ROW
                    ) AS week,
                    LAG(qty, 1, 0) OVER (
                        PARTITION BY shop
                        ORDER BY day
                    ) AS yesterday
                FROM daily
          new: |2-
                        PARTITION BY shop
                        ORDER BY julianday(day)
                        RANGE BETWEEN 6 PRECEDING AND CURRENT ROW
                    ) AS week,
                    (SELECT TOTAL(s.qty) FROM sales AS s
                     WHERE s.shop = daily.shop AND s.day = date(daily.day, '-1 day')) AS yesterday
                FROM daily
        - old: |2-
            FROM rolled
            ORDER BY shop, day;
          new: |2-
            FROM rolled
            WHERE day >= '2025-03-01'
            ORDER BY shop, day;
    wrong:
      - - old: |2-
                FROM sales
                WHERE day BETWEEN '2025-03-01' AND '2025-03-31'
                GROUP BY shop, day
          new: |2-
                FROM sales
                WHERE day <= '2025-03-31'
                GROUP BY shop, day
        - old: |2-
                        ORDER BY day
                        ROWS BETWEEN 6 PRECEDING AND CURRENT ROW
                    ) AS week,
                    LAG(qty, 1, 0) OVER (
                        PARTITION BY shop
                        ORDER BY day
                    ) AS yesterday
                FROM daily
          new: |2-
                        ORDER BY day
                        RANGE BETWEEN 6 PRECEDING AND CURRENT ROW
                    ) AS week,
                    COALESCE(SUM(qty) OVER (
                        PARTITION BY shop
                        ORDER BY julianday(day)
                        RANGE BETWEEN 1 PRECEDING AND 1 PRECEDING
                    ), 0) AS yesterday
                FROM daily
        - old: |2-
            FROM rolled
            ORDER BY shop, day;
          new: |2-
            FROM rolled
            WHERE day >= '2025-03-01'
            ORDER BY shop, day;
      - - old: |2-
                        ORDER BY day
                        ROWS BETWEEN 6 PRECEDING AND CURRENT ROW
          new: |2-
                        ORDER BY julianday(day)
                        RANGE BETWEEN 6 PRECEDING AND CURRENT ROW
        - old: "LAG(qty, 1, 0) OVER ("
          new: "COALESCE(SUM(qty) OVER ("
        - old: |2-
                        ORDER BY day
                    ) AS yesterday
          new: |2-
                        ORDER BY julianday(day)
                        RANGE BETWEEN 1 PRECEDING AND 1 PRECEDING
                    ), 0) AS yesterday
