family: version-resolution
dimension: tool_cli_workflow
questions:
  - id: versions-under-shared-ranges
    title: Which versions a resolver installs
    kind: text
    difficulty: medium
    locale: en
    generate: tool_cli_workflow.version_resolution
  - id: versions-after-backtracking
    title: 需要回溯的依赖解析
    kind: text
    difficulty: hard
    locale: zh
    generate: tool_cli_workflow.version_resolution
  - id: versions-before-one-point-zero
    title: 含 0.x 版本的依赖解析
    kind: text
    difficulty: medium
    locale: zh
    generate: tool_cli_workflow.version_resolution
