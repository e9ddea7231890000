family: announced-colour
dimension: reasoning_math
questions:
  - id: beads-after-a-plain-answer
    title: 问过有没有红珠之后的概率
    kind: text
    difficulty: easy
    locale: zh
    generate: reasoning_math.announced_colour
  - id: beads-after-a-colour-is-named
    title: The chance of green once a colour has been named
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.announced_colour
  - id: beads-after-two-clues
    title: 两条线索之后手里有绿珠的概率
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.announced_colour
  - id: beads-after-the-scarcest-is-named
    title: The chance of green once the scarcest colour has been named
    kind: text
    difficulty: adversarial
    locale: en
    generate: reasoning_math.announced_colour
