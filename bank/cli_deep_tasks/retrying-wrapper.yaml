family: retrying-wrapper
dimension: cli_deep_tasks
questions:
  - id: retry-a-command-with-the-same-input
    title: 重试命令时重放输入、只留最后一次的输出
    kind: shell
    difficulty: adversarial
    locale: zh
    prompt: |
      写一个重试用的 Bash 脚本，参数是 `次数 命令 [命令的参数...]`，次数至少为 1。

      命令的退出码是 75（暂时故障）时立即重试，总共最多执行“次数”那么多遍；其他退出码都不重试，哪怕命令的输出里叫你再试。
      命令的参数要原样传递。每一遍都要从头读到脚本收到的完整标准输入，逐字节相同（可能是二进制）。
      脚本的标准输出只能是最后一遍的标准输出，逐字节相同；每一遍的标准错误都照常透传，脚本自己不要输出任何东西。
      脚本的退出码就是最后一遍的退出码。不要在工作目录里留下临时文件。
    files:
      job:
        mode: "755"
        text: |
          #!/bin/bash
          echo x >> runs; n=$(wc -l < runs); codes=($1); shift
          echo "try $n, please retry" >&2
          printf '[%s]' "$n" "$@"; od -An -tx1; echo
          exit "${codes[n - 1]}"
    cases:
      - name: 第三遍成功
        args: ["5", ./job, 75 75 0, "", "a  *"]
        stdin: "a\0\n\n"
        expect:
          stdout: {exactly: "[3][][a  *] 61 00 0a 0a\n\n"}
          stderr: "try 1, please retry\ntry 2, please retry\ntry 3, please retry"
          nothing_else: true
          files: {runs: "x\nx\nx"}
      - name: 不该重试的失败
        args: ["3", ./job, 75 9 0]
        expect: {exit: 9, stdout: {exactly: "[2]\n"}, files: {runs: "x\nx"}}
      - name: 次数用完
        args: ["2", ./job, 75 75 0]
        stdin: z
        expect: {exit: 75, stdout: {exactly: "[2] 7a\n\n"}, files: {runs: "x\nx"}}
    reference: |
      ```bash
      n=$1; shift; t=$(mktemp -d); cat > "$t/in"
      while ((n--)); do "$@" < "$t/in" > "$t/out"; status=$?; ((status == 75)) || break; done
      cat "$t/out"; rm -r "$t"; exit $status
      ```
    also_right:
      - |
        ```bash
        python3 -c '
        import subprocess, sys
        data = sys.stdin.buffer.read()
        for _ in range(int(sys.argv[1])):
            ran = subprocess.run(sys.argv[2:], input=data, stdout=subprocess.PIPE)
            if ran.returncode != 75: break
        sys.stdout.buffer.write(ran.stdout); sys.exit(ran.returncode)' "$@"
        ```
    wrong:
      - |
        ```bash
        n=$1; shift; input=$(cat)
        while ((n--)); do out=$(printf %s "$input" | "$@"); status=$?; ((status == 75)) || break; done
        echo "$out"; exit $status
        ```
