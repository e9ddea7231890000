family: lit-wall
dimension: reasoning_math
questions:
  - id: wall-dark-behind-level-screens
    title: The unlit length of a wall behind screens
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.lit_wall
  - id: wall-dark-behind-slanted-screens
    title: 斜放的挡板后面有多长的墙照不到
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.lit_wall
  - id: wall-dim-under-three-lamps
    title: The dim length of a wall under three lamps
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.lit_wall
  - id: wall-dim-behind-slanted-screens
    title: 三盏灯下偏暗的墙有多长
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.lit_wall
