family: weighbridge
dimension: data_extraction
questions:
  - id: weighbridge-morning
    title: 粮库上午的售粮净重
    kind: progressive
    chain: exam
    difficulty: easy
    locale: zh
    generate: data_extraction.weighbridge
  - id: weighbridge-borrowed-tares
    title: 沿用皮重的售粮净重
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: data_extraction.weighbridge
  - id: weighbridge-corrected
    title: 更正磅单后的售粮净重
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: data_extraction.weighbridge
  - id: weighbridge-heavy-scale
    title: 西磅偏重时的售粮净重
    kind: progressive
    chain: exam
    difficulty: hard
    locale: zh
    generate: data_extraction.weighbridge
