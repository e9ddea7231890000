family: canteen-card
dimension: reasoning_math
questions:
  - id: canteen-card-closing-balance
    title: 饭卡里还剩多少钱
    kind: text
    difficulty: easy
    locale: zh
    answer_line: true
    prompt: |
      小禾的饭卡在某个周一早餐前有 37 元。接下来的两周里，她周一到周五都在食堂刷卡吃饭，周末不用卡。
      早餐 6 元，午餐 15 元，晚餐 12 元；每周三她不在食堂吃晚餐，其余各顿照常。

      饭卡开通了自动充值：每次刷卡前，如果余额不够付这一顿，就先从银行卡转入 100 元，食堂同时赠送 5 元到饭卡里，然后再扣餐费。

      第二周的周五吃完晚餐后，饭卡余额是多少元？

      请把回复的最后一行写成 `ANSWER: <余额，整数，不带单位>`。
    grader:
      type: math
      answer: "46"
    reference: |
      十天的餐费是 33 × 10 - 12 × 2 = 306 元。每次充值到账 105 元，充两次共有 247 元，不够，所以要充三次。
      37 + 315 - 306 = 46。
      ANSWER: 46
    wrong:
      - |
        餐费 306 元，充值三次共 300 元，37 + 300 - 306 = 31。
        ANSWER: 31
