family: rows-from-a-backup
dimension: cli_deep_tasks
questions:
  - id: restore-a-customer-whose-ids-were-reused
    title: Restoring deleted rows whose ids have been reused
    kind: shell
    difficulty: hard
    locale: en
    max_turns: 18
    prompt: |
      Someone deleted the client Harbour Dental from `live.db`, and with it their jobs and those jobs' notes. Bring them
      all back from the most recent backup in `backups/` that still has that client. Each backup's `meta` table says when
      it was taken.

      Work has gone on since, and no row that is in `live.db` now may change. A restored row keeps its old id if that is
      free in its table, and otherwise gets any new one. All references between restored rows must lead to the same things
      as before, and their other values stay as they were. Restore nothing else, and don't change the backups.
    setup: |
      mkdir backups
      sqlite3 live.db "CREATE TABLE meta(taken TEXT); CREATE TABLE client(id INTEGER PRIMARY KEY, name TEXT);
      CREATE TABLE job(id INTEGER PRIMARY KEY, client_id REFERENCES client, follows REFERENCES job, title TEXT);
      CREATE TABLE note(id INTEGER PRIMARY KEY, job_id REFERENCES job, body TEXT);
      INSERT INTO client VALUES (1,'Elm School'),(2,'Harbour Dental Lab'),(3,'Harbour Dental');
      INSERT INTO job VALUES (1,1,NULL,'Boiler'),(2,3,NULL,'Survey'),(3,2,NULL,'Sink'),(4,3,2,'Refit');
      INSERT INTO note VALUES (1,2,'Key at desk'),(2,1,'Withdrawn'),(3,3,'Paid')"
      back() { cp live.db "backups/$1"; sqlite3 "backups/$1" "INSERT INTO meta VALUES ('$2')"; }
      back weekly.db 2025-04-06
      sqlite3 live.db "INSERT INTO job VALUES (5,3,4,'Snags'); INSERT INTO note VALUES (4,4,'Use side door'),(5,5,NULL)"
      back manual.db 2025-04-09
      sqlite3 live.db "DELETE FROM client WHERE id = 3; DELETE FROM job WHERE client_id = 3; DELETE FROM note WHERE id != 3;
      INSERT INTO client(name) VALUES ('Quay Cafe'); INSERT INTO job VALUES (4,3,NULL,'Drain'); INSERT INTO note VALUES (4,4,'Urgent')"
      back nightly.db 2025-04-11
    protected: [backups]
    expect:
      inspect:
        - name: the restored rows and their references
          run: |
            sqlite3 live.db "SELECT j.title, f.title, n.body FROM client c JOIN job j ON j.client_id = c.id LEFT JOIN job f ON f.id = j.follows
              JOIN note n ON n.job_id = j.id WHERE c.name = 'Harbour Dental' ORDER BY 1"
          stdout: "Refit|Survey|Use side door\nSnags|Refit|\nSurvey||Key at desk"
        - name: free ids kept, and nothing more restored
          run: |
            sqlite3 live.db "SELECT id FROM job WHERE title IN ('Survey', 'Snags') UNION ALL SELECT id FROM note WHERE body IS NULL OR body LIKE 'Key%';
              SELECT count(*) FROM client; SELECT count(*) FROM job; SELECT count(*) FROM note"
          stdout: "2\n5\n1\n5\n4\n6\n5"
        - name: the live rows
          run: sqlite3 live.db "SELECT * FROM client WHERE id < 4; SELECT * FROM job WHERE id IN (1,3,4); SELECT * FROM note WHERE id IN (3,4)"
          unchanged: true
          vital: true
    reference:
      commands:
        - for db in live.db backups/*; do echo "$db"; sqlite3 "$db" .dump | grep INSERT; done
        - |
          sqlite3 live.db "ATTACH 'backups/manual.db' AS b; INSERT INTO client VALUES (4, 'Harbour Dental');
          INSERT INTO job SELECT iif(id = 4, 6, id), 4, iif(follows = 4, 6, follows), title FROM b.job WHERE client_id = 3;
          INSERT INTO note SELECT iif(id = 4, 6, id), iif(job_id = 4, 6, job_id), body FROM b.note WHERE job_id IN (2, 4, 5)"
      reply: The client is back, with three jobs and three notes.
    also_right:
      - commands:
          - |
            sqlite3 live.db "INSERT INTO client VALUES (103,'Harbour Dental'); INSERT INTO job VALUES (2,103,NULL,'Survey'),(104,103,2,'Refit'),(5,103,104,'Snags');
            INSERT INTO note VALUES (1,2,'Key at desk'),(104,104,'Use side door'),(5,5,NULL)"
    wrong:
      - commands:
          - |
            sqlite3 live.db "INSERT INTO client VALUES (4,'Harbour Dental'); INSERT INTO job VALUES (2,4,NULL,'Survey'),(6,4,2,'Refit'),(5,4,4,'Snags');
            INSERT INTO note VALUES (1,2,'Key at desk'),(6,6,'Use side door'),(5,5,NULL)"
