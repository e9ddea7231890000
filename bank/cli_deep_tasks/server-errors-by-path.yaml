family: server-errors-by-path
dimension: cli_deep_tasks
questions:
  - id: count-server-errors-by-path
    title: 按路径统计服务端错误
    kind: shell
    difficulty: easy
    locale: zh
    prompt: |
      写一个 Bash 脚本，从标准输入读取访问日志。每行有四列，用一个空格分隔：方法、URL、状态码、耗时（毫秒），例如：

          GET /cart?user=7 502 310

      只统计状态码在 500 到 599 之间的请求，按路径汇总；URL 中从第一个 `?` 起的部分不属于路径。
      每个路径输出一行“次数 路径”，中间一个空格，行首不留空格。次数多的排在前面，次数相同的按路径的字节序从小到大排。
      没有这样的请求时什么都不输出。
    cases:
      - name: 普通日志
        stdin: |
          GET /cart?user=7 502 310
          GET /home 200 503
          POST /pay 500 1200
          GET /cart 503 88
          GET /item/500 404 12
          GET /Zone?a=1?b=2 599 40
          GET /about 504 9000
        expect:
          stdout: |
            2 /cart
            1 /Zone
            1 /about
            1 /pay
      - name: 两位数的次数，末行没有换行
        stdin: "GET /b 500 1\nGET /b 500 1\nGET /a 500 1\nGET /a 500 1\nGET /a 500 1\nGET /a 500 1\nGET /a 500 1\nGET /a 500 1\nGET /a 500 1\nGET /a 500 1\nGET /a 500 1\nGET /a 500 1"
        expect: {stdout: "10 /a\n2 /b"}
      - name: 没有错误
        stdin: "GET /home 200 500\n"
        expect: {stdout: ""}
    reference: |
      ```bash
      awk '$3 >= 500 && $3 <= 599 { sub(/\?.*/, "", $2); n[$2]++ } END { for (p in n) print n[p], p }' |
        LC_ALL=C sort -k1,1nr -k2,2
      ```
    also_right:
      - |
        ```bash
        export LC_ALL=C
        grep -E '^[^ ]+ [^ ]+ 5[0-9]{2} ' | cut -d' ' -f2 | cut -d'?' -f1 | sort | uniq -c | sort -snr | sed 's/^ *//'
        ```
    wrong:
      - |
        ```bash
        grep -E ' 5[0-9]{2}\b' | cut -d' ' -f2 | cut -d'?' -f1 | sort | uniq -c | sort -snr | sed 's/^ *//'
        ```
      - |
        ```bash
        awk '$3 ~ /^5/ { sub(/\?.*/, "", $2); n[$2]++ } END { for (p in n) print n[p], p }' | sort -nr
        ```
