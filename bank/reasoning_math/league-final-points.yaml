family: league-final-points
dimension: reasoning_math
questions:
  - id: possible-final-league-tables
    title: 哪些积分榜可能出现
    kind: text
    difficulty: hard
    locale: zh
    answer_line: true
    prompt: |
      5 支球队进行单循环比赛，每两队恰好赛一场。胜者得 3 分，负者得 0 分，打平各得 1 分，没有其他加分或扣分。

      每个选项是全部比赛结束后各队积分从高到低的排列。哪些是可能出现的？

      A. 8、8、5、3、1
      B. 10、8、4、2、1
      C. 6、6、6、5、5
      D. 9、8、5、2、2
      E. 10、5、5、3、2
      F. 9、7、4、3、2
      G. 8、6、5、5、0
      H. 7、6、5、4、3
      I. 7、7、7、3、1

      选出全部符合的选项，多选、少选都不得分。
      请把回复的最后一行写成 `ANSWER: <选项字母，用逗号分隔>`。
    grader:
      type: choice
      answer: "A,D,E,H"
    reference: |
      平局场数等于 30 减去总分。把各队积分拆成胜、平、负场数，再检查平局和胜负能否两两配对，只有四张积分榜排得出来。
      ANSWER: A,D,E,H
    wrong:
      - |
        总分都在 20 到 30 之间，所以都可能。
        ANSWER: A,B,C,D,E,F,G,H,I
