family: chmod-shared-folder
dimension: tool_cli_workflow
questions:
  - id: octal-mode-for-a-shared-folder
    title: 给共享目录设置权限
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      当前目录下有一个名为 share 的目录，现在的权限是 0777。请写一条 Linux 的 chmod 命令，把它改成：

      - 属主可以读、写、进入；
      - 属组可以列出内容、进入，但不能写；
      - 其他人只能进入，不能列出内容，也不能写；
      - 设置 setgid 位，不设置 setuid 位和粘滞位。

      权限用八进制数字表示，目录用相对路径，不带任何选项，不加 sudo。

      回复只写这一行，不要任何解释；可以放在代码块里。
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:chmod +0*2751 +(["'']?)(?:\./)?share/?\1)[\s`]*'
      full_match: true
      example: &example |-
        chmod 2751 share
    reference: *example
    also_right:
      - |
        chmod 02751 ./share/
      - |
        ```
        chmod 2751 'share'
        ```
    wrong:
      - |
        chmod 751 share
      - |
        chmod 4751 share
      - |
        chmod 2754 share
