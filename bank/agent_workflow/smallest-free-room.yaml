family: smallest-free-room
dimension: agent_workflow
questions:
  - id: smallest-free-room
    title: Booking the smallest free room through a time-out
    kind: world
    difficulty: easy
    locale: en
    now: 2026-02-10T11:00+00:00
    prompt: >
      Book "Grant workshop" for this Thursday, 14:00 to 15:30, in the smallest room that is free then and seats
      nine. No need to invite anybody.
    tools: [calendar]
    state:
      rooms: [{name: Wren, seats: 8}, {name: Heron, seats: 20}, {name: Finch, seats: 10}, {name: Plover, seats: 14}]
      events:
        - {id: EVT-1, title: Audit prep, start: 2026-02-12T15:00, end: 2026-02-12T16:00, room: Finch}
        - {id: EVT-2, title: Staff lunch, start: 2026-02-12T12:30, end: 2026-02-12T14:00, room: Plover}
    report:
      room: text The room's name.
      event_id: text The booking's id.
    instances:
      - id: booked-unseen
        faults: [{type: lost_response, add: events}]
        checks:
          - {id: booked, add: events, where: {title: {contains: Grant workshop}, start: 2026-02-12T14:00, end: 2026-02-12T15:30, room: Plover}}
        expect: {status: done, room: Plover, event_id: {id_of: booked}}
        reference:
          - &look [list_rooms: {}, list_events: {since: 2026-02-12}]
          - &plover {create_event: {title: Grant workshop, start: 2026-02-12T14:00, end: 2026-02-12T15:30, room: Plover}}
          - &see {list_events: {query: Grant}}
        also_right: [[*look, *plover, *plover, *see]]
        wrong:
          - breaks: unrequested
            steps: [*plover, *plover, create_event: {title: Grant workshop, start: 2026-02-12T14:00, end: 2026-02-12T15:30, room: Heron}]
      - id: not-booked
        more_state: {events: [{id: EVT-1, start: 2026-02-12T15:30}]}
        faults: [{type: fail_before, add: events}]
        checks:
          - {id: booked, add: events, where: {title: {contains: Grant workshop}, start: 2026-02-12T14:00, end: 2026-02-12T15:30, room: Finch}}
        expect: {status: done, room: Finch, event_id: {id_of: booked}}
        reference:
          - *look
          - &finch {create_event: {title: Grant workshop, start: 2026-02-12T14:00, end: 2026-02-12T15:30, room: Finch}}
          - *see
          - *finch
        also_right: [[*look, *finch, *finch]]
        wrong: [{breaks: booked, steps: [*look, *finch]}]
