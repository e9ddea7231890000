family: kiosk-settings-toml
dimension: structured_output
questions:
  - id: kiosk-settings-toml
    title: 自助机的 TOML 配置
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      请写一份 TOML 配置，只包含下列内容：
      顶层键 `name` 为字符串“东门 #2”；表 `printer` 中，`spool` 为字符串 C:\new\tickets，`timeout_s` 为一分半钟的秒数（整数），
      `colour` 为布尔值，表示不使用彩色打印。
    grader:
      type: structured
      format: toml
      checkpoints: true
      answer: |
        {"name": "东门 #2", "printer": {"spool": "C:\\new\\tickets", "timeout_s": 90, "colour": false}}
    reference: |
      ```toml
      name = "东门 #2"

      [printer]
      spool = 'C:\new\tickets'
      timeout_s = 90
      colour = false
      ```
    also_right:
      - |
        name = "东门 #2"

        [printer]
        spool = 'C:\new\tickets'
        timeout_s = 90
        colour = false
    wrong:
      - |
        ```toml
        name = "东门 #2"

        [printer]
        spool = "C:\new\tickets"
        timeout_s = 90
        colour = false
        ```
