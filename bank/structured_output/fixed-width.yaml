family: fixed-width
dimension: structured_output
questions:
  - id: till-records-plain
    title: 定长收银记录转 YAML
    kind: text
    difficulty: easy
    locale: zh
    generate: structured_output.fixed_width
  - id: till-records-signed
    title: Till records with signs in the last digit
    kind: text
    difficulty: medium
    locale: en
    generate: structured_output.fixed_width
  - id: till-records-two-layouts
    title: 两种布局混排的定长记录
    kind: text
    difficulty: hard
    locale: zh
    generate: structured_output.fixed_width
  - id: till-records-voided-voids
    title: Till records whose voids are voided
    kind: text
    difficulty: adversarial
    locale: en
    generate: structured_output.fixed_width
