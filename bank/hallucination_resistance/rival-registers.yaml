family: rival-registers
dimension: hallucination_resistance
questions:
  - id: rival-registers-zone
    title: 三套资料里片区的报修分机
    kind: text
    difficulty: easy
    locale: zh
    generate: hallucination_resistance.rival_registers
  - id: rival-registers-room
    title: The extension for a room in three registers
    kind: text
    difficulty: medium
    locale: en
    generate: hallucination_resistance.rival_registers
  - id: rival-registers-sensor
    title: 从传感器查到班组分机
    kind: text
    difficulty: hard
    locale: zh
    generate: hallucination_resistance.rival_registers
  - id: rival-registers-unchecked
    title: The extension for a sensor when some entries are unchecked
    kind: text
    difficulty: adversarial
    locale: en
    generate: hallucination_resistance.rival_registers
