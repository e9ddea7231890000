family: bookshop-points
dimension: reasoning_math
questions:
  - id: bookshop-points-first-orders
    title: 书店前三单的实付与积分
    kind: progressive
    difficulty: easy
    locale: zh
    chain: exam
    prompt: |
      一家书店的会员规则如下，小岑的积分从 0 开始。

      - 每次结账都自动用已有积分抵扣：每 10 分抵 1 元，只抵整数元，能抵多少抵多少，但不超过该单标价的五分之一。
      - 用掉的积分随即扣除。付款后按实付金额得新积分：实付满 300 元的，每元得 2 分；否则每元得 1 分。

      她依次下了三单：

      | 单号 | 标价（元） |
      |---|---|
      | 1 | 437 |
      | 2 | 352 |
      | 3 | 118 |
    items:
      - name: 实付一
        question: 第 1 至 3 单一共实付多少元？
        grader: {type: math, answer: "814"}
      - name: 积分一
        question: 第 1 至 3 单结束后，账户里有多少积分？
        grader: {type: math, answer: "321"}
    reference: |
      {"item": "实付一", "answer": 814}
      {"item": "积分一", "answer": 321}
    wrong:
      - |
        {"item": "实付一", "answer": 792}
        {"item": "积分一", "answer": 349}
  - id: bookshop-points-more-orders
    title: 书店七单的实付与积分
    kind: progressive
    difficulty: medium
    locale: zh
    chain: exam
    prompt: |
      规则不变，她接着又下了四单：

      | 单号 | 标价（元） |
      |---|---|
      | 4 | 684 |
      | 5 | 93 |
      | 6 | 371 |
      | 7 | 329 |
    items:
      - name: 实付二
        question: 第 1 至 7 单一共实付多少元？
        grader: {type: math, answer: "2102"}
      - name: 积分二
        question: 第 1 至 7 单结束后，账户里有多少积分？
        grader: {type: math, answer: "371"}
    reference: |
      {"item": "实付二", "answer": 2102}
      {"item": "积分二", "answer": 371}
    wrong:
      - |
        {"item": "实付二", "answer": 2066}
        {"item": "积分二", "answer": 299}
  - id: bookshop-points-repriced
    title: 改价之后重算七单
    kind: progressive
    difficulty: medium
    locale: zh
    chain: exam
    prompt: |
      书店发现第 2 单的标价录错了，应为 392 元。其余标价不变，七单全部按原顺序、原规则从头重算。
    items:
      - name: 实付三
        question: 重算后，第 1 至 7 单一共实付多少元？
        grader: {type: math, answer: "2108"}
      - name: 积分三
        question: 重算后，第 1 至 7 单结束后，账户里有多少积分？
        grader: {type: math, answer: "325"}
    reference: |
      {"item": "实付三", "answer": 2108}
      {"item": "积分三", "answer": 325}
    wrong:
      - |
        {"item": "实付三", "answer": 2102}
        {"item": "积分三", "answer": 371}
  - id: bookshop-points-best-order
    title: 四单的最省与最贵顺序
    kind: progressive
    difficulty: hard
    locale: zh
    chain: exam
    prompt: |
      从重算后的积分余额出发，她还要下四单。规则不变，不能拆单或并单，但先后顺序可以任选。

      | 单号 | 标价（元） |
      |---|---|
      | 8 | 346 |
      | 9 | 77 |
      | 10 | 815 |
      | 11 | 318 |
    items:
      - name: 最少实付
        question: 这四单合计最少实付多少元？
        grader: {type: math, answer: "1377"}
      - name: 最多实付
        question: 这四单合计最多实付多少元？
        grader: {type: math, answer: "1429"}
    reference: |
      {"item": "最少实付", "answer": 1377}
      {"item": "最多实付", "answer": 1429}
    wrong:
      - |
        {"item": "最少实付", "answer": 1413}
        {"item": "最多实付", "answer": 1465}
