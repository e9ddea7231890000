family: revision-ranges
dimension: tool_cli_workflow
questions:
  - id: commits-in-a-two-dot-range
    title: Which commits a two-dot range lists
    kind: text
    difficulty: easy
    locale: en
    generate: tool_cli_workflow.revision_ranges
  - id: commits-in-a-three-dot-range
    title: 三点范围会列出哪些提交
    kind: text
    difficulty: medium
    locale: zh
    generate: tool_cli_workflow.revision_ranges
  - id: commits-on-an-ancestry-path
    title: Which commits lie on an ancestry path
    kind: text
    difficulty: hard
    locale: en
    generate: tool_cli_workflow.revision_ranges
