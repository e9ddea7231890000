family: restart-order-rules
dimension: tool_cli_workflow
questions:
  - id: restart-order-for-eight-services
    title: 排出八个服务的重启顺序
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      要逐个重启八个服务：api、auth、cache、db、mail、queue、web、worker，每个恰好一次。运维手册规定：

      1. db 在 auth 之前，auth 在 api 之前，api 在 web 之前。
      2. cache 和 mail 都在 api 之前。
      3. queue 在 worker 和 mail 之前。
      4. db 在 worker 之前，并且两者之间恰好隔着三个服务。
      5. 以下每一对都不能紧挨着重启：cache 和 db；mail 和 queue；api 和 web。

      命令的格式是 `svc restart 服务1 服务2 …`，服务名用空格分隔，按书写顺序重启。请写出一条符合全部规定的命令；符合的顺序不止一种，写出任意一种即可。

      回复只写这一行，不要任何解释；可以放在代码块里。
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:svc +restart +cache +queue +db +(?:auth +mail|mail +auth) +api +worker +web)[\s`]*'
      full_match: true
      example: &example |-
        svc restart cache queue db auth mail api worker web
    reference: *example
    also_right:
      - |
        ```
        svc restart cache queue db mail auth api worker web
        ```
    wrong:
      - |
        svc restart queue cache db auth mail api worker web
      - |
        svc restart db queue cache auth worker mail api web
