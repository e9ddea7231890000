family: looping-sequence
dimension: reasoning_math
questions:
  - id: far-term-of-a-looping-sequence
    title: 分奇偶递推的数列中很靠后的一项
    kind: text
    difficulty: easy
    locale: zh
    generate: reasoning_math.looping_sequence
  - id: long-sum-of-a-looping-sequence
    title: A long sum of a sequence with two rules
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.looping_sequence
  - id: long-sum-with-a-rule-by-place
    title: 递推规则随项号变化的数列求和
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.looping_sequence
  - id: long-sum-with-two-terms-of-memory
    title: A long sum of a sequence that remembers two terms
    kind: text
    difficulty: adversarial
    locale: en
    generate: reasoning_math.looping_sequence
