family: inherited-defaults
dimension: hallucination_resistance
questions:
  - id: inherited-defaults-one-parent
    title: 删除重写之后的方法默认值
    kind: text
    difficulty: easy
    locale: zh
    generate: hallucination_resistance.inherited_defaults
  - id: inherited-defaults-changed-parent
    title: A default after a class changes its parent
    kind: text
    difficulty: medium
    locale: en
    generate: hallucination_resistance.inherited_defaults
  - id: inherited-defaults-long-line
    title: 多层继承与跨版本改动下的默认值
    kind: text
    difficulty: hard
    locale: zh
    generate: hallucination_resistance.inherited_defaults
  - id: inherited-defaults-future-notes
    title: A default among notes for later releases
    kind: text
    difficulty: adversarial
    locale: en
    generate: hallucination_resistance.inherited_defaults
