family: ledger-two-slips
dimension: reasoning_math
questions:
  - id: ledger-missed-and-swapped-rows
    title: 从合计数倒查两处录入错误
    kind: text
    difficulty: medium
    locale: zh
    answer_line: true
    prompt: |
      下面是一张进货单的正确内容，每行金额等于数量乘以单价。

      | 行 | 数量 | 单价（元） |
      |---|---|---|
      | A | 7 | 38 |
      | B | 12 | 27 |
      | C | 5 | 94 |
      | D | 9 | 61 |
      | E | 14 | 35 |
      | F | 6 | 72 |
      | G | 11 | 49 |
      | H | 8 | 53 |

      出纳把它录入电脑时恰好犯了两个错：有一行整行漏录；另有一行把单价的十位和个位写反了，数量没有错。其余各行都正确，电脑算出的合计是 2734 元。

      漏录的是哪一行，单价写反的又是哪一行？先写漏录行的字母，再写单价写反行的字母，中间用半角连字符“-”连接。

      请把回复的最后一行写成 `ANSWER: <漏录行-写反行>`。
    grader:
      type: exact
      answer: "E-F"
    reference: |
      正确合计是 3494 元，录入结果少了 760 元。
      A 到 H 各行单价写反，合计分别变动 +315、+540、-225、-405、+252、-270、+495、-144 元。
      逐一检验，只有漏掉 E 行（490 元）并把 F 行写反（少 270 元）恰好少 760 元。
      ANSWER: E-F
    wrong:
      - |
        差额 760 = 270 + 490，涉及 F、E 两行。
        ANSWER: F-E
