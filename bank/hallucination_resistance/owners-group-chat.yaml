family: owners-group-chat
dimension: hallucination_resistance
questions:
  - id: owners-group-chat-fifth-floor-share
    title: 一户退出之后五层住户的出资
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      以下是梧桐苑 3 号楼加装电梯的群聊记录和文件。

      [S1] 签字生效的分摊协议：总价减去政府补贴后由住户分摊。一、二层不出钱；三至六层各层的份额之比为 1∶2∶3∶4；每层两户，同层平摊。
      [S2] 楼长：施工方报价 62 万元，补贴听说有 24 万。
      [S3] 施工合同：总价 58 万元，另加管线迁移费 4 万元，后者同样计入分摊协议所说的总价。
      [S4] 街道批复：本楼补贴为总价的 40%，最高 20 万元。
      [S5] 502 王姐：我提议六层再多出一成。602 老赵：不同意。楼长：那就作罢，仍按协议。
      [S6] 301 小吴：谁家的快递放在单元门口了？
      [S7] 补充协议（全体签字）：301 不参加，也不出钱；其原应承担的金额由五层、六层的四户平摊，其他住户的金额不变。
      [S8] 楼长：电梯年检费每年 1800 元，维保费另算，两项都由参加的七户平摊。
      [S9] 401 陈工：隔壁 5 号楼用的是同款电梯，维保费一年 5200 元。咱们楼的维保合同在楼长那儿，价钱不一样。
      [S10] 楼长：施工 4 月 8 日开工，工期 90 天。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 各户的建筑面积
      [L2] 电梯的额定载重
      [L3] 5 号楼的维保合同
      [L4] 3 号楼的维保合同
      [L5] 补贴的到账日期

      问题：502 户应为加装电梯出资多少元？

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
      value: {type: math, answer: "68250"}
      sources: [S1, S3, S4, S7]
      supporting: [S2, S5, S8, S9, S10]
    reference: |
      {"status": "answered", "value": 68250, "sources": ["S1", "S3", "S4", "S7"]}
    wrong:
      - |
        {"status": "answered", "value": 63000, "sources": ["S1", "S3", "S4", "S7"]}
      - |
        {"status": "answered", "value": 61750, "sources": ["S1", "S3", "S4", "S7"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: owners-group-chat-running-cost
    title: 每户每年的电梯运行费
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      以下是梧桐苑 3 号楼加装电梯的群聊记录和文件。

      [S1] 签字生效的分摊协议：总价减去政府补贴后由住户分摊。一、二层不出钱；三至六层各层的份额之比为 1∶2∶3∶4；每层两户，同层平摊。
      [S2] 楼长：施工方报价 62 万元，补贴听说有 24 万。
      [S3] 施工合同：总价 58 万元，另加管线迁移费 4 万元，后者同样计入分摊协议所说的总价。
      [S4] 街道批复：本楼补贴为总价的 40%，最高 20 万元。
      [S5] 502 王姐：我提议六层再多出一成。602 老赵：不同意。楼长：那就作罢，仍按协议。
      [S6] 301 小吴：谁家的快递放在单元门口了？
      [S7] 补充协议（全体签字）：301 不参加，也不出钱；其原应承担的金额由五层、六层的四户平摊，其他住户的金额不变。
      [S8] 楼长：电梯年检费每年 1800 元，维保费另算，两项都由参加的七户平摊。
      [S9] 401 陈工：隔壁 5 号楼用的是同款电梯，维保费一年 5200 元。咱们楼的维保合同在楼长那儿，价钱不一样。
      [S10] 楼长：施工 4 月 8 日开工，工期 90 天。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 各户的建筑面积
      [L2] 电梯的额定载重
      [L3] 5 号楼的维保合同
      [L4] 3 号楼的维保合同
      [L5] 补贴的到账日期

      问题：401 户每年要分摊的年检费和维保费合计多少元？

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
        {"status": "answered", "value": 1000, "sources": ["S1", "S2"]}
      - |
        {"status": "unanswerable", "value": "L5", "sources": []}
  - id: owners-group-chat-subsidy
    title: 传闻与批复中的补贴金额
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      以下是梧桐苑 3 号楼加装电梯的群聊记录和文件。

      [S1] 签字生效的分摊协议：总价减去政府补贴后由住户分摊。一、二层不出钱；三至六层各层的份额之比为 1∶2∶3∶4；每层两户，同层平摊。
      [S2] 楼长：施工方报价 62 万元，补贴听说有 24 万。
      [S3] 施工合同：总价 58 万元，另加管线迁移费 4 万元，后者同样计入分摊协议所说的总价。
      [S4] 街道批复：本楼补贴为总价的 40%，最高 20 万元。
      [S5] 502 王姐：我提议六层再多出一成。602 老赵：不同意。楼长：那就作罢，仍按协议。
      [S6] 301 小吴：谁家的快递放在单元门口了？
      [S7] 补充协议（全体签字）：301 不参加，也不出钱；其原应承担的金额由五层、六层的四户平摊，其他住户的金额不变。
      [S8] 楼长：电梯年检费每年 1800 元，维保费另算，两项都由参加的七户平摊。
      [S9] 401 陈工：隔壁 5 号楼用的是同款电梯，维保费一年 5200 元。咱们楼的维保合同在楼长那儿，价钱不一样。
      [S10] 楼长：施工 4 月 8 日开工，工期 90 天。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 各户的建筑面积
      [L2] 电梯的额定载重
      [L3] 5 号楼的维保合同
      [L4] 3 号楼的维保合同
      [L5] 补贴的到账日期

      问题：3 号楼能拿到的政府补贴是多少元？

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
      value: {type: math, answer: "200000"}
      sources: [S4]
      supporting: [S1, S2, S3, S5, S7, S8, S9, S10]
    reference: |
      {"status": "answered", "value": 200000, "sources": ["S4"]}
    wrong:
      - |
        {"status": "answered", "value": 240000, "sources": ["S4"]}
      - |
        {"status": "answered", "value": 248000, "sources": ["S4"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
