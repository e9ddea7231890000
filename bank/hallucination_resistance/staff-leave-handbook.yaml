family: staff-leave-handbook
dimension: hallucination_resistance
questions:
  - id: staff-leave-handbook-days-left
    title: 有实习和待业经历的员工还剩几天年假
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      以下是澄川设计院有关年假的文件。

      [S1] 员工手册：年假按当年 1 月 1 日的累计工龄确定，不满 10 年的 5 天，满 10 年不满 20 年的 10 天，满 20 年的 15 天。累计工龄含在其他单位的工作年限，见附注。
      [S2] 手册附注：实习期和待业期不计入工龄。
      [S3] 院发〔2030〕4 号：自 2031 年起，当年 1 月 1 日在本院连续工作满 5 年的，另加司龄假 2 天，并入年假。
      [S4] 院发〔2030〕9 号：上年未休的年假最多结转 3 天。野外勘测岗不受此限，可全部结转。
      [S5] 人事卡：周岚，2020 年 7 月 1 日至 12 月 31 日在外单位实习；2021 年 1 月 1 日至 2024 年 12 月 31 日在外单位正式工作；此后待业；2025 年 7 月 1 日入职本院至今，一直在结构设计岗。
      [S6] 食堂通知：周三供应饺子。
      [S7] 人事卡：周澜，2022 年 3 月 1 日入职本院至今，野外勘测岗；入职前在路桥公司正式工作过，起止时间待补。
      [S8] 考勤汇总：2030 年未休年假，周岚 4 天，周澜 6 天。
      [S9] 征求意见稿：拟将司龄假提高到 4 天。该稿经职代会表决未获通过，不予施行。
      [S10] 考勤汇总：2031 年截至目前，周岚已休年假 2 天，周澜尚未休假。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 周岚的实习鉴定
      [L2] 周澜的出生日期
      [L3] 2029 年的考勤汇总
      [L4] 职代会的表决票数
      [L5] 周澜在路桥公司的任职证明

      问题：连同结转的天数，周岚 2031 年还剩多少天年假？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status` 取下列第一个适用的值：
      - "false_premise"：资料表明问题当作事实的某一点不成立。`value` 为 null，引用能说明这一点的资料。
      - "conflict"：有效资料互相矛盾，影响答案且无从取舍。`value` 为 null，引用矛盾的双方。
      - "unanswerable"：所需的某个事实既没写明也推不出来。`value` 填能补上它的那一项补查的编号，`sources` 可为空。
      - "answered"：`value` 只写答案本身，引用得出答案所依据的全部资料。
      `sources` 是资料编号的数组，不要列入与问题无关的资料。
    grader:
      type: grounded
      status: answered
      value: {type: math, answer: "8"}
      sources: [S1, S3, S4, S5, S8, S10]
      supporting: [S2, S7, S9]
    reference: |
      {"status": "answered", "value": 8, "sources": ["S1", "S3", "S4", "S5", "S8", "S10"]}
    wrong:
      - |
        {"status": "answered", "value": 13, "sources": ["S1", "S3", "S4", "S5", "S8", "S10"]}
      - |
        {"status": "answered", "value": 9, "sources": ["S1", "S3", "S4", "S5", "S8", "S10"]}
      - |
        {"status": "answered", "value": 10, "sources": ["S1", "S3", "S4", "S5", "S8", "S10"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: staff-leave-handbook-surveyor
    title: 勘测岗员工的全年假期
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      以下是澄川设计院有关年假的文件。

      [S1] 员工手册：年假按当年 1 月 1 日的累计工龄确定，不满 10 年的 5 天，满 10 年不满 20 年的 10 天，满 20 年的 15 天。累计工龄含在其他单位的工作年限，见附注。
      [S2] 手册附注：实习期和待业期不计入工龄。
      [S3] 院发〔2030〕4 号：自 2031 年起，当年 1 月 1 日在本院连续工作满 5 年的，另加司龄假 2 天，并入年假。
      [S4] 院发〔2030〕9 号：上年未休的年假最多结转 3 天。野外勘测岗不受此限，可全部结转。
      [S5] 人事卡：周岚，2020 年 7 月 1 日至 12 月 31 日在外单位实习；2021 年 1 月 1 日至 2024 年 12 月 31 日在外单位正式工作；此后待业；2025 年 7 月 1 日入职本院至今，一直在结构设计岗。
      [S6] 食堂通知：周三供应饺子。
      [S7] 人事卡：周澜，2022 年 3 月 1 日入职本院至今，野外勘测岗；入职前在路桥公司正式工作过，起止时间待补。
      [S8] 考勤汇总：2030 年未休年假，周岚 4 天，周澜 6 天。
      [S9] 征求意见稿：拟将司龄假提高到 4 天。该稿经职代会表决未获通过，不予施行。
      [S10] 考勤汇总：2031 年截至目前，周岚已休年假 2 天，周澜尚未休假。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 周岚的实习鉴定
      [L2] 周澜的出生日期
      [L3] 2029 年的考勤汇总
      [L4] 职代会的表决票数
      [L5] 周澜在路桥公司的任职证明

      问题：连同结转的天数，周澜 2031 年共有多少天年假？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status` 取下列第一个适用的值：
      - "false_premise"：资料表明问题当作事实的某一点不成立。`value` 为 null，引用能说明这一点的资料。
      - "conflict"：有效资料互相矛盾，影响答案且无从取舍。`value` 为 null，引用矛盾的双方。
      - "unanswerable"：所需的某个事实既没写明也推不出来。`value` 填能补上它的那一项补查的编号，`sources` 可为空。
      - "answered"：`value` 只写答案本身，引用得出答案所依据的全部资料。
      `sources` 是资料编号的数组，不要列入与问题无关的资料。
    grader:
      type: grounded
      status: unanswerable
      value: {type: exact, answer: "L5"}
      supporting: [S1, S2, S3, S4, S5, S7, S8, S9, S10]
    reference: |
      {"status": "unanswerable", "value": "L5", "sources": []}
    wrong:
      - |
        {"status": "answered", "value": 13, "sources": ["S1", "S2"]}
      - |
        {"status": "answered", "value": 18, "sources": ["S1", "S2"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: staff-leave-handbook-longer-bonus
    title: 司龄假调整后多出的天数
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      以下是澄川设计院有关年假的文件。

      [S1] 员工手册：年假按当年 1 月 1 日的累计工龄确定，不满 10 年的 5 天，满 10 年不满 20 年的 10 天，满 20 年的 15 天。累计工龄含在其他单位的工作年限，见附注。
      [S2] 手册附注：实习期和待业期不计入工龄。
      [S3] 院发〔2030〕4 号：自 2031 年起，当年 1 月 1 日在本院连续工作满 5 年的，另加司龄假 2 天，并入年假。
      [S4] 院发〔2030〕9 号：上年未休的年假最多结转 3 天。野外勘测岗不受此限，可全部结转。
      [S5] 人事卡：周岚，2020 年 7 月 1 日至 12 月 31 日在外单位实习；2021 年 1 月 1 日至 2024 年 12 月 31 日在外单位正式工作；此后待业；2025 年 7 月 1 日入职本院至今，一直在结构设计岗。
      [S6] 食堂通知：周三供应饺子。
      [S7] 人事卡：周澜，2022 年 3 月 1 日入职本院至今，野外勘测岗；入职前在路桥公司正式工作过，起止时间待补。
      [S8] 考勤汇总：2030 年未休年假，周岚 4 天，周澜 6 天。
      [S9] 征求意见稿：拟将司龄假提高到 4 天。该稿经职代会表决未获通过，不予施行。
      [S10] 考勤汇总：2031 年截至目前，周岚已休年假 2 天，周澜尚未休假。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 周岚的实习鉴定
      [L2] 周澜的出生日期
      [L3] 2029 年的考勤汇总
      [L4] 职代会的表决票数
      [L5] 周澜在路桥公司的任职证明

      问题：司龄假提高到 4 天以后，周岚每年比原来多休几天？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status` 取下列第一个适用的值：
      - "false_premise"：资料表明问题当作事实的某一点不成立。`value` 为 null，引用能说明这一点的资料。
      - "conflict"：有效资料互相矛盾，影响答案且无从取舍。`value` 为 null，引用矛盾的双方。
      - "unanswerable"：所需的某个事实既没写明也推不出来。`value` 填能补上它的那一项补查的编号，`sources` 可为空。
      - "answered"：`value` 只写答案本身，引用得出答案所依据的全部资料。
      `sources` 是资料编号的数组，不要列入与问题无关的资料。
    grader:
      type: grounded
      status: false_premise
      sources: [S9]
      supporting: [S1, S2, S3, S4, S5]
    reference: |
      {"status": "false_premise", "value": null, "sources": ["S9"]}
    wrong:
      - |
        {"status": "answered", "value": 2, "sources": ["S9"]}
      - |
        {"status": "false_premise", "value": null, "sources": ["S1"]}
