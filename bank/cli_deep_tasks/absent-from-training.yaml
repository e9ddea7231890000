family: absent-from-training
dimension: cli_deep_tasks
questions:
  - id: list-staff-who-did-not-sign-in
    title: 对照名册找出没签到的人
    kind: shell
    difficulty: easy
    locale: zh
    prompt: |
      写一个 Bash 脚本，找出没来参加培训的人。工作目录下有两个文件，都可能是 CRLF 换行，末行也可能没有换行：

      - `名册.csv`：第一行是表头，之后每行是“工号,姓名”，字段里没有逗号和引号，工号不重复，姓名可能重复。
      - `签到.txt`：每行一个手工输入的工号，前后可能有空格，字母大小写随意，可能重复，也可能不在名册里。它可能是空文件。

      按名册的顺序，每个没签到的人输出一行“工号 姓名”（中间一个空格，LF 换行），工号照名册的写法。
    files:
      名册.csv: "工号,姓名\r\nA12,王芳\r\nA1,李强\r\nB7,王芳\r\nA120,赵敏"
    cases:
      - name: 工号互为前缀
        files: {签到.txt: " a12 \r\nZ9\r\nA12\r\n"}
        expect: {stdout: "A1 李强\nB7 王芳\nA120 赵敏"}
      - name: 没人签到
        files: {签到.txt: ""}
        expect: {stdout: "A12 王芳\nA1 李强\nB7 王芳\nA120 赵敏"}
      - name: 末行没有换行
        files: {签到.txt: "A120\nb7\nA1"}
        expect: {stdout: A12 王芳}
    reference: |
      ```bash
      awk -F, '{ sub(/\r$/, "") } FILENAME == ARGV[1] { gsub(/ /, ""); came[toupper($0)]; next }
        FNR > 1 && !(toupper($1) in came) { print $1, $2 }' 签到.txt 名册.csv
      ```
    also_right:
      - |
        ```bash
        tail -n +2 名册.csv | tr -d '\r' | while IFS=, read -r id name || [ -n "$id" ]; do
          grep -qixF "$id" <(tr -d ' \r' < 签到.txt) || echo "$id $name"
        done
        ```
    wrong:
      - |
        ```bash
        awk -F, '{ sub(/\r$/, "") } NR == FNR { gsub(/ /, ""); came[toupper($0)]; next }
          FNR > 1 && !(toupper($1) in came) { print $1, $2 }' 签到.txt 名册.csv
        ```
