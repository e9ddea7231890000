family: clause-renumbering
dimension: structured_output
questions:
  - id: house-rules-two-amendments
    title: House rules as XML after two amendments
    kind: text
    difficulty: easy
    locale: en
    generate: structured_output.clause_renumbering
  - id: house-rules-references
    title: 带交叉引用的公约提纲转 XML
    kind: text
    difficulty: medium
    locale: zh
    generate: structured_output.clause_renumbering
  - id: house-rules-nine-amendments
    title: House rules renumbered nine times
    kind: text
    difficulty: hard
    locale: en
    generate: structured_output.clause_renumbering
  - id: house-rules-original-numbers
    title: 按原编号修订的公约提纲
    kind: text
    difficulty: adversarial
    locale: zh
    generate: structured_output.clause_renumbering
