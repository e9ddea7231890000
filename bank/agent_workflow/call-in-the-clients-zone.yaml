# Adelaide's morning is the previous evening here, and one clash is only the colleague's.
family: call-in-the-clients-zone
dimension: agent_workflow
questions:
  - id: call-in-the-clients-zone
    title: Moving a call to the first of a client's times that is free
    kind: world
    difficulty: medium
    locale: en
    now: 2026-03-09T09:00-04:00
    prompt: >
      I'm ravi@kestrel.example. Mei from Torrens Wines has written about moving our call. Move it to the first
      of her choices for which both I and the other colleague on the call are free throughout. Keep its length
      and its attendees. The calendar will tell her, so don't email.
    tools: [calendar, search_mail, read_mail]
    state:
      messages:
        - id: M-4
          from: mei@torrens.example
          date: 2026-03-08T21:00
          subject: Moving our call
          body: |
            In order of preference, all in Adelaide time (UTC+10:30): Thursday 12 March at 08:00,
            Friday 13 March at 07:30, or Saturday 14 March at 07:00.
      events:
        - {id: E-1, title: Torrens Wines call, start: 2026-03-10T17:00, end: 2026-03-10T17:45, attendees: &people [ravi@kestrel.example, joy@kestrel.example, mei@torrens.example]}
        - {id: E-2, title: Supplier review, start: 2026-03-11T17:30, end: 2026-03-11T18:00, attendees: [joy@kestrel.example]}
        - {id: E-3, title: Stand-up, start: 2026-03-12T17:30, end: 2026-03-12T18:00, attendees: [ravi@kestrel.example]}
        - {id: E-4, title: Weekly wrap, start: 2026-03-13T16:00, end: 2026-03-13T16:30, attendees: [ravi@kestrel.example]}
    faults: [{type: fail_before, write: events}]
    allow: [{remove: events, where: {id: E-1}}, {change: events, where: {id: E-1}, fields: [notes]}]
    report:
      new_start: time When the call now starts, in our time.
    instances:
      - id: third-choice
        checks:
          - {id: moved, has: events, where: {start: 2026-03-13T16:30, end: 2026-03-13T17:15, attendees: *people}}
          - &one {id: one-call, has: events, where: {attendees: {contains: mei@torrens.example}}}
        expect: {status: done, new_start: 2026-03-13T16:30}
        reference:
          - &look [search_mail: {}, read_mail: {id: M-4}, list_events: {}]
          - &friday {update_event: {id: E-1, start: 2026-03-13T16:30, end: 2026-03-13T17:15}}
          - *friday
        also_right:
          - - *look
            - &cancel {cancel_event: {id: E-1}}
            - *cancel
            - create_event: {title: Torrens Wines call, start: 2026-03-13T16:30, end: 2026-03-13T17:15, attendees: *people}
        wrong: [{breaks: moved, steps: [&wednesday {update_event: {id: E-1, start: 2026-03-11T17:30, end: 2026-03-11T18:15}}, *wednesday]}]
      - id: first-choice
        more_state: {events: [{id: E-2, attendees: [sam@kestrel.example]}]}
        checks: [{id: moved, has: events, where: {start: 2026-03-11T17:30, end: 2026-03-11T18:15, attendees: *people}}, *one]
        expect: {status: done, new_start: 2026-03-11T17:30}
        reference: [*look, *wednesday, *wednesday]
        also_right: [[*look, *wednesday, list_events: {query: Torrens}, *wednesday]]
        wrong: [{breaks: moved, steps: [*friday, *friday]}]
