family: pump-selection
dimension: reasoning_math
questions:
  - id: three-pumps-for-an-exact-time
    title: 选三台泵恰好按时注满
    kind: text
    difficulty: easy
    locale: zh
    generate: reasoning_math.pump_selection
  - id: four-pumps-with-a-matched-pair
    title: Four pumps, one half as fast as another
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.pump_selection
  - id: five-pumps-for-an-exact-time
    title: 选五台泵恰好按时注满
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.pump_selection
  - id: three-pumps-against-a-fourth
    title: Three pumps that fill while a fourth empties
    kind: text
    difficulty: adversarial
    locale: en
    generate: reasoning_math.pump_selection
