family: one-crane-schedule
dimension: reasoning_math
questions:
  - id: stage-build-with-one-crane
    title: 只有一台吊车的舞台搭建
    kind: text
    difficulty: adversarial
    locale: zh
    answer_line: true
    prompt: |
      搭建一座露天舞台有八道工序。每道工序要等它的前置工序全部完成才能开始，一旦开始就不能中断。

      | 工序 | 内容 | 耗时（小时） | 前置工序 | 用吊车 |
      |---|---|---|---|---|
      | A | 清理场地 | 4 | 无 | 否 |
      | B | 铺设基座 | 7 | A | 否 |
      | C | 吊装围挡 | 13 | A | 是 |
      | D | 吊装主梁 | 9 | B | 是 |
      | E | 布线 | 14 | D | 否 |
      | F | 吊装灯架 | 4 | D | 是 |
      | G | 张贴喷绘 | 3 | C | 否 |
      | H | 联合调试 | 5 | E、F、G | 否 |

      现场只有一台吊车，同一时间只能用于一道工序，转场不花时间。人手充足，其他工序可以任意并行，昼夜不停工。
      工长的经验是：“吊车是瓶颈，只要有能吊的活就马上吊，别让它闲着，这样工期最短。”具体怎么排由你决定。

      从 A 开工到八道工序全部完成，最少需要多少小时？

      请把回复的最后一行写成 `ANSWER: <小时数，整数，不带单位>`。
    grader:
      type: math
      answer: "42"
    reference: |
      若吊车在第 4 小时就做 C，D 只能排在 17 至 26，E 到 40，H 到 45。
      若让吊车空等到第 11 小时先做 D（11 至 20），E 在 34 完成。之后先 C（20 至 33）再 F（33 至 37），G 在 36 完成，H 在 42 完成；
      先 F 再 C 则 G 到 40，H 到 45。所以最少 42 小时。
      ANSWER: 42
    wrong:
      - |
        吊车一有活就干：C 为 4 至 17，D 到 26，E 到 40，H 到 45。
        ANSWER: 45
      - |
        关键路径是 A、B、D、E、H，4 + 7 + 9 + 14 + 5 = 39。
        ANSWER: 39
