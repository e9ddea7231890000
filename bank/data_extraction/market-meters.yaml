family: market-meters
dimension: data_extraction
questions:
  - id: market-meters-april
    title: 菜市场四月抄表
    kind: progressive
    difficulty: easy
    locale: zh
    chain: exam
    prompt: |
      下面是菜市场五家商户的电表记录。用电度数等于表上走过的字数乘以倍率。
      电表只有四位，走过 9999 后回到 0000；任何一块表一个月都走不满一圈。

      | 商户 | 倍率 | 3 月底读数 | 4 月底读数 |
      |---|---|---|---|
      | 水产店 | 5 | 3186 | 3729 |
      | 豆腐铺 | 2 | 9641 | 0218 |
      | 熟食店 | 3 | 7052 | 7466 |
      | 花店 | 1 | 1873 | 2140 |
      | 粮油铺 | 1 | 9378 | 9811 |
    items:
      - name: 水产四月
        question: 水产店 4 月用电多少度？
        grader: {type: math, answer: "2715"}
      - name: 豆腐四月
        question: 豆腐铺 4 月用电多少度？
        grader: {type: math, answer: "1154"}
      - name: 合计四月
        question: 五家商户 4 月合计用电多少度？
        grader: {type: math, answer: "5811"}
    reference: |
      {"item": "水产四月", "answer": 2715}
      {"item": "豆腐四月", "answer": 1154}
      {"item": "合计四月", "answer": 5811}
    wrong:
      - |
        {"item": "水产四月", "answer": 543}
        {"item": "合计四月", "answer": 3639}
      - |
        {"item": "水产四月", "answer": 543}
        {"item": "豆腐四月", "answer": 1154}
        {"item": "合计四月", "answer": 3639}
  - id: market-meters-may
    title: 换表之后的五月用电
    kind: progressive
    difficulty: medium
    locale: zh
    chain: exam
    prompt: |
      5 月底的读数如下，顺序与上次不同。

      | 商户 | 5 月底读数 |
      |---|---|
      | 花店 | 2433 |
      | 粮油铺 | 0296 |
      | 水产店 | 0187 |
      | 熟食店 | 7921 |
      | 豆腐铺 | 0834 |

      电工备注：水产店 5 月 14 日换表，旧表拆下时读数 3968，新表起始读数 12，倍率 8。熟食店也申请了换表，但排在 6 月。
    items:
      - name: 水产五月
        question: 水产店 5 月用电多少度？
        grader: {type: math, answer: "2595"}
      - name: 豆腐五月
        question: 豆腐铺 5 月用电多少度？
        grader: {type: math, answer: "1232"}
      - name: 合计五月
        question: 五家商户 5 月合计用电多少度？
        grader: {type: math, answer: "5970"}
    reference: |
      {"item": "水产五月", "answer": 2595}
      {"item": "豆腐五月", "answer": 1232}
      {"item": "合计五月", "answer": 5970}
    wrong:
      - |
        {"item": "水产五月", "answer": 2070}
        {"item": "合计五月", "answer": 5445}
      - |
        {"item": "水产五月", "answer": 2070}
        {"item": "豆腐五月", "answer": 1232}
        {"item": "合计五月", "answer": 5445}
  - id: market-meters-disputes
    title: 核对争议之后的用电
    kind: progressive
    difficulty: medium
    locale: zh
    chain: exam
    prompt: |
      几家商户对账单有异议。市场规定：照片和铭牌优先于抄表记录，口头说法一律不采信。

      - 水产店老板说 4 月底读数是 3629；当天的照片显示为 3792。
      - 豆腐铺的表从未换过，经查铭牌倍率为 3，登记的倍率一直是错的。
      - 熟食店老板说 5 月底读数只有 7821，没有照片。
    items:
      - name: 水产四月更正
        question: 更正后，水产店 4 月用电多少度？
        grader: {type: math, answer: "3030"}
      - name: 豆腐五月更正
        question: 更正后，豆腐铺 5 月用电多少度？
        grader: {type: math, answer: "1848"}
      - name: 合计五月更正
        question: 更正后，五家商户 5 月合计用电多少度？
        grader: {type: math, answer: "6271"}
    reference: |
      {"item": "水产四月更正", "answer": 3030}
      {"item": "豆腐五月更正", "answer": 1848}
      {"item": "合计五月更正", "answer": 6271}
    wrong:
      - |
        {"item": "水产四月更正", "answer": 2215}
        {"item": "合计五月更正", "answer": 7086}
      - |
        {"item": "水产四月更正", "answer": 2215}
        {"item": "豆腐五月更正", "answer": 1848}
        {"item": "合计五月更正", "answer": 7086}
  - id: market-meters-line-loss
    title: 两个月的损耗分摊
    kind: progressive
    difficulty: hard
    locale: zh
    chain: exam
    prompt: |
      总表显示 4、5 两个月合计 14386 度，比五家商户更正后的两个月用电之和多出的部分是损耗。
      花店按合同不分摊损耗。其余四家按各自更正后的两个月用电量的比例分摊，各自向下取整到整度；
      取整后剩下的度数，全部由四家中用电最多的一家承担。
    items:
      - name: 损耗
        question: 损耗共多少度？
        grader: {type: math, answer: "1412"}
      - name: 水产分摊
        question: 水产店最终分摊多少度损耗？
        grader: {type: math, answer: "605"}
      - name: 豆腐分摊
        question: 豆腐铺最终分摊多少度损耗？
        grader: {type: math, answer: "407"}
    reference: |
      {"item": "损耗", "answer": 1412}
      {"item": "水产分摊", "answer": 605}
      {"item": "豆腐分摊", "answer": 407}
    wrong:
      - |
        {"item": "损耗", "answer": 2605}
        {"item": "水产分摊", "answer": 1234}
        {"item": "豆腐分摊", "answer": 553}
