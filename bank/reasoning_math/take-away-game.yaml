family: take-away-game
dimension: reasoning_math
questions:
  - id: stones-with-forbidden-piles
    title: 不许留下某些数目的取石子游戏
    kind: text
    difficulty: easy
    locale: zh
    generate: reasoning_math.take_away_game
  - id: counters-without-copying
    title: A take-away game in which a move can't be copied
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.take_away_game
  - id: stones-without-copying-far-out
    title: 不许跟着拿的取石子游戏：几百颗时的必败局
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.take_away_game
  - id: counters-where-being-stuck-wins
    title: A take-away game that the stuck player wins
    kind: text
    difficulty: adversarial
    locale: en
    generate: reasoning_math.take_away_game
