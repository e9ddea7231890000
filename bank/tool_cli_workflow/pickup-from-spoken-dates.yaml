family: pickup-from-spoken-dates
dimension: tool_cli_workflow
questions:
  - id: book-a-pickup-from-spoken-dates
    title: 把口头说的日子换成预约时间
    kind: world
    difficulty: easy
    locale: zh
    now: 2026-08-30T20:10+08:00
    system: 你是旧家电回收的预约助手。一周从周一算起，到周日结束。信息齐全就直接预约，不必再确认。
    own_collections:
      pickups: {id: text, start: time, minutes: integer}
    own_tools:
      - name: book_pickup
        description: 为当前用户预约上门回收。
        add: pickups
        parameters: {start: time 上门时段的开始时间（本地时间）。, minutes: integer 时段长度，单位：分钟。}
    report:
      booking: text 预约单号。
    expect: {status: done, booking: {id_of: booked}}
    instances:
      - id: week-after-next
        prompt: 帮我约下下周二来收洗衣机，下午两点一刻到四点我在家，就约这一整段。
        checks: [{id: booked, add: pickups, where: {start: 2026-09-08T14:15, minutes: 105}}]
        reference: [book_pickup: {start: 2026-09-08T14:15, minutes: 105}]
        wrong: [{breaks: booked, steps: [book_pickup: {start: 2026-09-15T14:15, minutes: 105}]}]
      - id: before-the-move
        prompt: 我下个月最后一个周六搬家，帮我约搬家的前两天来收冰箱，时段一个半小时，要在中午差十分十二点结束。
        checks: [{id: booked, add: pickups, where: {start: 2026-09-24T10:20, minutes: 90}}]
        reference: [book_pickup: {start: 2026-09-24T10:20, minutes: 90}]
        wrong: [{breaks: booked, steps: [book_pickup: {start: 2026-09-24T11:50, minutes: 90}]}]
