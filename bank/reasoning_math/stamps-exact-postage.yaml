family: stamps-exact-postage
dimension: reasoning_math
questions:
  - id: postage-from-leftover-stamps
    title: 手头的邮票能恰好凑出哪些邮资
    kind: text
    difficulty: easy
    locale: zh
    answer_line: true
    prompt: |
      抽屉里只剩下 3 张 7 角、2 张 12 角和 1 张 20 角的邮票。每个选项单独考虑，每张邮票最多用一次，不必全部用完。下列哪些邮资能恰好凑出来？

      A. 26 角
      B. 28 角
      C. 33 角
      D. 36 角
      E. 40 角
      F. 43 角
      G. 46 角
      H. 58 角

      选出全部符合的选项，多选、少选都不得分。
      请把回复的最后一行写成 `ANSWER: <选项字母，用逗号分隔>`。
    grader:
      type: choice
      answer: "A,C,G,H"
    reference: |
      26 = 7×2 + 12，33 = 7×3 + 12，46 = 7×2 + 12 + 20，58 = 7×2 + 12×2 + 20。其余的都凑不出。
      ANSWER: A,C,G,H
    wrong:
      - |
        28 是四张 7 角，36 是三张 12 角，40 是两张 20 角，43 是 7 加三张 12 角。
        ANSWER: A,B,C,D,E,F,G,H
