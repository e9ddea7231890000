family: ranked-ballots
dimension: reasoning_math
questions:
  - id: ranked-vote-first-transfer
    title: 排序投票：第一次转票
    kind: progressive
    chain: exam
    difficulty: easy
    locale: zh
    generate: reasoning_math.ranked_ballots
  - id: ranked-vote-final-round
    title: 排序投票：最后一轮
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: reasoning_math.ranked_ballots
  - id: ranked-vote-after-a-withdrawal
    title: 排序投票：有方案撤回之后
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: reasoning_math.ranked_ballots
  - id: ranked-vote-fewest-late-ballots
    title: 排序投票：最少补几张票能翻盘
    kind: progressive
    chain: exam
    difficulty: hard
    locale: zh
    generate: reasoning_math.ranked_ballots
