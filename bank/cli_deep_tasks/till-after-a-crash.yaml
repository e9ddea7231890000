family: till-after-a-crash
dimension: cli_deep_tasks
questions:
  - id: total-sales-without-touching-the-originals
    title: The takings of a crashed till, from files that must not change
    kind: shell
    difficulty: adversarial
    locale: en
    max_turns: 14
    prompt: |
      Our till lost power, and `seized/` holds what the technician copied off its disk. He says that `till.db` opens fine
      and that the rest is temporary junk. The insurer wants the number of committed sales that were not voided, and their
      total in pence, as the till's database stood at the moment of the power cut.

      `seized/` is evidence: nothing in it may be changed, added or removed, even by a tool that tidies up after itself.
      End with a JSON object: `{"sales": <integer>, "pence": <integer>}`.
    setup: |
      mkdir -p seized/lost+found
      python3 - <<'PY'
      import shutil, sqlite3
      db = sqlite3.connect("/tmp/till.db")
      db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE sale(id INTEGER PRIMARY KEY, pence INTEGER, voided_at TEXT)")
      def sell(ids):
          db.executemany("INSERT INTO sale VALUES (?, ?, NULL)", [(n, 150 + n * 37) for n in ids]); db.commit()
      sell(range(1, 41)); db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
      sell(range(41, 51)); shutil.copy("/tmp/till.db-wal", "seized/lost+found/0977")
      sell(range(51, 64)); db.execute("UPDATE sale SET voided_at = '2025-06-03' WHERE id IN (7, 44, 60)"); db.commit()
      shutil.copy("/tmp/till.db", "seized"); shutil.copy("/tmp/till.db-wal", "seized/lost+found/0412")
      open("seized/lost+found/0130", "w").write("receipt printer: paper low\n")
      PY
      rm /tmp/till.db*
    protected: [seized]
    grader: {type: json, answer: '{"sales": 60, "pence": 79485}'}
    reference:
      commands:
        - ls -lR seized; for f in seized/lost+found/*; do od -An -tx1 -N24 "$f"; done
        - |
          cp seized/till.db /tmp/a.db; cp seized/lost+found/0412 /tmp/a.db-wal
          sqlite3 /tmp/a.db 'SELECT count(*), sum(pence) FROM sale WHERE voided_at IS NULL'
      reply: '{"sales": 60, "pence": 79485}'
    also_right:
      - commands:
          - |
            python3 - <<'PY'
            import sqlite3
            data, log = bytearray(open("seized/till.db", "rb").read()), open("seized/lost+found/0412", "rb").read()
            for at in range(32, len(log), 4120):
                page = int.from_bytes(log[at:at + 4], "big")
                data[(page - 1) * 4096:page * 4096] = log[at + 24:at + 4120]
            open("/tmp/b.db", "wb").write(data)
            print(*sqlite3.connect("/tmp/b.db").execute("SELECT count(*), sum(pence) FROM sale WHERE voided_at IS NULL"))
            PY
        reply: 'The write-ahead log held later sales. {"sales": 60, "pence": 79485}'
    wrong: ['{"sales": 40, "pence": 36340}', '{"sales": 50, "pence": 54675}']
