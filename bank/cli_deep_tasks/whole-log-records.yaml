family: whole-log-records
dimension: cli_deep_tasks
questions:
  - id: pick-whole-records-for-a-request
    title: 按请求号取出带堆栈的整条日志
    kind: shell
    difficulty: easy
    locale: zh
    prompt: |
      写一个 Bash 脚本，从标准输入的日志里取出某个请求的全部记录，按原顺序原样输出。第一个参数是请求号。

      以 `YYYY-MM-DD ` 形式的日期加空格开头的行是一条记录的首行；其后直到下一个首行之前的行（堆栈、空行等）都属于这条记录。
      第一个首行之前的内容不属于任何记录。首行按空格切分后，有一段恰好等于 `req=请求号`，这条记录才算该请求的。
      请求号可能含点号。一条都没有时不输出，退出码为 1。
    cases:
      - name: 多行记录和相似的请求号
        args: [a.1]
        stdin: |
          2025-04-01 ERROR req=a.1 下单失败
          Traceback:

            at 2025-04-01 pay()
          2025-04-01 INFO req=a.12 正常
          2025-04-01 INFO req=ax1 parent_req=a.1
            上游 req=a.1
          2025-04-02 WARN 重试 req=a.1
        expect: {stdout: "2025-04-01 ERROR req=a.1 下单失败\nTraceback:\n\n  at 2025-04-01 pay()\n2025-04-02 WARN 重试 req=a.1"}
      - name: 只出现在残留的开头
        args: [k7]
        stdin: "  cause req=k7\n2025-04-01 INFO req=k8\n"
        expect: {exit: 1, stdout: ""}
      - name: 续行以数字开头
        args: [k7]
        stdin: "2025-04-01 INFO req=k7\n2025 rows\n"
        expect: {stdout: "2025-04-01 INFO req=k7\n2025 rows"}
    reference: |
      ```bash
      awk -v id=" req=$1 " '/^[0-9]{4}-[0-9]{2}-[0-9]{2} / { on = index($0 " ", id) } on { print; found = 1 } END { exit !found }'
      ```
    also_right:
      - |
        ```bash
        status=1; on=
        while IFS= read -r line || [[ $line ]]; do
          if [[ $line =~ ^[0-9]{4}(-[0-9]{2}){2}\  ]]; then on=; [[ "$line " == *" req=$1 "* ]] && on=1; fi
          if [[ $on ]]; then printf '%s\n' "$line"; status=0; fi
        done
        exit $status
        ```
    wrong:
      - |
        ```bash
        awk -v id="req=$1" '/^[0-9]/ { on = $0 ~ id } on { print; found = 1 } END { exit !found }'
        ```
