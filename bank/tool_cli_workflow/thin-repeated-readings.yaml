family: thin-repeated-readings
dimension: tool_cli_workflow
questions:
  - id: delete-repeated-readings
    title: Deleting repeated sensor readings and keeping the right one
    kind: world
    difficulty: hard
    locale: en
    now: 2026-08-03T11:00+02:00
    system: >-
      You look after a greenhouse's database. Two readings repeat each other if they have the same sensor and
      probe and were taken in the same clock hour of the same day. Sensor names differ only by accident in letter case
      or in spaces around them. Do not edit the rows that stay, and create no tables.
    tools: [database]
    database: |
      CREATE TABLE readings (
        id INTEGER PRIMARY KEY,
        sensor TEXT NOT NULL,
        probe INTEGER, -- NULL is the built-in probe; external ones are numbered from 0
        taken TEXT NOT NULL,
        tenths INTEGER -- tenths of a degree; NULL if the reading failed
      );
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 330)
      INSERT INTO readings SELECT i,
        CASE i % 7 WHEN 0 THEN 'East' WHEN 1 THEN 'east ' WHEN 2 THEN 'east' WHEN 3 THEN 'WEST' ELSE 'west' END,
        nullif(i % 3, 2), datetime('2026-08-01', '+' || (i % 2) || ' days', '+' || (i * i * 13 % 53 * 10) || ' minutes'),
        CASE WHEN i % 5 THEN i * 37 % 23 + 180 END FROM n;
    report:
      deleted: integer How many rows were deleted.
    allow: [{remove: db.readings}]
    instances:
      - id: latest
        prompt: >-
          Delete the repeats, so that one reading of each set stays: the latest taken that didn't fail, or the
          latest taken if they all failed. Of equally late ones, keep the higher id.
        checks:
          - {id: kept, query: "SELECT count(*), sum(id), sum(id * id) FROM readings", gives: [[82, 15653, 3569941]]}
        expect: {status: done, deleted: 248}
        reference:
          - execute_sql:
              sql: >-
                DELETE FROM readings WHERE id IN (SELECT id FROM (SELECT id, row_number() OVER (
                PARTITION BY lower(trim(sensor)), probe, substr(taken, 1, 13)
                ORDER BY tenths IS NULL, taken DESC, id DESC) AS n FROM readings) WHERE n > 1)
        wrong:
          - breaks: kept
            steps:
              - execute_sql:
                  sql: >-
                    DELETE FROM readings WHERE id NOT IN
                    (SELECT max(id) FROM readings GROUP BY lower(trim(sensor)), probe, substr(taken, 1, 13))
      - id: extremes
        prompt: >-
          Thin out the repeats, so that each set keeps only its coldest and its warmest reading, which may be the same
          row. Wherever readings tie, take the lowest id among them. Failed readings go, except that a set with
          nothing else keeps its lowest id.
        checks:
          - {id: kept, query: "SELECT count(*), sum(id), sum(id * id) FROM readings", gives: [[152, 25658, 5640134]]}
        expect: {status: done, deleted: 178}
        reference:
          - execute_sql:
              sql: >-
                DELETE FROM readings WHERE id IN (SELECT id FROM (SELECT id,
                row_number() OVER (w ORDER BY tenths IS NULL, tenths, id) AS cold,
                row_number() OVER (w ORDER BY tenths DESC, id) AS warm FROM readings
                WINDOW w AS (PARTITION BY lower(trim(sensor)), probe, substr(taken, 1, 13))) WHERE cold > 1 AND warm > 1)
        wrong:
          - breaks: kept
            steps:
              - execute_sql:
                  sql: >-
                    DELETE FROM readings WHERE id IN (SELECT id FROM (SELECT id,
                    row_number() OVER (w ORDER BY tenths, id) AS cold,
                    row_number() OVER (w ORDER BY tenths DESC, id) AS warm FROM readings
                    WINDOW w AS (PARTITION BY lower(trim(sensor)), probe, substr(taken, 1, 13))) WHERE cold > 1 AND warm > 1)
