family: idle-readers
dimension: cli_deep_tasks
questions:
  - id: list-readers-with-no-loan-in-a-month
    title: Readers with no loan in a month, despite NULLs
    kind: shell
    difficulty: easy
    locale: en
    prompt: |
      The SQLite database `library.db` has `reader(id, name, closed)` and `loan(reader_id, taken)`. `taken` is like
      `2025-02-28 17:30:00`. `reader_id` is NULL for loans to walk-in visitors. An account is closed only if `closed` is 1;
      it may also be 0 or NULL.

      Write a Bash script that takes a month, such as `2025-02`, and prints the readers whose accounts aren't closed and
      who took no loan in that month. Print `id,name`, in order of id, with no header and no quoting; for a NULL name
      print `(unnamed)`.
    setup: |
      sqlite3 library.db "CREATE TABLE reader(id INTEGER PRIMARY KEY, name TEXT, closed INTEGER); CREATE TABLE loan(reader_id INTEGER, taken TEXT);
      INSERT INTO reader VALUES (1,'Ida Moss',0),(2,NULL,NULL),(3,'Tom',1),(10,'Uma Roy',NULL);
      INSERT INTO loan VALUES (1,'2025-01-31 17:30:00'),(NULL,'2025-01-05 09:00:00'),(10,'2025-02-01 00:00:00'),(2,'2024-01-09 10:00:00'),(2,'2025-02-11 10:00:00')"
    cases:
      - {name: a walk-in and the last day, args: [2025-01], expect: {stdout: "2,(unnamed)\n10,Uma Roy"}}
      - {name: the first instant, args: [2025-02], expect: {stdout: "1,Ida Moss"}}
      - {name: no loans, args: [2025-12], expect: {stdout: "1,Ida Moss\n2,(unnamed)\n10,Uma Roy"}}
    reference: |
      ```bash
      sqlite3 -separator , library.db "SELECT id, ifnull(name, '(unnamed)') FROM reader WHERE closed IS NOT 1
        AND NOT EXISTS (SELECT 1 FROM loan WHERE reader_id = id AND taken LIKE '$1-%') ORDER BY id"
      ```
    also_right:
      - |
        ```bash
        sqlite3 library.db "SELECT id || ',' || coalesce(name, '(unnamed)') FROM reader LEFT JOIN loan
          ON reader_id = id AND strftime('%Y-%m', taken) = '$1' WHERE taken IS NULL AND ifnull(closed, 0) = 0 ORDER BY id"
        ```
    wrong:
      - |
        ```bash
        sqlite3 -separator , library.db "SELECT id, ifnull(name, '(unnamed)') FROM reader WHERE closed IS NOT 1
          AND id NOT IN (SELECT reader_id FROM loan WHERE taken LIKE '$1-%') ORDER BY id"
        ```
