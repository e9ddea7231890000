family: workload-kept-by-triggers
dimension: program
questions:
  - id: workload-kept-by-triggers
    title: Triggers that keep each agent's workload
    kind: code
    difficulty: hard
    locale: en
    language: sql
    prompt: |
      ```sql
      CREATE TABLE tickets (id INTEGER PRIMARY KEY, agent TEXT, hours INTEGER, closed INTEGER NOT NULL);
      CREATE TABLE workload (agent TEXT PRIMARY KEY NOT NULL, tickets INTEGER NOT NULL, hours INTEGER NOT NULL);
      ```

      The script runs once, on empty tables. It creates triggers that keep `workload` right through any `INSERT`, `UPDATE` or `DELETE` on `tickets` (`REPLACE` is never used).

      - `workload` has a row for exactly those agents who have at least one ticket with `closed = 0`.
      - `tickets` is the number of those tickets, and `hours` the sum of their `hours`, where NULL counts as 0.
      - A ticket whose `agent` is NULL belongs to nobody. `closed` is 0 or 1.
    files:
      triggers.sql: |
        CREATE TRIGGER ticket_added AFTER INSERT ON tickets
        WHEN NEW.closed = 0 AND NEW.agent IS NOT NULL
        BEGIN
            INSERT INTO workload VALUES (NEW.agent, 1, COALESCE(NEW.hours, 0))
            ON CONFLICT (agent) DO UPDATE SET tickets = tickets + 1, hours = hours + excluded.hours;
        END;

        CREATE TRIGGER ticket_removed AFTER DELETE ON tickets
        WHEN OLD.closed = 0
        BEGIN
            UPDATE workload
            SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
            WHERE agent = OLD.agent;
            DELETE FROM workload WHERE tickets = 0;
        END;

        CREATE TRIGGER ticket_changed AFTER UPDATE OF agent, closed ON tickets
        WHEN OLD.agent <> NEW.agent OR OLD.hours <> NEW.hours OR OLD.closed <> NEW.closed
        BEGIN
            UPDATE workload
            SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
            WHERE agent = OLD.agent;
            DELETE FROM workload WHERE tickets = 0;
            INSERT INTO workload
            SELECT NEW.agent, 1, COALESCE(NEW.hours, 0)
            WHERE NEW.closed = 0 AND NEW.agent IS NOT NULL
            ON CONFLICT (agent) DO UPDATE SET tickets = tickets + 1, hours = hours + excluded.hours;
        END;
    prelude: |
      CREATE TABLE tickets (id INTEGER PRIMARY KEY, agent TEXT, hours INTEGER, closed INTEGER NOT NULL);
      CREATE TABLE workload (agent TEXT PRIMARY KEY NOT NULL, tickets INTEGER NOT NULL, hours INTEGER NOT NULL);
    tests:
      - name: added and removed
        call: |
          INSERT INTO tickets VALUES (1,'al',2,0), (2,'al',NULL,0), (3,'bo',1,0), (4,NULL,1,0), (5,'al',9,1);
          DELETE FROM tickets WHERE id > 2;
          SELECT * FROM workload;
        expect: [["al", 2, 2]]
      - name: handed over
        call: |
          INSERT INTO tickets VALUES (1,'al',2,0), (2,'bo',3,0);
          UPDATE tickets SET agent = 'bo';
          SELECT * FROM workload;
        expect: [["bo", 2, 5]]
      - name: assigned and unassigned
        call: |
          INSERT INTO tickets VALUES (1,NULL,2,0), (2,'bo',3,0);
          UPDATE tickets SET agent = CASE id WHEN 1 THEN 'al' END;
          SELECT * FROM workload;
        expect: [["al", 1, 2]]
      - name: a new estimate
        call: |
          INSERT INTO tickets VALUES (1,'al',2,0);
          UPDATE tickets SET hours = 6;
          SELECT * FROM workload;
        expect: [["al", 1, 6]]
      - name: a first estimate
        call: |
          INSERT INTO tickets VALUES (1,'al',NULL,0);
          UPDATE tickets SET hours = 4;
          SELECT * FROM workload;
        expect: [["al", 1, 4]]
      - name: reopened
        call: |
          INSERT INTO tickets VALUES (1,'al',2,0), (2,'al',3,1);
          UPDATE tickets SET closed = 0;
          SELECT * FROM workload;
        expect: [["al", 2, 5]]
      - name: the last one closed
        call: |
          INSERT INTO tickets VALUES (1,'al',2,0);
          UPDATE tickets SET closed = 1;
          SELECT * FROM workload;
        expect: []
      - name: a closed ticket handed over
        call: |
          INSERT INTO tickets VALUES (1,'al',2,0), (2,'al',3,1);
          UPDATE tickets SET agent = 'bo' WHERE id = 2;
          SELECT * FROM workload;
        expect: [["al", 1, 2]]
    reference:
      - old: |2-
          END;

          CREATE TRIGGER ticket_changed AFTER UPDATE OF agent, closed ON tickets
          WHEN OLD.agent <> NEW.agent OR OLD.hours <> NEW.hours OR OLD.closed <> NEW.closed
          BEGIN
              UPDATE workload
              SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
              WHERE agent = OLD.agent;
              DELETE FROM workload WHERE tickets = 0;
              INSERT INTO workload
        new: |2-
          END;

          CREATE TRIGGER ticket_changed AFTER UPDATE ON tickets
          WHEN OLD.agent IS NOT NEW.agent OR OLD.hours IS NOT NEW.hours OR OLD.closed <> NEW.closed
          BEGIN
              UPDATE workload
              SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
              WHERE agent = OLD.agent AND OLD.closed = 0;
              DELETE FROM workload WHERE tickets = 0;
              INSERT INTO workload
    also_right:
      - - old: |2-
            END;

            CREATE TRIGGER ticket_changed AFTER UPDATE OF agent, closed ON tickets
            WHEN OLD.agent <> NEW.agent OR OLD.hours <> NEW.hours OR OLD.closed <> NEW.closed
            BEGIN
                UPDATE workload
                SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
                WHERE agent = OLD.agent;
                DELETE FROM workload WHERE tickets = 0;
                INSERT INTO workload
          new: |2-
            END;

            CREATE TRIGGER ticket_changed AFTER UPDATE OF agent, hours, closed ON tickets
            BEGIN
                UPDATE workload
                SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
                WHERE agent = OLD.agent AND OLD.closed = 0;
                DELETE FROM workload WHERE tickets = 0;
                INSERT INTO workload
    wrong:
      - - old: |2-

            CREATE TRIGGER ticket_changed AFTER UPDATE OF agent, closed ON tickets
            WHEN OLD.agent <> NEW.agent OR OLD.hours <> NEW.hours OR OLD.closed <> NEW.closed
            BEGIN
                UPDATE workload
                SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
                WHERE agent = OLD.agent;
                DELETE FROM workload WHERE tickets = 0;
                INSERT INTO workload
          new: |2-

            CREATE TRIGGER ticket_changed AFTER UPDATE OF agent, closed ON tickets
            WHEN OLD.agent IS NOT NEW.agent OR OLD.hours IS NOT NEW.hours OR OLD.closed <> NEW.closed
            BEGIN
                UPDATE workload
                SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
                WHERE agent = OLD.agent AND OLD.closed = 0;
                DELETE FROM workload WHERE tickets = 0;
                INSERT INTO workload
      - - old: |2-
            END;

            CREATE TRIGGER ticket_changed AFTER UPDATE OF agent, closed ON tickets
            WHEN OLD.agent <> NEW.agent OR OLD.hours <> NEW.hours OR OLD.closed <> NEW.closed
            BEGIN
                UPDATE workload
                SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
                WHERE agent = OLD.agent;
                DELETE FROM workload WHERE tickets = 0;
                INSERT INTO workload
          new: |2-
            END;

            CREATE TRIGGER ticket_changed AFTER UPDATE ON tickets
            WHEN OLD.agent <> NEW.agent OR OLD.hours <> NEW.hours OR OLD.closed <> NEW.closed
            BEGIN
                UPDATE workload
                SET tickets = tickets - 1, hours = hours - COALESCE(OLD.hours, 0)
                WHERE agent = OLD.agent AND OLD.closed = 0;
                DELETE FROM workload WHERE tickets = 0;
                INSERT INTO workload
