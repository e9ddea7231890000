family: parcel-sorting
dimension: instruction_following
questions:
  - id: parcel-lanes-with-capacity
    title: 有优先级和容量限制的包裹分拣
    kind: text
    difficulty: medium
    locale: zh
    answer_line: true
    prompt: |
      请按编号从小到大，把 12 件包裹逐件分到 C、F、H、L、N、X 六条通道。

      | 编号 | 重量（千克） | 目的地 | 标记 |
      |---|---|---|---|
      | 1 | 3 | 同城 | 易碎 |
      | 2 | 22 | 外地 | 冷藏 |
      | 3 | 20 | 同城 | 无 |
      | 4 | 25 | 外地 | 易碎 |
      | 5 | 4 | 外地 | 冷藏、易碎 |
      | 6 | 6 | 同城 | 冷藏 |
      | 7 | 31 | 同城 | 易碎 |
      | 8 | 2 | 同城 | 无 |
      | 9 | 8 | 外地 | 冷藏、易碎 |
      | 10 | 27 | 同城 | 无 |
      | 11 | 5 | 外地 | 易碎 |
      | 12 | 24 | 同城 | 易碎 |

      分拣规则的优先级从高到低如下，每件包裹按它适用的最高一条处理：

      1. 冷藏件进 C。
      2. 重量超过 20 千克的进 H。但外地的易碎件不适用本条。
      3. 易碎件进 F。
      4. 同城件进 L。
      5. 其余进 N。

      另有两条要求，高于上面所有规则：

      - C、F、H、L 每条通道最多放 2 件，N 和 X 不限。要进的通道已满时，跳过这条规则，接着往下找适用的规则。
      - 冷藏件只能进 C 或 X：C 已满时直接进 X，不再往下找。

      请按编号顺序写出 12 件包裹各自进入的通道字母，连着写，不加空格或其他分隔符。

      请把回复的最后一行写成 `ANSWER: <十二个字母>`。
    grader:
      type: exact
      answer: "FCLFCXHLXHNN"
    reference: |
      1 进 F，2 进 C，3 恰好 20 千克不算超重，进 L；4 是外地易碎件，进 F，F 满；5 进 C，C 满；6 进 X；
      7 进 H；8 进 L，L 满；9 进 X；10 进 H，H 满；11 和 12 适用的通道都已满，进 N。
      ANSWER: FCLFCXHLXHNN
    wrong:
      - |
        每件包裹按适用的最高一条规则分拣。
        ANSWER: FCLFCCHLCHFH
