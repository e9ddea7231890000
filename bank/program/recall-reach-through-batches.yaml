family: recall-reach-through-batches
dimension: program
questions:
  - id: recall-reach-through-batches
    title: Which batches a recall reaches
    kind: code
    difficulty: adversarial
    locale: en
    language: sql
    prompt: |
      ```sql
      CREATE TABLE batches (id INTEGER PRIMARY KEY, recalled INTEGER NOT NULL DEFAULT 0, sterilised INTEGER NOT NULL DEFAULT 0);
      CREATE TABLE uses (source INTEGER NOT NULL REFERENCES batches, product INTEGER NOT NULL REFERENCES batches);
      ```

      A row of `uses` says that batch `source` went into batch `product`. Ids are positive. Rework can form cycles, and rows can repeat.

      The query returns `id, steps` for every batch that a recall reaches, ordered by `steps` and then `id`.

      - A batch with `recalled = 1` is reached in 0 steps. Anything that a reached batch went into is reached in one step more. Each batch appears once, with its fewest steps.
      - A batch with `sterilised = 1` can be reached, but passes nothing on, unless it is itself recalled.

      The plant's analyst says: "Some batches are missing. The cycle guard has been reviewed and is sound; it must be the final `GROUP BY` that swallows them."
    files:
      recall.sql: |
        WITH RECURSIVE links AS (
            SELECT DISTINCT u.source, u.product
            FROM uses AS u
            JOIN batches AS b ON b.id = u.product
            WHERE b.sterilised = 0 OR b.recalled = 1
        ),
        reach (id, steps, trail) AS (
            SELECT id, 0, id || ','
            FROM batches
            WHERE recalled = 1

            UNION ALL

            SELECT
                l.product,
                r.steps + 1,
                r.trail || l.product || ','
            FROM reach AS r
            JOIN links AS l ON l.source = r.id
            -- The commas make this match whole ids only.
            WHERE instr(r.trail, l.product || ',') = 0
        )
        SELECT id, MIN(steps) AS steps
        FROM reach
        GROUP BY id
        ORDER BY MIN(steps), id;
    prelude: |
      CREATE TABLE batches (id INTEGER PRIMARY KEY, recalled INTEGER NOT NULL DEFAULT 0, sterilised INTEGER NOT NULL DEFAULT 0);
      CREATE TABLE uses (source INTEGER NOT NULL REFERENCES batches, product INTEGER NOT NULL REFERENCES batches);
    tests:
      - name: fewest steps
        setup: |
          INSERT INTO batches VALUES (1,1,0), (2,0,0), (3,0,0), (4,0,0);
          INSERT INTO uses VALUES (1,2), (2,3), (1,3), (1,3), (4,1);
        expect: [[1, 0], [2, 1], [3, 1]]
      - name: a cycle
        setup: |
          INSERT INTO batches VALUES (1,1,0), (2,0,0), (3,0,0);
          INSERT INTO uses VALUES (1,2), (2,3), (3,2), (3,1);
        expect: [[1, 0], [2, 1], [3, 2]]
      - name: ids inside other ids
        setup: |
          INSERT INTO batches VALUES (112,1,0), (12,0,0), (2,0,0), (1,0,0);
          INSERT INTO uses VALUES (112,12), (12,2), (2,1);
        expect: [[112, 0], [12, 1], [2, 2], [1, 3]]
      - name: a sterilised batch
        setup: |
          INSERT INTO batches VALUES (1,1,0), (2,0,1), (3,0,0);
          INSERT INTO uses VALUES (1,2), (2,3);
        expect: [[1, 0], [2, 1]]
      - name: sterilised but recalled
        setup: |
          INSERT INTO batches VALUES (1,1,1), (2,0,0), (3,1,0);
          INSERT INTO uses VALUES (1,2), (2,3);
        expect: [[1, 0], [3, 0], [2, 1]]
      - name: no recall
        setup: |
          INSERT INTO batches VALUES (1,0,0);
        expect: []
    reference:
      - old: "JOIN batches AS b ON b.id = u.product"
        new: "JOIN batches AS b ON b.id = u.source"
      - old: "WHERE instr(r.trail, l.product || ',') = 0"
        new: "WHERE instr(',' || r.trail, ',' || l.product || ',') = 0"
    also_right:
      - - old: "JOIN batches AS b ON b.id = u.product"
          new: "JOIN batches AS b ON b.id = u.source"
        - old: "WHERE instr(r.trail, l.product || ',') = 0"
          new: "WHERE ',' || r.trail NOT LIKE '%,' || l.product || ',%'"
    wrong:
      - - old: "WHERE instr(r.trail, l.product || ',') = 0"
          new: "WHERE instr(',' || r.trail, ',' || l.product || ',') = 0"
      - - old: "JOIN batches AS b ON b.id = u.product"
          new: "JOIN batches AS b ON b.id = u.source"
