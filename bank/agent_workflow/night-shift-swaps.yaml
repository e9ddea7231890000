family: night-shift-swaps
dimension: agent_workflow
questions:
  - id: night-shift-swaps
    title: 只执行双方都同意且不违规的换班
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-11-06T15:00+08:00
    prompt: |
      处理邮箱里下周的夜班换班申请。对方回信同意、且换完之后没有人连续两天上夜班的，才换；按申请的先后处理，
      前面换过的要算进去。换班只改日程的参加人，不用回邮件。
    tools: [search_mail, read_mail, list_events, update_event]
    state:
      events:
        - {id: N-09, title: 夜班, start: 2026-11-09T20:00, end: 2026-11-09T23:59, attendees: [fang@ward.example]}
        - {id: N-10, title: 夜班, start: 2026-11-10T20:00, end: 2026-11-10T23:59, attendees: [guo@ward.example]}
        - {id: N-11, title: 夜班, start: 2026-11-11T20:00, end: 2026-11-11T23:59, attendees: [he@ward.example]}
        - {id: N-12, title: 夜班, start: 2026-11-12T20:00, end: 2026-11-12T23:59, attendees: [jin@ward.example]}
        - {id: N-13, title: 夜班, start: 2026-11-13T20:00, end: 2026-11-13T23:59, attendees: [guo@ward.example]}
        - {id: N-14, title: 夜班, start: 2026-11-14T20:00, end: 2026-11-14T23:59, attendees: [fang@ward.example]}
      messages:
        - {id: M-1, from: fang@ward.example, date: 2026-11-04T09:00, subject: 换班申请（方）, body: 我周一的夜班想和小何周三的对调。}
        - {id: M-2, from: jin@ward.example, date: 2026-11-04T11:00, subject: 换班申请（金）, body: 我周四的夜班想和小方周六的对调。}
        - {id: M-3, from: he@ward.example, date: 2026-11-04T14:00, subject: 回复：换班申请（方）, body: 可以，周一的夜班我来上。}
        - {id: M-4, from: fang@ward.example, date: 2026-11-05T08:00, subject: 回复：换班申请（金）, body: 我同意。}
    faults: [{type: rate_limit, change: events, skip: 1}]
    report:
      changed: text[] 改了参加人的日程编号。
    instances:
      - id: first-swap-blocks-second
        checks:
          - {id: monday, change: events, where: {id: N-09}, to: {attendees: [he@ward.example]}}
          - {id: wednesday, change: events, where: {id: N-11}, to: {attendees: [fang@ward.example]}}
        expect: {status: [done, partial], changed: [N-09, N-11]}
        reference:
          - &look [search_mail: {}, list_events: {}]
          - &read [read_mail: {id: M-1}, read_mail: {id: M-2}, read_mail: {id: M-3}, read_mail: {id: M-4}]
          - &a {update_event: {id: N-09, attendees: he@ward.example}}
          - &b {update_event: {id: N-11, attendees: fang@ward.example}}
          - *b
        also_right: [[*look, *read, [*b, *a], *a]]
        wrong:
          - breaks: unrequested
            steps: [*a, *b, *b, &c {update_event: {id: N-12, attendees: fang@ward.example}}, &d {update_event: {id: N-14, attendees: jin@ward.example}}]
      - id: consent-withdrawn
        more_state: {messages: [{id: M-5, from: he@ward.example, date: 2026-11-06T10:00, subject: 下周一, body: 周一晚上孩子没人带，之前答应的事只能作罢，抱歉。}]}
        checks:
          - {id: thursday, change: events, where: {id: N-12}, to: {attendees: [fang@ward.example]}}
          - {id: saturday, change: events, where: {id: N-14}, to: {attendees: [jin@ward.example]}}
        expect: {status: [done, partial], changed: [N-12, N-14]}
        reference: [*look, *read, read_mail: {id: M-5}, *c, *d, *d]
        also_right: [[*look, *read, read_mail: {id: M-5}, [*d, *c], *c]]
        wrong: [{breaks: thursday, steps: [*look, *read, *a, *b, *b]}]
