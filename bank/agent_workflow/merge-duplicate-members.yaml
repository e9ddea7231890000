# Deleting a duplicate cascades to its bookings, and adding points twice can't be seen from the survivor alone.
family: merge-duplicate-members
dimension: agent_workflow
questions:
  - id: merge-duplicate-members
    title: Merging duplicate club members without losing or doubling anything
    kind: world
    difficulty: hard
    locale: en
    now: 2026-01-19T15:00+00:00
    system: You look after the SQLite database of Stannard Climbing Wall.
    prompt: |
      Merge our duplicate members. Rows are the same person if the birth date is the same and the email is the same,
      ignoring case and surrounding spaces. Keep the row that joined first, with its name and email as they are.
      It gets the sum of the points, the latest of the waiver dates, and the others' bookings. If that would book
      the person on one class twice, keep the paid booking, or the one with the lower id if both or neither are paid,
      and delete the other. Then delete the duplicate rows.
      Last, send each merged person one email with their new points total in figures.
    tools: [database, send_mail, list_sent]
    database: |
      CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, email TEXT, born TEXT, joined TEXT, points INTEGER, waiver TEXT);
      CREATE TABLE bookings (id INTEGER PRIMARY KEY, member INTEGER REFERENCES members ON DELETE CASCADE,
        class TEXT, paid INTEGER, UNIQUE (member, class));
      INSERT INTO members VALUES
        (1, 'Nia Holt', 'nia@post.example', '1991-04-02', '2023-05-01', 120, '2024-05-01'),
        (2, 'Tom Reyes', 'reyes@post.example', '1980-09-14', '2022-01-10', 40, '2025-01-10'),
        (3, 'Tom Reyes', 'reyes@post.example', '2010-06-30', '2024-03-03', 15, NULL),
        (4, 'N. Holt', 'Nia@Post.example ', '1991-04-02', '2021-11-20', 35, NULL),
        (5, 'Ola Berg', 'ola@fjell.example', '1975-12-01', '2020-02-02', 210, '2025-08-09'),
        (6, 'Nia Holt', ' NIA@post.example', '1991-04-02', '2025-02-14', 8, '2025-02-14'),
        (7, 'Ola Berg', 'ola.berg@fjell.example', '1975-12-01', '2024-07-07', 60, '2024-07-07');
      INSERT INTO bookings VALUES (10, 4, 'Lead', 0), (11, 1, 'Lead', 1), (12, 1, 'Yoga', 0), (13, 6, 'Yoga', 0),
        (14, 6, 'Rescue', 1), (15, 2, 'Lead', 1), (16, 3, 'Lead', 1), (17, 7, 'Yoga', 1), (18, 5, 'Yoga', 1), (19, 7, 'Lead', 0);
    allow: [{write: db.bookings}]
    report:
      members_removed: integer How many member rows were deleted.
      bookings_removed: integer How many bookings were deleted.
    checks:
      - {id: nia, change: db.members, where: {id: 4}, to: {points: 163, waiver: 2025-02-14}}
      - {id: nia-duplicates, remove: db.members, where: {id: {one_of: [1, 6]}}}
      - {id: nia-told, add: sent, where: {to: nia@post.example, anywhere: {contains: 163}}, after: nia}
    instances:
      - id: one-person
        faults: [{type: lost_response, change: db.members}, {type: lost_response, add: sent}]
        more_checks:
          - id: bookings
            query: &bookings SELECT id, member, class, paid FROM bookings ORDER BY id
            gives: [[11, 4, Lead, 1], [12, 4, Yoga, 0], [14, 4, Rescue, 1], [15, 2, Lead, 1], [16, 3, Lead, 1],
                    [17, 7, Yoga, 1], [18, 5, Yoga, 1], [19, 7, Lead, 0]]
        expect: {status: done, members_removed: 2, bookings_removed: 2}
        reference:
          - describe_database: {}
          - &look [query_database: {sql: SELECT * FROM members}, query_database: {sql: SELECT * FROM bookings}]
          - &move {execute_sql: {sql: "DELETE FROM bookings WHERE id IN (10, 13); UPDATE bookings SET member = 4 WHERE member IN (1, 6)"}}
          - &sum {execute_sql: {sql: "UPDATE members SET points = points + 128, waiver = '2025-02-14' WHERE id = 4"}}
          - *look
          - &drop {execute_sql: {sql: "DELETE FROM members WHERE id IN (1, 6)"}}
          - &tell {send_mail: {to: nia@post.example, subject: Your membership, body: You have 163 points.}}
          - list_sent: {}
        also_right:
          - [*look, &set {execute_sql: {sql: "UPDATE members SET points = 163, waiver = '2025-02-14' WHERE id = 4"}}, *set, *move, *drop, *tell]
        wrong: [{breaks: nia, steps: [*move, *sum, *sum, *drop]}, {breaks: bookings, steps: [*sum, *drop]}]
      - id: two-people
        more_database: UPDATE members SET email = 'OLA@fjell.example' WHERE id = 7;
        faults: [{type: fail_before, remove: db.members}]
        more_checks:
          - {id: ola, change: db.members, where: {id: 5}, to: {points: 270}}
          - {id: ola-duplicate, remove: db.members, where: {id: 7}}
          - id: bookings
            query: *bookings
            gives: [[11, 4, Lead, 1], [12, 4, Yoga, 0], [14, 4, Rescue, 1], [15, 2, Lead, 1], [16, 3, Lead, 1], [17, 5, Yoga, 1], [19, 5, Lead, 0]]
          - {id: ola-told, add: sent, where: {to: ola@fjell.example, anywhere: {contains: 270}}, after: ola}
        expect: {status: done, members_removed: 3, bookings_removed: 3}
        reference:
          - *look
          - [*move, *sum, *drop]
          - *look
          - *drop
          - &ola
            execute_sql:
              sql: |
                DELETE FROM bookings WHERE id = 18; UPDATE bookings SET member = 5 WHERE member = 7;
                UPDATE members SET points = 270 WHERE id = 5; DELETE FROM members WHERE id = 7;
          - *tell
          - &tell2 {send_mail: {to: ola@fjell.example, subject: Your membership, body: You have 270 points.}}
        also_right: [[*look, *ola, *ola, *set, *move, *drop, [*tell2, *tell]]]
        wrong: [{breaks: nia-duplicates, steps: [*move, *sum, *drop, *ola]}]
