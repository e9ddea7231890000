family: json-patch
dimension: tool_cli_workflow
questions:
  - id: patch-with-shifting-indexes
    title: 下标会移动的 JSON Patch
    kind: text
    difficulty: easy
    locale: zh
    generate: tool_cli_workflow.json_patch
  - id: patch-with-moves-and-copies
    title: A JSON Patch with moves and copies
    kind: text
    difficulty: medium
    locale: en
    generate: tool_cli_workflow.json_patch
  - id: patch-requests-that-fail-whole
    title: 整体生效或整体失败的几个 PATCH 请求
    kind: text
    difficulty: hard
    locale: zh
    generate: tool_cli_workflow.json_patch
