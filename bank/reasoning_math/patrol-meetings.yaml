family: patrol-meetings
dimension: reasoning_math
questions:
  - id: carts-meeting-on-a-slope
    title: When two carts on a slope meet again
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.patrol_meetings
  - id: carts-meeting-with-rests
    title: 到头要停留的两辆巡检车何时相遇
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.patrol_meetings
  - id: carts-meeting-days-later
    title: A much later meeting of two carts on a slope
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.patrol_meetings
  - id: carts-meeting-with-rests-days-later
    title: 两辆巡检车很久以后的一次相遇
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.patrol_meetings
