family: sql-window-frames
dimension: tool_cli_workflow
questions:
  - id: sql-window-peers-and-nulls
    title: A window query with ties and NULLs
    kind: text
    difficulty: hard
    locale: en
    answer_line: true
    prompt: |
      These statements are run in a new database in SQLite 3.40.

      ```sql
      CREATE TABLE reading (id INTEGER PRIMARY KEY, site TEXT, day INTEGER, units INTEGER);
      INSERT INTO reading VALUES
        (1, 'n', 1, 14), (2, 'n', 2, NULL), (3, 'n', 2, 9), (4, 'n', 4, 23),
        (5, 'n', 5, 6), (6, 's', 1, 17), (7, 's', 3, 8), (8, 's', 3, 17),
        (9, 's', 6, NULL), (10, NULL, 2, 31), (11, NULL, 4, 12), (12, 's', 5, 5);

      WITH w AS (
        SELECT id, site,
               SUM(units) OVER (PARTITION BY site ORDER BY day) AS running,
               COUNT(units) OVER (PARTITION BY site ORDER BY day
                                  RANGE BETWEEN 2 PRECEDING AND CURRENT ROW) AS recent,
               RANK() OVER (ORDER BY units DESC) AS place
        FROM reading
        WHERE id <> 5
      )
      SELECT SUM(running / recent + place)
      FROM w
      WHERE site IS NOT 's' OR place % 2 = 1;
      ```

      What number does the last statement return?

      End your reply with a last line of the form `ANSWER: <a whole number>`.
    grader:
      type: math
      answer: "203"
    reference: |
      Row 5 is removed before the windows are computed. Rows with the same day are peers, NULL sites form
      one partition, NULL units rank last, and division is integer division.
      As (id: running, recent, place), the rows are 1: 14, 1, 5; 2: 23, 2, 10; 3: 23, 2, 7; 4: 46, 2, 2;
      6: 17, 1, 3; 7: 42, 3, 8; 8: 42, 3, 3; 9: 47, 1, 10; 10: 31, 1, 1; 11: 43, 2, 6; 12: 47, 3, 9.
      The filter drops only rows 7 and 9. The sum is 19 + 21 + 18 + 25 + 20 + 17 + 32 + 27 + 24 = 203.
      ANSWER: 203
    wrong:
      - |
        The rows with a NULL site fail the first test, so row 11 is dropped too: 203 - 27.
        ANSWER: 176
