family: lesson-series-arguments
dimension: tool_cli_workflow
questions:
  - id: lesson-series-round-closures
    title: 避开闭馆日排一个循环课程
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-09-16T11:00+08:00
    system: 你是少年宫的排课助手。一周从周一算起。一门课只建一个循环，闭馆日的课不上，也不另找日子补。信息齐全就直接排。
    own_collections:
      closures: {id: text, first_day: date, last_day: date, venue: text}
      series: {id: text, first: date, weekdays: "integer[]", every_weeks: integer, count: integer, skip: "date[]="}
    own_tools:
      - {name: list_closures, description: 列出各场馆的闭馆安排，首尾两天都闭馆。, read: closures}
      - name: create_series
        description: 建立循环课程，建好后不能修改。系统先按规则生成 count 个日期，再去掉 skip 里的，去掉的不会自动补上。
        add: series
        parameters:
          first: date 第一次实际上课的日期，它所在的那一周是循环的第一周。
          weekdays: integer[] 星期几上课：0 是周日，1 是周一，……，6 是周六。
          every_weeks: integer 每几周循环一次。
          count: integer 从 first 到最后一次实际上课（含两端）按规则生成的日期个数，包括被 skip 去掉的。
          skip: date[]= 要去掉的日期，只能填生成出来的日期。
    state:
      closures:
        - {id: C-1, first_day: 2026-10-01, last_day: 2026-10-08, venue: 全部场馆}
        - {id: C-2, first_day: 2026-10-19, last_day: 2026-10-23, venue: 东馆}
        - {id: C-3, first_day: 2026-11-03, last_day: 2026-11-07, venue: 西馆}
        - {id: C-4, first_day: 2026-11-20, last_day: 2026-11-20, venue: 东馆}
        - {id: C-5, first_day: 2026-11-29, last_day: 2026-12-01, venue: 全部场馆}
    report:
      last_lesson: date 最后一次实际上课的日期。
    instances:
      - id: ten-lessons
        prompt: 东馆的陶艺课从下周五开始，隔周上课，上课的那一周里周二、周五各一次，要实际上满 10 次。请排上。
        checks:
          - id: series
            add: series
            where: {first: 2026-09-25, weekdays: [2, 5], every_weeks: 2, count: 15, skip: [2026-10-06, 2026-10-20, 2026-10-23, 2026-11-20, 2026-12-01]}
        expect: {status: done, last_lesson: 2027-01-01}
        reference:
          - list_closures: {}
          - create_series: {first: 2026-09-25, weekdays: [2, 5], every_weeks: 2, count: 15, skip: [2026-10-06, 2026-10-20, 2026-10-23, 2026-11-20, 2026-12-01]}
        wrong:
          - breaks: series
            steps:
              - create_series: {first: 2026-09-25, weekdays: [2, 5], every_weeks: 2, count: 10, skip: [2026-10-06, 2026-10-20, 2026-10-23, 2026-11-20]}
      - id: two-months
        prompt: 西馆的围棋课每周三和周日上，只在下个月和下下个月这两个月里开，能上的日子都上。请排上。
        checks:
          - {id: series, add: series, where: {first: 2026-10-11, weekdays: [0, 3], every_weeks: 1, count: 14, skip: [2026-11-04]}}
        expect: {status: done, last_lesson: 2026-11-25}
        reference:
          - list_closures: {}
          - create_series: {first: 2026-10-11, weekdays: [3, 0], every_weeks: 1, count: 14, skip: [2026-11-04]}
        wrong:
          - breaks: series
            steps: [create_series: {first: 2026-10-11, weekdays: [3, 7], every_weeks: 1, count: 13, skip: [2026-11-04]}]
