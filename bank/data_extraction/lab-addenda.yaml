family: lab-addenda
dimension: data_extraction
questions:
  - id: lab-addenda-typo
    title: Latest results in a small laboratory folder
    kind: text
    difficulty: easy
    locale: en
    generate: data_extraction.lab_addenda
  - id: lab-addenda-haemolysis
    title: 有溶血标本的检验报告夹
    kind: text
    difficulty: medium
    locale: zh
    generate: data_extraction.lab_addenda
  - id: lab-addenda-mislabelled
    title: Latest results after mislabelled samples
    kind: text
    difficulty: hard
    locale: en
    generate: data_extraction.lab_addenda
  - id: lab-addenda-cancelled
    title: 补充报告又被作废的检验结果
    kind: text
    difficulty: adversarial
    locale: zh
    generate: data_extraction.lab_addenda
