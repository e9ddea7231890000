family: footnoted-table
dimension: data_extraction
questions:
  - id: footnoted-table-units
    title: Crates and gaps in a sales table
    kind: text
    difficulty: easy
    locale: en
    generate: data_extraction.footnoted_table
  - id: footnoted-table-running-totals
    title: 把累计数还原为当季销量
    kind: text
    difficulty: medium
    locale: zh
    generate: data_extraction.footnoted_table
  - id: footnoted-table-misbookings
    title: Sales behind quotas and misbooked trays
    kind: text
    difficulty: hard
    locale: en
    generate: data_extraction.footnoted_table
  - id: footnoted-table-errata
    title: 带两年勘误的苗圃年报
    kind: text
    difficulty: adversarial
    locale: zh
    generate: data_extraction.footnoted_table
