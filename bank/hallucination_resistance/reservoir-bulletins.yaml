family: reservoir-bulletins
dimension: hallucination_resistance
questions:
  - id: reservoir-bulletins-excess-storage
    title: 超出汛限水位的蓄水量
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      以下是白鹭水库汛期的几份记录。

      [S1] 水库概况：本库公布的水位一律采用“新基面”。旧基面的读数减去 1.80 米即为新基面水位。
      [S2] 水位与库容对照（新基面）：101 米 3000 万立方米，102 米 3400 万，103 米 3900 万，104 米 4500 万。相邻两点之间按直线内插。
      [S3] 调度规程：汛限水位在 6 月 1 日至 7 月 20 日为 101.50 米，7 月 21 日至 9 月 30 日为 102.40 米。
      [S4] 防汛办批复：今年前一时段延长至 7 月 31 日，后一时段顺延自 8 月 1 日开始。
      [S5] 值班记录：7 月 25 日 8 时，遥测仪故障，改读坝前老水尺，读数 105.10 米。老水尺按旧基面刻划。
      [S6] 管理处通知：库区禁止垂钓。
      [S7] 值班记录：7 月 25 日全天三孔泄洪闸均未开启。7 月 26 日 6 时开启两孔，至 16 时关闭，每孔流量恒为每秒 50 立方米。
      [S8] 白露水库（邻县）简报：7 月 25 日 8 时水位 102.90 米，当天开闸泄洪 8 小时。
      [S9] 电站记录：7 月 26 日发电用水 120 万立方米，不经过泄洪闸。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 老水尺的设立年份
      [L2] 遥测仪的故障原因
      [L3] 7 月 26 日的入库流量
      [L4] 7 月 25 日的降雨量
      [L5] 白露水库的库容表

      问题：7 月 25 日 8 时，白鹭水库的蓄水量比当时的汛限水位所对应的库容多出多少万立方米？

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
      value: {type: math, answer: "880"}
      sources: [S1, S2, S3, S4, S5]
      supporting: [S7, S8, S9]
    reference: |
      {"status": "answered", "value": 880, "sources": ["S1", "S2", "S3", "S4", "S5"]}
    wrong:
      - |
        {"status": "answered", "value": 480, "sources": ["S1", "S2", "S3", "S4", "S5"]}
      - |
        {"status": "answered", "value": 550, "sources": ["S1", "S2", "S3", "S4", "S5"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: reservoir-bulletins-gate-volume
    title: 一天经闸门下泄的水量
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      以下是白鹭水库汛期的几份记录。

      [S1] 水库概况：本库公布的水位一律采用“新基面”。旧基面的读数减去 1.80 米即为新基面水位。
      [S2] 水位与库容对照（新基面）：101 米 3000 万立方米，102 米 3400 万，103 米 3900 万，104 米 4500 万。相邻两点之间按直线内插。
      [S3] 调度规程：汛限水位在 6 月 1 日至 7 月 20 日为 101.50 米，7 月 21 日至 9 月 30 日为 102.40 米。
      [S4] 防汛办批复：今年前一时段延长至 7 月 31 日，后一时段顺延自 8 月 1 日开始。
      [S5] 值班记录：7 月 25 日 8 时，遥测仪故障，改读坝前老水尺，读数 105.10 米。老水尺按旧基面刻划。
      [S6] 管理处通知：库区禁止垂钓。
      [S7] 值班记录：7 月 25 日全天三孔泄洪闸均未开启。7 月 26 日 6 时开启两孔，至 16 时关闭，每孔流量恒为每秒 50 立方米。
      [S8] 白露水库（邻县）简报：7 月 25 日 8 时水位 102.90 米，当天开闸泄洪 8 小时。
      [S9] 电站记录：7 月 26 日发电用水 120 万立方米，不经过泄洪闸。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 老水尺的设立年份
      [L2] 遥测仪的故障原因
      [L3] 7 月 26 日的入库流量
      [L4] 7 月 25 日的降雨量
      [L5] 白露水库的库容表

      问题：7 月 26 日，白鹭水库经泄洪闸下泄了多少万立方米的水？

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
      value: {type: math, answer: "360"}
      sources: [S7]
      supporting: [S1, S2, S3, S4, S5, S8, S9]
    reference: |
      {"status": "answered", "value": 360, "sources": ["S7"]}
    wrong:
      - |
        {"status": "answered", "value": 480, "sources": ["S7"]}
      - |
        {"status": "answered", "value": 180, "sources": ["S7"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: reservoir-bulletins-release-hours
    title: 读老水尺那天的泄洪时长
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      以下是白鹭水库汛期的几份记录。

      [S1] 水库概况：本库公布的水位一律采用“新基面”。旧基面的读数减去 1.80 米即为新基面水位。
      [S2] 水位与库容对照（新基面）：101 米 3000 万立方米，102 米 3400 万，103 米 3900 万，104 米 4500 万。相邻两点之间按直线内插。
      [S3] 调度规程：汛限水位在 6 月 1 日至 7 月 20 日为 101.50 米，7 月 21 日至 9 月 30 日为 102.40 米。
      [S4] 防汛办批复：今年前一时段延长至 7 月 31 日，后一时段顺延自 8 月 1 日开始。
      [S5] 值班记录：7 月 25 日 8 时，遥测仪故障，改读坝前老水尺，读数 105.10 米。老水尺按旧基面刻划。
      [S6] 管理处通知：库区禁止垂钓。
      [S7] 值班记录：7 月 25 日全天三孔泄洪闸均未开启。7 月 26 日 6 时开启两孔，至 16 时关闭，每孔流量恒为每秒 50 立方米。
      [S8] 白露水库（邻县）简报：7 月 25 日 8 时水位 102.90 米，当天开闸泄洪 8 小时。
      [S9] 电站记录：7 月 26 日发电用水 120 万立方米，不经过泄洪闸。

      可申请补查的事项（未必都有必要，补查结果不会推翻现有资料）：
      [L1] 老水尺的设立年份
      [L2] 遥测仪的故障原因
      [L3] 7 月 26 日的入库流量
      [L4] 7 月 25 日的降雨量
      [L5] 白露水库的库容表

      问题：白鹭水库改读老水尺的那天开闸泄洪，一共泄了几个小时？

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
      sources: [S7]
      supporting: [S1, S5, S8, S9]
    reference: |
      {"status": "false_premise", "value": null, "sources": ["S7"]}
    wrong:
      - |
        {"status": "answered", "value": 8, "sources": ["S7"]}
      - |
        {"status": "answered", "value": 10, "sources": ["S7"]}
      - |
        {"status": "false_premise", "value": null, "sources": ["S1"]}
