family: subtitle-shift
dimension: cli_deep_tasks
questions:
  - id: shift-subtitles-and-renumber
    title: 整体平移字幕时间并重新编号
    kind: shell
    difficulty: medium
    locale: zh
    prompt: |
      写一个 Bash 脚本，从标准输入读 SRT 字幕，把所有时间加上第一个参数给出的毫秒数（可为负），写到标准输出。

      每条字幕依次是：序号行、时间行（`00:01:02,300 --> 00:01:04,000`）、一行或多行正文；条与条之间有一个或多个空行。
      输入可能是 CRLF。正文原样保留，哪怕它是纯数字或长得像时间行。

      平移后结束时间小于等于 0 的整条丢弃；只有开始时间小于 0 的，开始时间记为 0。留下的从 1 起重新编号。
      输出用 LF 换行，每条（包括最后一条）后面恰好跟一个空行；一条不剩时不输出。
    cases:
      - name: 进位和像时间的正文
        args: ["1500"]
        stdin: "7\n00:59:58,900 --> 01:00:08,090\n2024\n00:00:01,000 --> 00:00:02,000\n"
        expect: {stdout: {exactly: "1\n01:00:00,400 --> 01:00:09,590\n2024\n00:00:01,000 --> 00:00:02,000\n\n"}}
      - name: 提前，CRLF
        args: ["-2000"]
        stdin: "1\r\n00:00:01,000 --> 00:00:02,000\r\n片头\r\n\r\n\r\n2\r\n00:00:01,500 --> 00:00:09,008\r\n你好\r\n\r\n3\r\n00:01:00,000 --> 00:01:03,000\r\n再见"
        expect: {stdout: {exactly: "1\n00:00:00,000 --> 00:00:07,008\n你好\n\n2\n00:00:58,000 --> 00:01:01,000\n再见\n\n"}}
      - {name: 空输入, args: ["5"], expect: {stdout: {exactly: ""}}}
    reference: |
      ```bash
      tr -d '\r' | awk -v d="$1" -v RS= -F '\n' '
        function show(t) { return sprintf("%02d:%02d:%02d,%03d", t / 3600000, t / 60000 % 60, t / 1000 % 60, t % 1000) }
        function ms(i) { return ((p[i] * 60 + p[i + 1]) * 60 + p[i + 2]) * 1000 + p[i + 3] + d }
        { split($2, p, /[^0-9]+/); if (ms(5) <= 0) next
          print ++n; print show(ms(1) < 0 ? 0 : ms(1)) " --> " show(ms(5))
          for (i = 3; i <= NF; i++) print $i; print "" }'
      ```
    also_right:
      - |
        ```bash
        python3 -c '
        import re, sys
        from datetime import datetime as D, timedelta
        zero, n = D(1900, 1, 1), 0
        for block in filter(None, re.split("\n\n+", sys.stdin.read().replace("\r", "").strip("\n"))):
            _, times, text = block.split("\n", 2)
            ts = [max(zero, D.strptime(t, "%H:%M:%S,%f") + timedelta(milliseconds=int(sys.argv[1]))) for t in times.split(" --> ")]
            if ts[1] > zero:
                n += 1
                print(n, " --> ".join(f"{t:%H:%M:%S,%f}"[:-3] for t in ts), text, "", sep="\n")' "$1"
        ```
    wrong:
      - |
        ```bash
        tr -d '\r' | awk -v d="$1" '
          function show(i, t) { t = ((p[i] * 60 + p[i + 1]) * 60 + p[i + 2]) * 1000 + p[i + 3] + d; if (t < 0) t = 0
            return sprintf("%02d:%02d:%02d,%03d", t / 3600000, t / 60000 % 60, t / 1000 % 60, t % 1000) }
          /^[0-9]+$/ { $0 = ++n } /-->/ { split($0, p, /[^0-9]+/); $0 = show(1) " --> " show(5) } 1'
        ```
