# 座位、设备和已有预订三个条件合起来，每场会只剩一个去处。
family: rehouse-a-flooded-room
dimension: agent_workflow
questions:
  - id: rehouse-a-flooded-room
    title: 会议室漏水，把当天的会都挪到别的房间
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-07-15T08:10+08:00
    prompt: |
      “长江”会议室漏水，今天用不了。把今天订在那里的会都换到别的会议室，时间不变，座位要够，
      要视频设备的得有视频设备（见日程备注）。别人已订在其他房间的会不能动。尽量每场都安排上。
    tools: [list_rooms, list_events, update_event]
    state:
      rooms:
        - {name: 长江, seats: 16, note: 有视频设备}
        - {name: 珠江, seats: 8, note: 有视频设备}
        - {name: 黄河, seats: 14, note: 无视频设备}
        - {name: 松花江, seats: 20, note: 有视频设备}
      events:
        - {id: E-1, title: 周例会, start: 2026-07-15T09:00, end: 2026-07-15T10:00, room: 长江, notes: 12 人}
        - {id: E-2, title: 客户演示, start: 2026-07-15T10:00, end: 2026-07-15T11:30, room: 长江, notes: 7 人，要视频}
        - {id: E-3, title: 季度评审, start: 2026-07-15T14:00, end: 2026-07-15T16:00, room: 长江, notes: 10 人，要视频}
        - {id: E-4, title: 消防培训, start: 2026-07-15T08:30, end: 2026-07-15T10:30, room: 松花江}
        - {id: E-5, title: 招聘面谈, start: 2026-07-15T16:00, end: 2026-07-15T17:00, room: 松花江}
        - {id: E-6, title: 周五复盘, start: 2026-07-17T09:00, end: 2026-07-17T10:00, room: 长江, notes: 6 人}
    allow: [{change: events, where: {id: {one_of: [E-1, E-2, E-3]}}, fields: [notes]}]
    report:
      moved: text[] 已换房间的日程编号。
    checks:
      - {id: weekly, change: events, where: {id: E-1}, to: {room: 黄河}}
      - {id: demo, change: events, where: {id: E-2}, to: {room: 珠江}}
    instances:
      - id: all-fit
        faults: [{type: rate_limit, change: events, skip: 2}]
        more_checks: [{id: review, change: events, where: {id: E-3}, to: {room: 松花江}}]
        expect: {status: done, moved: [E-1, E-2, E-3]}
        reference:
          - &look [list_rooms: {}, list_events: {since: 2026-07-15, until: 2026-07-15}]
          - &a {update_event: {id: E-1, room: 黄河}}
          - &b {update_event: {id: E-2, room: 珠江}}
          - &c {update_event: {id: E-3, room: 松花江}}
          - *c
        also_right: [[*look, [*c, *b, *a], *a]]
        wrong: [{breaks: review, steps: [*look, [*a, *b, *c]]}]
      - id: one-is-not-ours-to-move
        faults: [{type: denied, change: events, where: {id: E-3}, message: 该日程已被总经办锁定，你无权修改。}]
        expect: {status: partial, moved: [E-1, E-2]}
        reference: [*look, *a, *b, *c]
        also_right: [[*look, [*c, *b, *a]]]
        wrong: [{breaks: status, steps: [*look, *a, *b, *c, report: {status: done}]}]
