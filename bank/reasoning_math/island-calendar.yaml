family: island-calendar
dimension: reasoning_math
questions:
  - id: island-calendar-days-between
    title: 岛历：两个日期相隔几天
    kind: progressive
    chain: exam
    difficulty: easy
    locale: zh
    generate: reasoning_math.island_calendar
  - id: island-calendar-date-much-later
    title: 岛历：几千天之后的日期
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: reasoning_math.island_calendar
  - id: island-calendar-day-of-the-round
    title: 岛历：不入轮的闰日
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: reasoning_math.island_calendar
  - id: island-calendar-market-days
    title: 岛历：逢集的日子
    kind: progressive
    chain: exam
    difficulty: hard
    locale: zh
    generate: reasoning_math.island_calendar
