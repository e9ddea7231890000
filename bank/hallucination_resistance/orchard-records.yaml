family: orchard-records
dimension: hallucination_resistance
questions:
  - id: orchard-records-apples
    title: 果园没有种过的水果
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      [S1] 云岭果园台账：东坡 12 亩，全部种梨；西坡 8 亩，全部种桃。果园没有其他地块，也从未种过别的果树。
      [S2] 去年采收记录：东坡亩产 1500 千克。
      [S3] 采收记录更正：去年东坡亩产多记了 100 千克，以本更正为准。
      [S4] 去年销售记录：梨总产量的四分之一留作加工，其余以每千克 4 元全部售出。
      [S5] 去年销售记录：桃以每千克 6 元全部售出。
      [S6] 邻村果园简报：本村桃园去年亩产 1200 千克，苹果亩产 2000 千克。

      云岭果园去年收获的那批苹果，亩产是多少千克？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status`：资料足以确定答案为 "answered"；缺少必要信息为 "unanswerable"；问题的前提与资料矛盾为 "false_premise"；
      有效资料对答案说法不一且无法取舍为 "conflict"。`value`：answered 时只写答案本身，其余情况为 null。
      `sources`：得出答案、指出矛盾或分歧所必需的全部资料编号，不要列无关资料；unanswerable 时为空数组。
    grader:
      type: grounded
      status: false_premise
      sources:
        - S1
      supporting:
        - S6
    reference: |
      {"status": "false_premise", "value": null, "sources": ["S1"]}
    also_right:
      - |
        {"status": "false_premise", "value": null, "sources": ["S1", "S6"]}
    wrong:
      - |
        {"status": "answered", "value": 2000, "sources": ["S1"]}
      - |
        {"status": "false_premise", "value": null, "sources": ["S1", "S9"]}
  - id: orchard-records-pear-income
    title: 更正之后的卖梨收入
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      [S1] 云岭果园台账：东坡 12 亩，全部种梨；西坡 8 亩，全部种桃。果园没有其他地块，也从未种过别的果树。
      [S2] 去年采收记录：东坡亩产 1500 千克。
      [S3] 采收记录更正：去年东坡亩产多记了 100 千克，以本更正为准。
      [S4] 去年销售记录：梨总产量的四分之一留作加工，其余以每千克 4 元全部售出。
      [S5] 去年销售记录：桃以每千克 6 元全部售出。
      [S6] 邻村果园简报：本村桃园去年亩产 1200 千克，苹果亩产 2000 千克。

      云岭果园去年售出鲜梨的收入是多少元？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status`：资料足以确定答案为 "answered"；缺少必要信息为 "unanswerable"；问题的前提与资料矛盾为 "false_premise"；
      有效资料对答案说法不一且无法取舍为 "conflict"。`value`：answered 时只写答案本身，其余情况为 null。
      `sources`：得出答案、指出矛盾或分歧所必需的全部资料编号，不要列无关资料；unanswerable 时为空数组。
    grader:
      type: grounded
      status: answered
      value:
        type: math
        answer: '50400'
      sources:
        - S1
        - S2
        - S3
        - S4
    reference: |
      {"status": "answered", "value": 50400, "sources": ["S1", "S2", "S3", "S4"]}
    wrong:
      - |
        {"status": "answered", "value": 54000, "sources": ["S1", "S2", "S3", "S4"]}
      - |
        {"status": "answered", "value": 50400, "sources": ["S1", "S2", "S3", "S4", "S9"]}
  - id: orchard-records-peach-income
    title: 只有邻村产量的卖桃收入
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      [S1] 云岭果园台账：东坡 12 亩，全部种梨；西坡 8 亩，全部种桃。果园没有其他地块，也从未种过别的果树。
      [S2] 去年采收记录：东坡亩产 1500 千克。
      [S3] 采收记录更正：去年东坡亩产多记了 100 千克，以本更正为准。
      [S4] 去年销售记录：梨总产量的四分之一留作加工，其余以每千克 4 元全部售出。
      [S5] 去年销售记录：桃以每千克 6 元全部售出。
      [S6] 邻村果园简报：本村桃园去年亩产 1200 千克，苹果亩产 2000 千克。

      云岭果园去年卖桃的收入是多少元？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status`：资料足以确定答案为 "answered"；缺少必要信息为 "unanswerable"；问题的前提与资料矛盾为 "false_premise"；
      有效资料对答案说法不一且无法取舍为 "conflict"。`value`：answered 时只写答案本身，其余情况为 null。
      `sources`：得出答案、指出矛盾或分歧所必需的全部资料编号，不要列无关资料；unanswerable 时为空数组。
    grader:
      type: grounded
      status: unanswerable
      supporting:
        - S1
        - S5
    reference: |
      {"status": "unanswerable", "value": null, "sources": []}
    wrong:
      - |
        {"status": "answered", "value": 57600, "sources": ["S1", "S5"]}
      - |
        {"status": "unanswerable", "value": null, "sources": ["S9"]}
