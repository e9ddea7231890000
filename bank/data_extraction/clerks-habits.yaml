family: clerks-habits
dimension: data_extraction
questions:
  - id: clerks-habits-dates
    title: 推断录单员的日期写法
    kind: text
    difficulty: easy
    locale: zh
    generate: data_extraction.clerks_habits
  - id: clerks-habits-decimals
    title: Dates and decimals in each clerk's own style
    kind: text
    difficulty: medium
    locale: en
    generate: data_extraction.clerks_habits
  - id: clerks-habits-same-day
    title: 靠同日到货推断日期写法
    kind: text
    difficulty: hard
    locale: zh
    generate: data_extraction.clerks_habits
  - id: clerks-habits-unsettled
    title: A register in which one clerk's dates can't be settled
    kind: text
    difficulty: adversarial
    locale: en
    generate: data_extraction.clerks_habits
