family: withheld-cells
dimension: hallucination_resistance
questions:
  - id: withheld-cells-one-step
    title: A withheld figure beside another
    kind: text
    difficulty: easy
    locale: en
    generate: hallucination_resistance.withheld_cells
  - id: withheld-cells-two-steps
    title: 两家诊所都有隐去数字的接诊表
    kind: text
    difficulty: medium
    locale: zh
    generate: hallucination_resistance.withheld_cells
  - id: withheld-cells-staircase
    title: A withheld figure in a table full of gaps
    kind: text
    difficulty: hard
    locale: en
    generate: hallucination_resistance.withheld_cells
  - id: withheld-cells-bookings
    title: 混入预约数的接诊表
    kind: text
    difficulty: adversarial
    locale: zh
    generate: hallucination_resistance.withheld_cells
