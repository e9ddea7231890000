family: table-merge
dimension: structured_output
questions:
  - id: talk-list-separate-edits
    title: Merging separate edits into a Markdown table
    kind: text
    difficulty: easy
    locale: en
    generate: structured_output.table_merge
  - id: talk-list-conflicts
    title: 有冲突的讲座安排合并
    kind: text
    difficulty: medium
    locale: zh
    generate: structured_output.table_merge
  - id: talk-list-deletions
    title: Merging talk lists with deletions
    kind: text
    difficulty: hard
    locale: en
    generate: structured_output.table_merge
  - id: talk-list-frozen-rows
    title: 冲突时整行冻结的表格合并
    kind: text
    difficulty: adversarial
    locale: zh
    generate: structured_output.table_merge
