family: renumbered-clauses
dimension: data_extraction
questions:
  - id: renumbered-clauses-few
    title: Clauses after a few amendments
    kind: text
    difficulty: easy
    locale: en
    generate: data_extraction.renumbered_clauses
  - id: renumbered-clauses-many
    title: 反复重新编号的仓储合同
    kind: text
    difficulty: medium
    locale: zh
    generate: data_extraction.renumbered_clauses
  - id: renumbered-clauses-batched
    title: Clauses after amendments of several changes each
    kind: text
    difficulty: hard
    locale: en
    generate: data_extraction.renumbered_clauses
  - id: renumbered-clauses-unsigned
    title: 混有单方盖章协议的合同
    kind: text
    difficulty: adversarial
    locale: zh
    generate: data_extraction.renumbered_clauses
