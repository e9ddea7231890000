family: gear-train
dimension: reasoning_math
questions:
  - id: gears-for-an-exact-ratio
    title: Four gears for an exact ratio
    kind: text
    difficulty: easy
    locale: en
    generate: reasoning_math.gear_train
  - id: gears-on-one-axis
    title: 输入输出同轴的四个齿轮
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.gear_train
  - id: gears-with-two-tooth-sizes
    title: Four gears on one axis with two sizes of tooth
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.gear_train
  - id: gears-with-an-idler
    title: 夹着一个惰轮的齿轮组
    kind: text
    difficulty: adversarial
    locale: zh
    generate: reasoning_math.gear_train
