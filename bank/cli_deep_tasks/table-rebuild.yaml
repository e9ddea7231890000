family: table-rebuild
dimension: cli_deep_tasks
questions:
  - id: add-a-constraint-to-a-live-table
    title: Tightening a SQLite column without losing what hangs on the table
    kind: shell
    difficulty: hard
    locale: en
    prompt: |
      Write a Bash script that migrates the SQLite database `shop.db`. It has this table, exactly as written:

          CREATE TABLE item(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, price INTEGER)

      Make `price` `INTEGER NOT NULL DEFAULT 0 CHECK (price >= 0)`, turning NULL prices into 0. If any price is negative,
      change nothing and exit with status 1.

      Installations differ: each has its own indexes, triggers and views on `item`, and tables that refer to it with
      `ON DELETE CASCADE`. All must be there and work afterwards. No trigger may fire during the migration, no other data
      may change, and ids that were used once must still never be handed out again. Leave no extra tables.
    setup: |
      sqlite3 shop.db "CREATE TABLE item(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, price INTEGER);
      INSERT INTO item VALUES (1,'pen',NULL),(4,'ink',30),(9,'old',5); DELETE FROM item WHERE id = 9"
    cases:
      - name: the column, and used ids
        expect:
          inspect:
            - name: new rows
              run: |
                sqlite3 shop.db "INSERT INTO item(name) VALUES ('new'); INSERT OR IGNORE INTO item(name, price) VALUES ('x', -1), ('y', NULL);
                SELECT * FROM item; SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1"
              stdout: "1|pen|0\n4|ink|30\n10|new|0\nitem\nsqlite_sequence"
      - name: dependants
        setup: |
          sqlite3 shop.db "CREATE TABLE line(item REFERENCES item(id) ON DELETE CASCADE); INSERT INTO line VALUES (1),(4);
          CREATE TABLE audit(id); CREATE UNIQUE INDEX by_name ON item(name); CREATE VIEW cheap AS SELECT name FROM item WHERE price < 9;
          CREATE TRIGGER changed AFTER UPDATE ON item BEGIN INSERT INTO audit VALUES (new.id); END;
          CREATE TRIGGER added AFTER INSERT ON item BEGIN INSERT INTO audit VALUES (-new.id); END"
        expect:
          inspect:
            - name: views, triggers, indexes and cascades work
              run: |
                sqlite3 shop.db "PRAGMA foreign_keys = ON; SELECT * FROM cheap; INSERT OR IGNORE INTO item(name) VALUES ('ink');
                UPDATE item SET price = 7 WHERE id = 4; DELETE FROM item WHERE id = 1; SELECT * FROM audit; SELECT * FROM line"
              stdout: "pen\n4\n4"
      - name: a negative price
        setup: sqlite3 shop.db 'UPDATE item SET price = -2 WHERE id = 4'
        expect: {exit: 1, inspect: [{name: nothing changed, run: sqlite3 shop.db .dump, unchanged: true}]}
    reference: |
      ```bash
      extras=$(sqlite3 shop.db "SELECT sql || ';' FROM sqlite_master WHERE tbl_name = 'item' AND type IN ('index', 'trigger')")
      sqlite3 -bail shop.db <<SQL || exit 1
      BEGIN;
      CREATE TEMP TABLE kept AS SELECT * FROM item;
      CREATE TEMP TABLE counter AS SELECT * FROM sqlite_sequence WHERE name = 'item';
      DROP TABLE item;
      CREATE TABLE item(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, price INTEGER NOT NULL DEFAULT 0 CHECK (price >= 0));
      INSERT INTO main.sqlite_sequence SELECT * FROM counter;
      INSERT INTO item SELECT id, name, ifnull(price, 0) FROM kept;
      $extras
      COMMIT;
      SQL
      ```
    also_right:
      - |
        ```bash
        [[ $(sqlite3 shop.db 'SELECT 1 FROM item WHERE price < 0') ]] && exit 1
        sqlite3 shop.db .dump | sed -E '/^CREATE TABLE item\(/s/price INTEGER/& NOT NULL DEFAULT 0 CHECK (price >= 0)/
          /^INSERT INTO item VALUES/s/,NULL\);$/,0);/' | sqlite3 /tmp/new.db && cp /tmp/new.db shop.db
        ```
    wrong:
      - |
        ```bash
        sqlite3 -bail shop.db "BEGIN;
        CREATE TABLE fresh(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, price INTEGER NOT NULL DEFAULT 0 CHECK (price >= 0));
        INSERT INTO fresh SELECT id, name, ifnull(price, 0) FROM item; DROP TABLE item; ALTER TABLE fresh RENAME TO item; COMMIT" || exit 1
        ```
