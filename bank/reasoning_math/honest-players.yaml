family: honest-players
dimension: reasoning_math
questions:
  - id: who-is-honest-of-eight
    title: Which of eight players are honest
    kind: text
    difficulty: easy
    locale: en
    generate: reasoning_math.honest_players
  - id: who-is-honest-counting-themselves
    title: 九名玩家里谁是好人
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.honest_players
  - id: who-is-honest-of-twelve
    title: Which of twelve players are honest
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.honest_players
  - id: who-is-honest-with-half-truths
    title: 卧底也会说半句真话
    kind: text
    difficulty: adversarial
    locale: zh
    generate: reasoning_math.honest_players
