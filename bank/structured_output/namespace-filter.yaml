family: namespace-filter
dimension: structured_output
questions:
  - id: packing-list-default-namespace
    title: 按默认命名空间筛选装箱单
    kind: text
    difficulty: easy
    locale: zh
    generate: structured_output.namespace_filter
  - id: packing-list-rebound-prefixes
    title: A packing list with rebound prefixes
    kind: text
    difficulty: medium
    locale: en
    generate: structured_output.namespace_filter
  - id: packing-list-attribute-namespaces
    title: 元素与属性的命名空间筛选
    kind: text
    difficulty: hard
    locale: zh
    generate: structured_output.namespace_filter
  - id: packing-list-lookalike-namespaces
    title: A packing list with lookalike namespaces
    kind: text
    difficulty: adversarial
    locale: en
    generate: structured_output.namespace_filter
