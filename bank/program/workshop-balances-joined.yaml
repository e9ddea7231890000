family: workshop-balances-joined
dimension: program
questions:
  - id: workshop-balances-joined
    title: What each customer of a workshop still owes
    kind: code
    difficulty: medium
    locale: en
    language: sql
    prompt: |
      ```sql
      CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
      CREATE TABLE jobs (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL, labour INTEGER NOT NULL, cancelled INTEGER NOT NULL);
      CREATE TABLE parts (job_id INTEGER NOT NULL, price INTEGER NOT NULL);
      CREATE TABLE payments (job_id INTEGER NOT NULL, amount INTEGER NOT NULL);
      ```

      The query gives one row for every customer, even one with no jobs: `name, jobs, billed, owed`.

      - Cancelled jobs (`cancelled = 1`), with their parts and payments, count for nothing.
      - `jobs` is the number of jobs. `billed` is their `labour` plus the `price` of each of their parts. `owed` is `billed` less their payments, and may be negative. None is ever NULL.
      - Two parts or payments may be identical, and two customers may share a name.
      - Rows are ordered by `owed`, highest first, and then by customer id.

      The bookkeeper asks: "It could be my arithmetic, but doesn't `billed` look too high for some of the people who paid in instalments?"
    files:
      balances.sql: |
        WITH job_totals AS (
            SELECT
                j.id,
                j.customer_id,
                j.cancelled,
                j.labour + COALESCE(SUM(p.price), 0) AS billed,
                COALESCE(SUM(y.amount), 0) AS paid
            FROM jobs AS j
            LEFT JOIN parts AS p ON p.job_id = j.id
            LEFT JOIN payments AS y ON y.job_id = j.id
            GROUP BY j.id
        ),
        balances AS (
            SELECT
                c.id,
                c.name,
                COUNT(t.id) AS jobs,
                COALESCE(SUM(t.billed), 0) AS billed,
                COALESCE(SUM(t.paid), 0) AS paid
            FROM customers AS c
            LEFT JOIN job_totals AS t ON t.customer_id = c.id
            WHERE t.cancelled = 0 OR t.id IS NULL
            GROUP BY c.id
        )
        SELECT name, jobs, billed, billed - paid AS owed
        FROM balances
        ORDER BY owed DESC, id;
    prelude: |
      CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
      CREATE TABLE jobs (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL, labour INTEGER NOT NULL, cancelled INTEGER NOT NULL);
      CREATE TABLE parts (job_id INTEGER NOT NULL, price INTEGER NOT NULL);
      CREATE TABLE payments (job_id INTEGER NOT NULL, amount INTEGER NOT NULL);
    tests:
      - name: no jobs
        setup: |
          INSERT INTO customers VALUES (1,'Zed'), (2,'Ada');
        expect: [["Zed", 0, 0, 0], ["Ada", 0, 0, 0]]
      - name: two parts and two payments
        setup: |
          INSERT INTO customers VALUES (1,'Ada'); INSERT INTO jobs VALUES (1,1,50,0);
          INSERT INTO parts VALUES (1,10), (1,20); INSERT INTO payments VALUES (1,5), (1,7);
        expect: [["Ada", 1, 80, 68]]
      - name: identical parts and payments
        setup: |
          INSERT INTO customers VALUES (1,'Ada'); INSERT INTO jobs VALUES (1,1,50,0);
          INSERT INTO parts VALUES (1,10), (1,10); INSERT INTO payments VALUES (1,5), (1,5);
        expect: [["Ada", 1, 70, 60]]
      - name: only a cancelled job
        setup: |
          INSERT INTO customers VALUES (1,'Ada'); INSERT INTO jobs VALUES (1,1,50,1);
        expect: [["Ada", 0, 0, 0]]
      - name: a cancelled job among others
        setup: |
          INSERT INTO customers VALUES (1,'Ada'); INSERT INTO jobs VALUES (1,1,50,1), (2,1,30,0), (3,1,30,0);
          INSERT INTO parts VALUES (1,10); INSERT INTO payments VALUES (1,5);
        expect: [["Ada", 2, 60, 60]]
      - name: namesakes and an overpayment
        setup: |
          INSERT INTO customers VALUES (1,'Ada'), (2,'Ada'); INSERT INTO jobs VALUES (1,1,50,0), (2,2,9,0);
          INSERT INTO payments VALUES (1,60);
        expect: [["Ada", 1, 9, 9], ["Ada", 1, 50, -10]]
    reference:
      - old: |2-
                  j.labour + COALESCE(SUM(p.price), 0) AS billed,
                  COALESCE(SUM(y.amount), 0) AS paid
              FROM jobs AS j
              LEFT JOIN parts AS p ON p.job_id = j.id
              LEFT JOIN payments AS y ON y.job_id = j.id
              GROUP BY j.id
        new: |2-
                  j.labour + COALESCE(SUM(p.price), 0) AS billed,
                  (SELECT COALESCE(SUM(amount), 0) FROM payments WHERE job_id = j.id) AS paid
              FROM jobs AS j
              LEFT JOIN parts AS p ON p.job_id = j.id
              GROUP BY j.id
      - old: |2-
              FROM customers AS c
              LEFT JOIN job_totals AS t ON t.customer_id = c.id
              WHERE t.cancelled = 0 OR t.id IS NULL
              GROUP BY c.id
        new: |2-
              FROM customers AS c
              LEFT JOIN job_totals AS t ON t.customer_id = c.id AND t.cancelled = 0
              GROUP BY c.id
    also_right:
      - - old: |2-
                    j.cancelled,
                    j.labour + COALESCE(SUM(p.price), 0) AS billed,
                    COALESCE(SUM(y.amount), 0) AS paid
                FROM jobs AS j
                LEFT JOIN parts AS p ON p.job_id = j.id
                LEFT JOIN payments AS y ON y.job_id = j.id
                GROUP BY j.id
          new: |2-
                    j.cancelled,
                    j.labour + TOTAL(p.price) AS billed,
                    (SELECT TOTAL(amount) FROM payments WHERE job_id = j.id) AS paid
                FROM jobs AS j
                LEFT JOIN parts AS p ON p.job_id = j.id
                GROUP BY j.id
        - old: |2-
                FROM customers AS c
                LEFT JOIN job_totals AS t ON t.customer_id = c.id
                WHERE t.cancelled = 0 OR t.id IS NULL
                GROUP BY c.id
          new: |2-
                FROM customers AS c
                LEFT JOIN job_totals AS t ON t.customer_id = c.id AND t.cancelled = 0
                GROUP BY c.id
    wrong:
      - - old: |2-
                    j.labour + COALESCE(SUM(p.price), 0) AS billed,
                    COALESCE(SUM(y.amount), 0) AS paid
          new: |2-
                    j.labour + COALESCE(SUM(DISTINCT p.price), 0) AS billed,
                    COALESCE(SUM(DISTINCT y.amount), 0) AS paid
        - old: |2-
                LEFT JOIN job_totals AS t ON t.customer_id = c.id
                WHERE t.cancelled = 0 OR t.id IS NULL
          new: "    LEFT JOIN job_totals AS t ON t.customer_id = c.id AND t.cancelled = 0"
      - - old: |2-
                LEFT JOIN job_totals AS t ON t.customer_id = c.id
                WHERE t.cancelled = 0 OR t.id IS NULL
          new: "    LEFT JOIN job_totals AS t ON t.customer_id = c.id AND t.cancelled = 0"
