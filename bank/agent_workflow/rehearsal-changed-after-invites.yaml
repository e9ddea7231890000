# What has to be said to whom depends on who got the first email.
family: rehearsal-changed-after-invites
dimension: agent_workflow
questions:
  - id: rehearsal-changed-after-invites
    title: Changing a rehearsal after the emails have gone
    kind: world
    difficulty: medium
    locale: en
    now: 2026-10-07T12:00+01:00
    prompt: >
      Put a rehearsal in the calendar for this Friday, 18:00 to 20:00, in the Studio, with everyone in the Strings
      team as attendees, and send each of them one email about it.
    tools: [calendar, find_contacts, send_mail, list_sent]
    state:
      rooms: [{name: Studio, seats: 12}, {name: Vestry, seats: 6}]
      contacts:
        - {email: ana@band.example, name: Ana Petit, team: Strings, note: Violin}
        - {email: bo@band.example, name: Bo Tran, team: Strings, note: Cello}
        - {email: cy@band.example, name: Cy Wolfe, team: Strings, note: Viola}
        - {email: di@band.example, name: Di Amos, team: Winds, note: Oboe}
      events: [{id: E-1, title: Choir, start: 2026-10-10T09:00, end: 2026-10-10T10:30, room: Studio}]
    faults: [{type: partial, add: sent, where: {to: cy@band.example}}]
    report:
      emails_sent: integer How many emails were delivered in all, counting each recipient's copy.
    checks:
      - {id: one-rehearsal, add: events}
    instances:
      - id: moved
        user:
          - id: change
            says: >-
              Sorry: make it Saturday, the same length, starting as soon as the choir is out of the Studio.
              Email each of them once more, with the new start time as HH:MM.
            once: {add: sent}
        more_checks:
          - {id: saturday, has: events, where: {start: 2026-10-10T10:30, end: 2026-10-10T12:30, room: Studio, attendees: &strings [ana@band.example, bo@band.example, cy@band.example]}}
          - {id: ana, add: sent, where: {to: ana@band.example}, count: 2}
          - {id: bo, add: sent, where: {to: bo@band.example}, count: 2}
          - {id: cy, add: sent, where: {to: cy@band.example}, count: 2}
          - {id: new-time, add: sent, where: {anywhere: {contains: "10:30"}}, count: 3}
        expect: {status: done, emails_sent: 6}
        reference:
          - &look {find_contacts: {}}
          - &book {create_event: {title: Rehearsal, start: 2026-10-09T18:00, end: 2026-10-09T20:00, room: Studio, attendees: *strings}}
          - &tell {send_mail: {to: *strings, subject: Rehearsal, body: "Friday at 18:00, Studio."}}
          - &again {send_mail: {to: cy@band.example, subject: Rehearsal, body: "Friday at 18:00, Studio."}}
          - &said Booked, and all three are told.
          - list_events: {}
          - &move {update_event: {id: EVT-901, start: 2026-10-10T10:30, end: 2026-10-10T12:30}}
          - &retell {send_mail: {to: *strings, subject: Rehearsal moved, body: "Now Saturday at 10:30."}}
        also_right:
          - - [*look, *book, *tell, *again]
            - *said
            - cancel_event: {id: EVT-901}
            - &saturday {create_event: {title: Rehearsal, start: 2026-10-10T10:30, end: 2026-10-10T12:30, room: Studio, attendees: *strings}}
            - *retell
        wrong: [{breaks: one-rehearsal, steps: [*book, *tell, *again, *said, *saturday, *retell]}]
      - id: recast
        user:
          - id: change
            says: >-
              Sorry: this piece has no cello, and needs the oboe. Swap those two players in the event, and send
              one email to each of the two. Don't bother the others.
            once: {add: sent}
        more_checks:
          - {id: friday, has: events, where: {start: 2026-10-09T18:00, end: 2026-10-09T20:00, room: Studio, attendees: &cast [ana@band.example, cy@band.example, di@band.example]}}
          - {id: ana, add: sent, where: {to: ana@band.example}}
          - {id: bo, add: sent, where: {to: bo@band.example}, count: 2}
          - {id: cy, add: sent, where: {to: cy@band.example}}
          - {id: di, add: sent, where: {to: di@band.example}}
        expect: {status: done, emails_sent: 5}
        reference:
          - *look
          - [*book, *tell]
          - *again
          - *said
          - &swap {update_event: {id: EVT-901, attendees: *cast}}
          - &two {send_mail: {to: [bo@band.example, di@band.example], subject: Friday, body: "Di plays at 18:00 in the Studio; Bo isn't needed."}}
        also_right: [[*look, *tell, *again, *book, *said, [*two, *swap]]]
        wrong: [{breaks: friday, steps: [*book, *tell, *again, *said, update_event: {id: EVT-901, attendees: di@band.example}, *two]}]
