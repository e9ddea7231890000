family: path-permission-classes
dimension: tool_cli_workflow
questions:
  - id: who-can-read-the-budget
    title: 哪些账号能读到这个文件
    kind: text
    difficulty: medium
    locale: zh
    answer_line: true
    prompt: |
      一台 Linux 服务器上只使用传统的属主、属组、其他人权限，没有 ACL，也没有 SELinux。根目录对所有人可进入。

      路径 | 权限 | 属主 | 属组
      /data | drwx--x--- | root | staff
      /data/q3 | drw-r----x | lin | intern
      /data/q3/budget.txt | --w-r----- | chen | audit

      下面每个选项是一个普通账号，括号里是它所属的全部用户组。不修改任何权限，直接执行 `cat /data/q3/budget.txt`，哪些账号能读到内容？

      A. lin（staff、audit）
      B. he（staff、audit）
      C. chen（staff、audit）
      D. wu（audit、dev）
      E. xu（staff、audit、intern）
      F. gao（staff、dev）
      G. ma（dev、audit、staff）
      H. tang（audit、ops、staff）

      选出全部符合的选项，多选、少选都不得分。
      请把回复的最后一行写成 `ANSWER: <选项字母，用逗号分隔>`。
    grader:
      type: choice
      answer: "B,G,H"
    reference: |
      每一级只看最先匹配的那一类权限。进入 /data 要属于 staff；lin 和 intern 组成员进不了 q3；文件只有属主以外的 audit 组成员可读。
      ANSWER: B,G,H
    wrong:
      - |
        属主没有的权限可以从属组或其他人那里得到。
        ANSWER: A,B,C,E,G,H
