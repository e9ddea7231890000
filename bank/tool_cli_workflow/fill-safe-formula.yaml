family: fill-safe-formula
dimension: tool_cli_workflow
questions:
  - id: formula-that-survives-filling
    title: 能向四周填充的表格公式
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      一张 Excel 报价表里，B4:B20 是各订单的数量，C3:H3 是各供应商的美元单价，K1 是汇率。区域 C4:H20 的每个单元格都应等于“本行的数量 × 本列的单价 × 汇率”。

      你要先在 E6 输入公式，再把它原样复制、粘贴到整个 C4:H20，每一格都必须算对。请写出 E6 里的公式：以等号开头，只由三个 A1 样式的单元格引用和两个 `*` 组成，不用括号、函数和工作表名，三个引用的顺序不限。

      回复只写这一行，不要任何解释；可以放在代码块里。
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:(?i:= *(?:\$B6 *\* *E\$3 *\* *\$K\$1|\$B6 *\* *\$K\$1 *\* *E\$3|E\$3 *\* *\$B6 *\* *\$K\$1|E\$3 *\* *\$K\$1 *\* *\$B6|\$K\$1 *\* *\$B6 *\* *E\$3|\$K\$1 *\* *E\$3 *\* *\$B6)))[\s`]*'
      full_match: true
      example: &example |-
        =$B6*E$3*$K$1
    reference: *example
    also_right:
      - |
        =$k$1 * e$3 * $b6
      - |
        ```
        =E$3*$B6*$K$1
        ```
    wrong:
      - |
        =$B4*C$3*$K$1
      - |
        =B$6*$E3*$K$1
      - |
        =$B6*E$3*K1
