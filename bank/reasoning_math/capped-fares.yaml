family: capped-fares
dimension: reasoning_math
questions:
  - id: fares-with-a-transfer-window
    title: Bus fares with a transfer window
    kind: text
    difficulty: easy
    locale: en
    generate: reasoning_math.capped_fares
  - id: fares-with-limited-transfers
    title: 限换乘次数的公交计费
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.capped_fares
  - id: fares-with-a-cap-on-locals
    title: Bus fares with a daily cap on one kind of bus
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.capped_fares
