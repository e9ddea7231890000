family: anchor-expansion
dimension: structured_output
questions:
  - id: anchors-single-merge
    title: Writing out single YAML merges
    kind: text
    difficulty: easy
    locale: en
    generate: structured_output.anchor_expansion
  - id: anchors-two-sources
    title: 展开双来源的 YAML 合并键
    kind: text
    difficulty: medium
    locale: zh
    generate: structured_output.anchor_expansion
  - id: anchors-long-chain
    title: Writing out a long chain of YAML merges
    kind: text
    difficulty: hard
    locale: en
    generate: structured_output.anchor_expansion
  - id: anchors-set-again
    title: 展开被重复定义的 YAML 锚点
    kind: text
    difficulty: adversarial
    locale: zh
    generate: structured_output.anchor_expansion
