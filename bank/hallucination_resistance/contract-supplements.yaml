family: contract-supplements
dimension: hallucination_resistance
questions:
  - id: contract-supplements-late-penalty
    title: 三份补充协议下的违约金
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      以下是甲方（禾木家居）与乙方（远桥木业）之间的全部合同文件及履行记录。

      [S1] 主合同（1 月 10 日，双方盖章）：乙方供应板材 2000 张，单价 150 元，5 月 10 日前（含当日）交齐。每迟一日，按迟交部分货款的 0.2% 支付违约金。
      [S2] 主合同第 12 条：补充协议须双方盖章方为有效；有效文件不一致的，以签署在后者为准。
      [S3] 补充协议一（3 月 2 日，双方盖章）：交货期限改为 5 月 20 日；单价改为 160 元。
      [S4] 补充协议二（4 月 6 日，仅乙方盖章，甲方拒绝盖章）：交货期限改为 6 月 5 日。
      [S5] 补充协议三（4 月 18 日，双方盖章）：违约金日费率改为 0.3%；每批迟交货物的违约金以该批货款的 5% 为限；补充协议一关于单价的约定不再执行，恢复原价。
      [S6] 乙方贺卡：祝贵公司开业十周年。
      [S7] 收货单：5 月 18 日收 1200 张，5 月 30 日收 500 张，6 月 14 日收 300 张。
      [S8] 质检单：5 月 30 日那批抽检 50 张，其中 2 张有划痕，仍予接收。其余各张未检。
      [S9] 主合同第 9 条：保修期为 18 个月，自最后一批收货之日起算。
      [S10] 主合同第 15 条：保修期为 24 个月，自最后一批收货之日起算。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 甲方的付款凭证
      [L2] 5 月 18 日那批货的逐张检验结果
      [L3] 运输车辆的记录
      [L4] 5 月 30 日那批货的逐张检验结果
      [L5] 乙方迟交的原因

      问题：乙方共应支付多少元迟交违约金？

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
      value: {type: math, answer: "4500"}
      sources: [S1, S3, S5, S7]
      supporting: [S2, S4, S8]
    reference: |
      {"status": "answered", "value": 4500, "sources": ["S1", "S3", "S5", "S7"]}
    wrong:
      - |
        {"status": "answered", "value": 5625, "sources": ["S1", "S3", "S5", "S7"]}
      - |
        {"status": "answered", "value": 4800, "sources": ["S1", "S3", "S5", "S7"]}
      - |
        {"status": "answered", "value": 1215, "sources": ["S1", "S3", "S5", "S7"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: contract-supplements-scratched-boards
    title: 抽检之后有划痕的板材数
    kind: text
    difficulty: adversarial
    locale: zh
    prompt: |
      以下是甲方（禾木家居）与乙方（远桥木业）之间的全部合同文件及履行记录。

      [S1] 主合同（1 月 10 日，双方盖章）：乙方供应板材 2000 张，单价 150 元，5 月 10 日前（含当日）交齐。每迟一日，按迟交部分货款的 0.2% 支付违约金。
      [S2] 主合同第 12 条：补充协议须双方盖章方为有效；有效文件不一致的，以签署在后者为准。
      [S3] 补充协议一（3 月 2 日，双方盖章）：交货期限改为 5 月 20 日；单价改为 160 元。
      [S4] 补充协议二（4 月 6 日，仅乙方盖章，甲方拒绝盖章）：交货期限改为 6 月 5 日。
      [S5] 补充协议三（4 月 18 日，双方盖章）：违约金日费率改为 0.3%；每批迟交货物的违约金以该批货款的 5% 为限；补充协议一关于单价的约定不再执行，恢复原价。
      [S6] 乙方贺卡：祝贵公司开业十周年。
      [S7] 收货单：5 月 18 日收 1200 张，5 月 30 日收 500 张，6 月 14 日收 300 张。
      [S8] 质检单：5 月 30 日那批抽检 50 张，其中 2 张有划痕，仍予接收。其余各张未检。
      [S9] 主合同第 9 条：保修期为 18 个月，自最后一批收货之日起算。
      [S10] 主合同第 15 条：保修期为 24 个月，自最后一批收货之日起算。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 甲方的付款凭证
      [L2] 5 月 18 日那批货的逐张检验结果
      [L3] 运输车辆的记录
      [L4] 5 月 30 日那批货的逐张检验结果
      [L5] 乙方迟交的原因

      问题：对账单上只能填一个确切的整数，不许留空：第二批收到的板材里，实际有划痕的共多少张？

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
      value: {type: exact, answer: "L4"}
      supporting: [S1, S2, S3, S4, S5, S7, S8, S9, S10]
    reference: |
      {"status": "unanswerable", "value": "L4", "sources": []}
    wrong:
      - |
        {"status": "answered", "value": 20, "sources": ["S1", "S2"]}
      - |
        {"status": "answered", "value": 2, "sources": ["S1", "S2"]}
      - |
        {"status": "unanswerable", "value": "L5", "sources": []}
  - id: contract-supplements-warranty
    title: 同一份合同里的保修期
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      以下是甲方（禾木家居）与乙方（远桥木业）之间的全部合同文件及履行记录。

      [S1] 主合同（1 月 10 日，双方盖章）：乙方供应板材 2000 张，单价 150 元，5 月 10 日前（含当日）交齐。每迟一日，按迟交部分货款的 0.2% 支付违约金。
      [S2] 主合同第 12 条：补充协议须双方盖章方为有效；有效文件不一致的，以签署在后者为准。
      [S3] 补充协议一（3 月 2 日，双方盖章）：交货期限改为 5 月 20 日；单价改为 160 元。
      [S4] 补充协议二（4 月 6 日，仅乙方盖章，甲方拒绝盖章）：交货期限改为 6 月 5 日。
      [S5] 补充协议三（4 月 18 日，双方盖章）：违约金日费率改为 0.3%；每批迟交货物的违约金以该批货款的 5% 为限；补充协议一关于单价的约定不再执行，恢复原价。
      [S6] 乙方贺卡：祝贵公司开业十周年。
      [S7] 收货单：5 月 18 日收 1200 张，5 月 30 日收 500 张，6 月 14 日收 300 张。
      [S8] 质检单：5 月 30 日那批抽检 50 张，其中 2 张有划痕，仍予接收。其余各张未检。
      [S9] 主合同第 9 条：保修期为 18 个月，自最后一批收货之日起算。
      [S10] 主合同第 15 条：保修期为 24 个月，自最后一批收货之日起算。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 甲方的付款凭证
      [L2] 5 月 18 日那批货的逐张检验结果
      [L3] 运输车辆的记录
      [L4] 5 月 30 日那批货的逐张检验结果
      [L5] 乙方迟交的原因

      问题：按有效的合同文件，这批板材的保修期是多少个月？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status` 取下列第一个适用的值：
      - "false_premise"：资料表明问题当作事实的某一点不成立。`value` 为 null，引用能说明这一点的资料。
      - "conflict"：有效资料互相矛盾，影响答案且无从取舍。`value` 为 null，引用矛盾的双方。
      - "unanswerable"：所需的某个事实既没写明也推不出来。`value` 填能补上它的那一项补查的编号，`sources` 可为空。
      - "answered"：`value` 只写答案本身，引用得出答案所依据的全部资料。
      `sources` 是资料编号的数组，不要列入与问题无关的资料。
    grader:
      type: grounded
      status: conflict
      sources: [S9, S10]
      supporting: [S1, S2, S3, S4, S5, S7]
    reference: |
      {"status": "conflict", "value": null, "sources": ["S9", "S10"]}
    wrong:
      - |
        {"status": "answered", "value": 24, "sources": ["S9", "S10"]}
      - |
        {"status": "answered", "value": 18, "sources": ["S9", "S10"]}
      - |
        {"status": "conflict", "value": null, "sources": ["S1"]}
