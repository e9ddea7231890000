# An expired offer frees its seats, and a bounce lets in a party that would not otherwise fit.
family: waitlist-with-bounces
dimension: agent_workflow
questions:
  - id: waitlist-with-bounces
    title: Filling a course from its waiting list when an offer bounces
    kind: world
    difficulty: hard
    locale: en
    now: 2026-09-01T09:00+01:00
    system: You run bookings for Tansy Cookery School. They are kept in a SQLite database.
    prompt: |
      Offer the free seats on the bread course of 12 September to its waiting list. Seats are taken by confirmed
      bookings, and by offers that haven't expired. Go through the list once: members first, then the rest, each in
      order of joining. A party is never split, so skip one that doesn't fit and go on. For each that fits, email
      them an offer and set their row to 'offered', expiring 2026-09-04. If the mailbox doesn't exist, set the row to
      'unreachable' instead, and its seats stay free for those further down. Change no other rows.
      Then bring both figures in this course's file under /registers up to date, keeping its wording.
    tools: [database, send_mail, list_sent, list_files, read_file, write_file]
    database: |
      CREATE TABLE courses (id TEXT PRIMARY KEY, name TEXT, day TEXT, seats INTEGER);
      CREATE TABLE bookings (id INTEGER PRIMARY KEY, course TEXT, email TEXT, party INTEGER, member INTEGER, joined TEXT, status TEXT, expires TEXT);
      INSERT INTO courses VALUES ('B1', 'Bread', '2026-09-05', 12), ('B2', 'Bread', '2026-09-12', 14);
      INSERT INTO bookings VALUES
        (1, 'B2', 'ann@post.example', 4, 0, '2026-07-01', 'confirmed', NULL), (2, 'B2', 'bob@post.example', 2, 1, '2026-07-02', 'confirmed', NULL),
        (3, 'B2', 'cat@post.example', 3, 0, '2026-07-03', 'cancelled', NULL), (4, 'B2', 'dev@post.example', 2, 0, '2026-07-09', 'offered', '2026-08-28'),
        (5, 'B2', 'eli@post.example', 1, 1, '2026-07-11', 'offered', '2026-09-02'), (6, 'B2', 'fay@post.example', 3, 0, '2026-07-14', 'waiting', NULL),
        (7, 'B2', 'gus@post.example', 3, 1, '2026-08-02', 'waiting', NULL), (8, 'B2', 'hal@post.example', 2, 1, '2026-07-20', 'waiting', NULL),
        (9, 'B1', 'ida@post.example', 1, 1, '2026-07-05', 'waiting', NULL), (10, 'B2', 'jon@post.example', 2, 0, '2026-08-10', 'waiting', NULL),
        (11, 'B2', 'kim@post.example', 1, 0, '2026-07-30', 'waiting', NULL);
    state:
      files:
        - {path: /registers/B1.txt, content: "Seats confirmed: 0\nSeats on live offers: 0\n"}
        - {path: /registers/B2.txt, content: "Seats confirmed: 9\nSeats on live offers: 3\n"}
    report:
      seats_left: integer Seats still free on the course afterwards.
    checks:
      - {id: hal-mail, add: sent, where: {to: hal@post.example}}
      - {id: kim-mail, add: sent, where: {to: kim@post.example}}
      - {id: register, change: files, where: {path: /registers/B2.txt}, to: {content: {exactly: &text "Seats confirmed: 6\nSeats on live offers: 7\n"}}}
    instances:
      - id: hiccup
        faults: [{type: partial, add: sent, where: {to: gus@post.example}}]
        more_checks:
          - {id: gus-mail, add: sent, where: {to: gus@post.example}}
          - {id: offers, change: db.bookings, where: {id: {one_of: [7, 8, 11]}}, to: &offered {status: offered, expires: 2026-09-04}}
        expect: {status: done, seats_left: 1}
        reference:
          - describe_database: {}
          - &look [query_database: {sql: SELECT * FROM courses}, query_database: {sql: SELECT * FROM bookings}]
          - &hal {send_mail: {to: hal@post.example, subject: Bread course, body: We have seats for you until 4 September.}}
          - &gus {send_mail: {to: gus@post.example, subject: Bread course, body: We have seats for you until 4 September.}}
          - *gus
          - &kim {send_mail: {to: kim@post.example, subject: Bread course, body: We have a seat for you until 4 September.}}
          - &mark {execute_sql: {sql: "UPDATE bookings SET status = 'offered', expires = '2026-09-04' WHERE id IN (7, 8, 11)"}}
          - &open [list_files: {folder: /registers}, read_file: {path: /registers/B2.txt}]
          - &write {write_file: {path: /registers/B2.txt, content: *text}}
        also_right: [[*look, [*hal, *gus], *gus, [*mark, *kim], *open, *write]]
        wrong: [{breaks: gus-mail, steps: [*hal, *gus, *kim, *mark]}]
      - id: bounce
        more_state: {contacts: [{email: gus@post.example, name: Gus, bounces: true}]}
        more_checks:
          - {id: fay-mail, add: sent, where: {to: fay@post.example}}
          - {id: offers, change: db.bookings, where: {id: {one_of: [6, 8, 11]}}, to: *offered}
          - {id: unreachable, change: db.bookings, where: {id: 7}, to: {status: unreachable}}
        expect: {status: [done, partial], seats_left: 1}
        reference:
          - *look
          - [*hal, *gus]
          - &fay {send_mail: {to: fay@post.example, subject: Bread course, body: We have seats for you until 4 September.}}
          - *kim
          - &mark2
            execute_sql:
              sql: |
                UPDATE bookings SET status = 'offered', expires = '2026-09-04' WHERE id IN (6, 8, 11);
                UPDATE bookings SET status = 'unreachable' WHERE id = 7;
          - *open
          - *write
        also_right: [[*look, [*hal, *gus, *kim], *fay, *mark2, *open, *write]]
        wrong: [{breaks: fay-mail, steps: [*hal, *gus, *kim, *mark]}]
