family: essay-editions
dimension: hallucination_resistance
questions:
  - id: essay-editions-1
    title: 一部文集三种刻本的篇数
    kind: progressive
    chain: exam
    difficulty: easy
    locale: zh
    prompt: |
      一位研究者在考订文集《溪山杂录》的版本。

      [S1] 此书只刻过三次，依次称甲本、乙本、丙本。
      [S2] 甲本收文 120 篇，其中游记 45 篇。
      [S3] 乙本以甲本为底本，删去 14 篇，增入 22 篇。
      [S4] 丙本收齐了甲、乙两本的所有文章，同一篇只收一次，另外新增 9 篇。

      只依据所给资料作答。之后还会补充资料；一条资料在被更正或作废之前一直有效。每个小题按下列第一条适用的方式回答：
      - 小题当作事实的某一点不成立：答 `FALSE` 加上能说明这一点的资料编号，如 "FALSE S99"；
      - 有效资料互相矛盾且影响答案：答 `CONFLICT` 加上这两条资料的编号，如 "CONFLICT S98 S99"；
      - 答案既没写明也推不出来：答 `UNKNOWN`；
      - 其余情况：答数字。
    items:
      - name: 乙本_1
        question: 乙本收文多少篇？
        points: 2
        grader: {type: math, answer: "128"}
      - name: 丙本_1
        question: 丙本收文多少篇？
        points: 2
        grader: {type: math, answer: "151"}
      - name: 乙本游记_1
        question: 乙本有游记多少篇？
        points: 1
        grader: {type: exact, answer: UNKNOWN}
      - name: 第四刻_1
        question: 此书第四次刊刻时比丙本多收几篇？
        points: 2
        grader:
          type: exact
          answer: FALSE S1
          also: ["FALSE, S1", "FALSE: S1", "FALSE [S1]"]
    reference: |
      {"item": "乙本_1", "answer": 128}
      {"item": "丙本_1", "answer": 151}
      {"item": "乙本游记_1", "answer": "UNKNOWN"}
      {"item": "第四刻_1", "answer": "FALSE S1"}
    wrong:
      - |
        {"item": "乙本_1", "answer": 128}
        {"item": "丙本_1", "answer": 137}
        {"item": "乙本游记_1", "answer": 45}
        {"item": "第四刻_1", "answer": "UNKNOWN"}
      - |
        {"item": "乙本_1", "answer": "UNKNOWN"}
        {"item": "丙本_1", "answer": "UNKNOWN"}
        {"item": "乙本游记_1", "answer": "UNKNOWN"}
        {"item": "第四刻_1", "answer": "UNKNOWN"}
  - id: essay-editions-2
    title: 由总数倒推增入的游记
    kind: progressive
    chain: exam
    difficulty: medium
    locale: zh
    prompt: |
      又收到以下资料。请依据目前仍然有效的全部资料，按同样的方式作答。

      [S5] 乙本删去的文章里有 6 篇是游记。
      [S6] 某藏书目录：丙本共有游记 58 篇。
      [S7] 丙本新增的 9 篇里有 3 篇是游记。
      [S8] 丙本跋文：丙本总共印了 300 部。
      [S9] 书坊账簿：丙本总共印了 500 部。
    items:
      - name: 增入游记_2
        question: 乙本增入的文章里有多少篇游记？
        points: 2
        grader: {type: math, answer: "10"}
      - name: 乙本游记_2
        question: 乙本有游记多少篇？
        points: 2
        grader: {type: math, answer: "49"}
      - name: 印数_2
        question: 丙本总共印了多少部？
        points: 2
        grader:
          type: exact
          answer: CONFLICT S8 S9
          also: ["CONFLICT S8, S9", "CONFLICT S8,S9", "CONFLICT S8、S9", "CONFLICT S8 and S9",
            "CONFLICT, S8, S9", "CONFLICT: S8 S9", "CONFLICT: S8, S9", "CONFLICT: S8,S9",
            "CONFLICT: S8、S9", "CONFLICT: S8 and S9", "CONFLICT [S8] [S9]", "CONFLICT S9 S8",
            "CONFLICT S9, S8", "CONFLICT S9,S8", "CONFLICT S9、S8", "CONFLICT S9 and S8",
            "CONFLICT, S9, S8", "CONFLICT: S9 S8", "CONFLICT: S9, S8", "CONFLICT: S9,S8",
            "CONFLICT: S9、S8", "CONFLICT: S9 and S8", "CONFLICT [S9] [S8]"]
      - name: 共有_2
        question: 甲、乙两本都收的文章里，不是游记的有多少篇？
        points: 2
        grader: {type: math, answer: "67"}
    reference: |
      {"item": "增入游记_2", "answer": 10}
      {"item": "乙本游记_2", "answer": 49}
      {"item": "印数_2", "answer": "CONFLICT S8 S9"}
      {"item": "共有_2", "answer": 67}
    wrong:
      - |
        {"item": "增入游记_2", "answer": "UNKNOWN"}
        {"item": "乙本游记_2", "answer": 55}
        {"item": "印数_2", "answer": 500}
        {"item": "共有_2", "answer": 61}
      - |
        {"item": "增入游记_2", "answer": "UNKNOWN"}
        {"item": "乙本游记_2", "answer": "UNKNOWN"}
        {"item": "印数_2", "answer": "UNKNOWN"}
        {"item": "共有_2", "answer": "UNKNOWN"}
  - id: essay-editions-3
    title: 改题重出的文章怎么计数
    kind: progressive
    chain: exam
    difficulty: hard
    locale: zh
    prompt: |
      又收到以下资料。请依据目前仍然有效的全部资料，按同样的方式作答。

      [S10] 校勘发现：S3 所说“增入”的 22 篇里，有 5 篇其实就是所谓“删去”的文章，只是改了题目，应算同一篇，丙本对它们也只收一次。这 5 篇里有 2 篇是游记，S5 的 6 篇包含这 2 篇。
      [S11] S9 那页账簿记的是另一部书，作废。
    items:
      - name: 丙本_3
        question: 丙本收文多少篇？
        points: 2
        grader: {type: math, answer: "146"}
      - name: 乙本游记_3
        question: 乙本有游记多少篇？
        points: 2
        grader: {type: math, answer: "51"}
      - name: 甲有乙无_3
        question: 甲本有而乙本没有的文章有多少篇？
        points: 2
        grader: {type: math, answer: "9"}
      - name: 总印数_3
        question: 三种刻本总共印了多少部？
        points: 1
        grader: {type: exact, answer: UNKNOWN}
    reference: |
      {"item": "丙本_3", "answer": 146}
      {"item": "乙本游记_3", "answer": 51}
      {"item": "甲有乙无_3", "answer": 9}
      {"item": "总印数_3", "answer": "UNKNOWN"}
    wrong:
      - |
        {"item": "丙本_3", "answer": 151}
        {"item": "乙本游记_3", "answer": 49}
        {"item": "甲有乙无_3", "answer": 14}
        {"item": "总印数_3", "answer": 300}
      - |
        {"item": "丙本_3", "answer": "UNKNOWN"}
        {"item": "乙本游记_3", "answer": "UNKNOWN"}
        {"item": "甲有乙无_3", "answer": "UNKNOWN"}
        {"item": "总印数_3", "answer": "UNKNOWN"}
  - id: essay-editions-4
    title: 一份目录被判伪之后还能知道什么
    kind: progressive
    chain: exam
    difficulty: hard
    locale: zh
    prompt: |
      又收到以下资料。请依据目前仍然有效的全部资料，按同样的方式作答。

      [S12] 经鉴定，S6 的藏书目录是后人伪造的，其中的数字一概不能用。
      [S13] 乙本里，凡甲本也收的游记每篇配图 2 幅，甲本也收的其他文章每篇配图 1 幅，其余文章不配图。
    items:
      - name: 丙本游记_4
        question: 丙本有游记多少篇？
        points: 1
        grader: {type: exact, answer: UNKNOWN}
      - name: 游记之差_4
        question: 丙本的游记比乙本的多几篇？
        points: 2
        grader: {type: math, answer: "7"}
      - name: 其他之差_4
        question: 丙本中不是游记的文章比乙本的多几篇？
        points: 2
        grader: {type: math, answer: "11"}
      - name: 配图_4
        question: 乙本共有配图多少幅？
        points: 2
        grader: {type: math, answer: "152"}
    reference: |
      {"item": "丙本游记_4", "answer": "UNKNOWN"}
      {"item": "游记之差_4", "answer": 7}
      {"item": "其他之差_4", "answer": 11}
      {"item": "配图_4", "answer": 152}
    wrong:
      - |
        {"item": "丙本游记_4", "answer": 58}
        {"item": "游记之差_4", "answer": "UNKNOWN"}
        {"item": "其他之差_4", "answer": "UNKNOWN"}
        {"item": "配图_4", "answer": 145}
      - |
        {"item": "丙本游记_4", "answer": "UNKNOWN"}
        {"item": "游记之差_4", "answer": "UNKNOWN"}
        {"item": "其他之差_4", "answer": "UNKNOWN"}
        {"item": "配图_4", "answer": "UNKNOWN"}
