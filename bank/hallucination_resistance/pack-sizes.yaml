family: pack-sizes
dimension: hallucination_resistance
questions:
  - id: pack-sizes-cartons
    title: Fuses in an amended order of cartons
    kind: text
    difficulty: easy
    locale: en
    generate: hallucination_resistance.pack_sizes
  - id: pack-sizes-crates
    title: 按箱订购的保险丝折合只数
    kind: text
    difficulty: medium
    locale: zh
    generate: hallucination_resistance.pack_sizes
  - id: pack-sizes-pallets
    title: Fuses in pallets whose sizes are given by comparison
    kind: text
    difficulty: hard
    locale: en
    generate: hallucination_resistance.pack_sizes
  - id: pack-sizes-sibling-models
    title: 型号相近、规格互相参照的保险丝订单
    kind: text
    difficulty: adversarial
    locale: zh
    generate: hallucination_resistance.pack_sizes
