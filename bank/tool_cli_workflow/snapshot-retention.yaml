family: snapshot-retention
dimension: tool_cli_workflow
questions:
  - id: snapshots-kept-by-day
    title: 按天保留会留下哪些快照
    kind: text
    difficulty: easy
    locale: zh
    generate: tool_cli_workflow.backup_retention
  - id: snapshots-kept-by-day-and-week
    title: Which snapshots daily and weekly rules keep
    kind: text
    difficulty: medium
    locale: en
    generate: tool_cli_workflow.backup_retention
  - id: snapshots-kept-without-double-counting
    title: 规则不重复计数时会留下哪些快照
    kind: text
    difficulty: hard
    locale: zh
    generate: tool_cli_workflow.backup_retention
  - id: snapshots-kept-in-another-zone
    title: Which snapshots are kept when days are counted in another zone
    kind: text
    difficulty: adversarial
    locale: en
    generate: tool_cli_workflow.backup_retention
