family: patch-sequence
dimension: structured_output
questions:
  - id: queue-patch-inserts
    title: Job queues after inserts and removals
    kind: text
    difficulty: easy
    locale: en
    generate: structured_output.patch_sequence
  - id: queue-patch-moves
    title: 含移动和复制的 JSON 补丁
    kind: text
    difficulty: medium
    locale: zh
    generate: structured_output.patch_sequence
  - id: queue-patch-escaped-keys
    title: A long JSON patch with escaped keys
    kind: text
    difficulty: hard
    locale: en
    generate: structured_output.patch_sequence
  - id: queue-patch-rollbacks
    title: 会整份回滚的 JSON 补丁
    kind: text
    difficulty: adversarial
    locale: zh
    generate: structured_output.patch_sequence
