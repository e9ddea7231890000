family: bouncing-token
dimension: reasoning_math
questions:
  - id: bouncing-token-after-two-throws
    title: 会反弹的棋子：两步之后在哪里
    kind: progressive
    chain: exam
    difficulty: easy
    locale: zh
    generate: reasoning_math.bouncing_token
  - id: bouncing-token-finishing-soon
    title: 会反弹的棋子：几步之内到终点
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: reasoning_math.bouncing_token
  - id: bouncing-token-expected-throws
    title: 会反弹的棋子：平均要走几步
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: reasoning_math.bouncing_token
  - id: bouncing-token-with-a-choice-of-coin
    title: 会反弹的棋子：可以改掷硬币时的最优策略
    kind: progressive
    chain: exam
    difficulty: hard
    locale: zh
    generate: reasoning_math.bouncing_token
