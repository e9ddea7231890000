family: skipped-numbers
dimension: reasoning_math
questions:
  - id: lockers-between-two-numbers
    title: 跳号的储物柜有多少个
    kind: text
    difficulty: easy
    locale: zh
    generate: reasoning_math.skipped_numbers
  - id: ticket-after-skipped-blocks
    title: A ticket's number when a digit and a pair are skipped
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.skipped_numbers
  - id: locker-after-three-skipping-rules
    title: 三条跳号规则下的柜号
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.skipped_numbers
  - id: ticket-when-a-lone-digit-is-skipped
    title: A ticket's number when only a lone digit is skipped
    kind: text
    difficulty: adversarial
    locale: en
    generate: reasoning_math.skipped_numbers
