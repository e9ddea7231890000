family: tea-gift-boxes
dimension: reasoning_math
questions:
  - id: tea-gift-boxes
    title: 四种茶叶礼盒的配货
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      茶庄有四种礼盒：

      | 礼盒 | 每盒茶叶（克） | 每盒售价（元） |
      |---|---|---|
      | a | 37 | 46 |
      | b | 58 | 67 |
      | c | 85 | 109 |
      | d | 124 | 143 |

      现在要配一批货：每种至少 5 盒，盒数都是整数，恰好用完 4486 克茶叶，总售价恰好为 5490 元。四种礼盒各配多少盒？

      答案不唯一，给出任意一个即可。请在回复的最后一行写 `ANSWER: <按 a、b、c、d 的顺序写出盒数，用逗号分隔>`。
    grader:
      type: math
      answer: "19, 8, 23, 11"
      verifier:
        name: equations
        variables: ["a", "b", "c", "d"]
        conditions:
          - 37*a + 58*b + 85*c + 124*d = 4486
          - 46*a + 67*b + 109*c + 143*d = 5490
          - a >= 5
          - b >= 5
          - c >= 5
          - d >= 5
    reference: "ANSWER: 19, 8, 23, 11"
    also_right:
      - "ANSWER: 42, 10, 16, 8"
      - "ANSWER: 65, 12, 9, 5"
    wrong:
      - "ANSWER: 88, 14, 2, 2"
