family: firewall-first-match
dimension: tool_cli_workflow
questions:
  - id: connections-the-firewall-allows
    title: 防火墙会放行哪些连接
    kind: text
    difficulty: medium
    locale: zh
    answer_line: true
    prompt: |
      防火墙按序号从小到大检查规则，第一条匹配的规则生效；都不匹配则拒绝。端口范围包含两端，any 表示任意协议。

      序号 | 动作 | 协议 | 来源 | 目的端口
      1 | 拒绝 | tcp | 10.8.20.0/22 | 22-22
      2 | 放行 | tcp | 10.8.16.0/20 | 20-443
      3 | 拒绝 | any | 10.8.0.0/18 | 1-1023
      4 | 放行 | udp | 10.8.0.0/16 | 53-53
      5 | 拒绝 | tcp | 10.8.64.128/26 | 8000-8999
      6 | 放行 | tcp | 10.8.64.0/23 | 443-8080

      每个选项依次给出协议、来源地址和目的端口。哪些连接会被放行？

      A. tcp 10.8.23.250 22
      B. tcp 10.8.24.1 22
      C. udp 10.8.63.9 53
      D. udp 10.8.64.130 53
      E. tcp 10.8.64.191 8080
      F. tcp 10.8.32.4 443
      G. tcp 10.8.64.192 8080
      H. tcp 10.8.66.1 443
      I. tcp 10.8.21.7 80

      选出全部符合的选项，多选、少选都不得分。
      请把回复的最后一行写成 `ANSWER: <选项字母，用逗号分隔>`。
    grader:
      type: choice
      answer: "B,D,G,I"
    reference: |
      /22 覆盖第三段 20 到 23，/20 覆盖 16 到 31，/18 覆盖 0 到 63，/23 覆盖 64 和 65；/26 覆盖末段 128 到 191。
      ANSWER: B,D,G,I
    wrong:
      - |
        只要有一条放行规则匹配就放行。
        ANSWER: A,B,C,D,E,G,I
