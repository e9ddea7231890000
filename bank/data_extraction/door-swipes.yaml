family: door-swipes
dimension: data_extraction
questions:
  - id: door-swipes-monday
    title: 门禁记录里周一的在岗时间
    kind: progressive
    chain: exam
    difficulty: easy
    locale: zh
    generate: data_extraction.door_swipes
  - id: door-swipes-claims
    title: 计入补卡单的在岗时间
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: data_extraction.door_swipes
  - id: door-swipes-borrowed-cards
    title: 拿错卡之后的在岗时间
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    generate: data_extraction.door_swipes
  - id: door-swipes-fast-clock
    title: 门禁机走快之后的在岗时间
    kind: progressive
    chain: exam
    difficulty: hard
    locale: zh
    generate: data_extraction.door_swipes
