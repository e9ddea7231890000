family: git-three-trees
dimension: tool_cli_workflow
questions:
  - id: git-index-and-reset-contents
    title: 一串 Git 命令之后提交了什么
    kind: text
    difficulty: medium
    locale: zh
    answer_line: true
    prompt: |
      在一个刚用 `git init` 建好的空仓库里（Git 2.39，已配置用户名和邮箱，其余均为默认设置），用 POSIX shell 依次执行：

      ```sh
      echo 11 > a; echo 12 > b; echo 13 > c; echo 14 > d
      git add a b c
      git commit -m one
      echo 21 > a; echo 22 > b; echo 23 > c; echo 24 > d
      git commit -am two
      echo 31 > a; echo 32 > b; echo 33 > c; echo 34 > d
      git add a d
      git reset --soft HEAD~1
      git restore --staged c
      git restore b
      echo 41 > a; echo 44 > d
      git commit -m three
      echo 53 > c
      git add c
      git commit --amend -m four d
      ```

      全部执行完以后，HEAD 指向的提交里，文件 a、b、c、d 的内容各是什么？按 a、b、c、d 的顺序写出四个数，用半角连字符“-”连接，不加空格。

      请把回复的最后一行写成 `ANSWER: <a的内容-b的内容-c的内容-d的内容>`。
    grader:
      type: exact
      answer: "31-22-13-44"
    reference: |
      软重置不动暂存区，此时暂存区是 31、22、23、34。restore --staged 把 c 恢复成提交 one 里的 13，所以 three 是 31、22、13、34。
      最后的 amend 指定了路径 d，只取工作区里 d 的内容 44，已暂存的 c 不会进入这次提交。
      ANSWER: 31-22-13-44
    wrong:
      - |
        amend 会把已暂存的 c 和命令里指定的 d 一起提交。
        ANSWER: 31-22-53-44
