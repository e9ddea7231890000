family: setting-commands
dimension: structured_output
questions:
  - id: host-settings-set
    title: Host settings as TOML from a log
    kind: text
    difficulty: easy
    locale: en
    generate: structured_output.setting_commands
  - id: host-settings-fill
    title: 按含补齐命令的日志还原 TOML
    kind: text
    difficulty: medium
    locale: zh
    generate: structured_output.setting_commands
  - id: host-settings-swap
    title: Host settings after many swaps
    kind: text
    difficulty: hard
    locale: en
    generate: structured_output.setting_commands
  - id: host-settings-undo
    title: 按含撤销命令的日志还原 TOML
    kind: text
    difficulty: adversarial
    locale: zh
    generate: structured_output.setting_commands
