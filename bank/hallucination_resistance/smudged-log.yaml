family: smudged-log
dimension: hallucination_resistance
questions:
  - id: smudged-log-short-day
    title: 字迹不清的记录里种子袋的去向
    kind: text
    difficulty: easy
    locale: zh
    generate: hallucination_resistance.smudged_log
  - id: smudged-log-double-entries
    title: A seed packet in a log with double entries
    kind: text
    difficulty: medium
    locale: en
    generate: hallucination_resistance.smudged_log
  - id: smudged-log-busy-day
    title: 反复倒箱之后种子袋的去向
    kind: text
    difficulty: hard
    locale: zh
    generate: hallucination_resistance.smudged_log
  - id: smudged-log-false-alarms
    title: A seed packet among many fires and smudges
    kind: text
    difficulty: adversarial
    locale: en
    generate: hallucination_resistance.smudged_log
