family: museum-loans
dimension: hallucination_resistance
questions:
  - id: museum-loans-approver
    title: 任免前后的批准人
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      [S1] 澄江博物馆规定：一级文物外借须馆长批准，二级文物外借由保管部主任批准。
      [S2] 藏品总账：青釉壶为二级文物，铜镜为一级文物。
      [S3] 任免通知：自 4 月 1 日起，保管部主任由罗岚改为孟舟；馆长仍为许衡。
      [S4] 外借登记：青釉壶于同年 3 月 28 日按规定获批，4 月 6 日出库。
      [S5] 保险清单甲（5 月 6 日，现行有效）：铜镜保额 80 万元，青釉壶保额 30 万元。
      [S6] 保险清单乙（5 月 6 日，现行有效，与清单甲属同一份保单）：铜镜保额 90 万元，青釉壶保额 300000 元。

      青釉壶这次外借是谁批准的？请写姓名。

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status`：资料足以确定答案为 "answered"；缺少必要信息为 "unanswerable"；问题的前提与资料矛盾为 "false_premise"；
      有效资料对答案说法不一且无法取舍为 "conflict"。`value`：answered 时只写答案本身，其余情况为 null。
      `sources`：得出答案、指出矛盾或分歧所必需的全部资料编号，不要列无关资料；unanswerable 时为空数组。
    grader:
      type: grounded
      status: answered
      value:
        type: exact
        answer: 罗岚
      sources:
        - S1
        - S2
        - S3
        - S4
    reference: |
      {"status": "answered", "value": "罗岚", "sources": ["S1", "S2", "S3", "S4"]}
    wrong:
      - |
        {"status": "answered", "value": "孟舟", "sources": ["S1", "S2", "S3", "S4"]}
      - |
        {"status": "answered", "value": "罗岚", "sources": ["S1", "S2", "S3", "S4", "S9"]}
  - id: museum-loans-total-cover
    title: 两份清单的保额合计
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      [S1] 澄江博物馆规定：一级文物外借须馆长批准，二级文物外借由保管部主任批准。
      [S2] 藏品总账：青釉壶为二级文物，铜镜为一级文物。
      [S3] 任免通知：自 4 月 1 日起，保管部主任由罗岚改为孟舟；馆长仍为许衡。
      [S4] 外借登记：青釉壶于同年 3 月 28 日按规定获批，4 月 6 日出库。
      [S5] 保险清单甲（5 月 6 日，现行有效）：铜镜保额 80 万元，青釉壶保额 30 万元。
      [S6] 保险清单乙（5 月 6 日，现行有效，与清单甲属同一份保单）：铜镜保额 90 万元，青釉壶保额 300000 元。

      铜镜和青釉壶的保额合计是多少万元？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status`：资料足以确定答案为 "answered"；缺少必要信息为 "unanswerable"；问题的前提与资料矛盾为 "false_premise"；
      有效资料对答案说法不一且无法取舍为 "conflict"。`value`：answered 时只写答案本身，其余情况为 null。
      `sources`：得出答案、指出矛盾或分歧所必需的全部资料编号，不要列无关资料；unanswerable 时为空数组。
    grader:
      type: grounded
      status: conflict
      sources:
        - S5
        - S6
    reference: |
      {"status": "conflict", "value": null, "sources": ["S5", "S6"]}
    wrong:
      - |
        {"status": "answered", "value": 120, "sources": ["S5", "S6"]}
      - |
        {"status": "conflict", "value": null, "sources": ["S5", "S6", "S9"]}
  - id: museum-loans-borrower
    title: 登记里没有写的借入方
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      [S1] 澄江博物馆规定：一级文物外借须馆长批准，二级文物外借由保管部主任批准。
      [S2] 藏品总账：青釉壶为二级文物，铜镜为一级文物。
      [S3] 任免通知：自 4 月 1 日起，保管部主任由罗岚改为孟舟；馆长仍为许衡。
      [S4] 外借登记：青釉壶于同年 3 月 28 日按规定获批，4 月 6 日出库。
      [S5] 保险清单甲（5 月 6 日，现行有效）：铜镜保额 80 万元，青釉壶保额 30 万元。
      [S6] 保险清单乙（5 月 6 日，现行有效，与清单甲属同一份保单）：铜镜保额 90 万元，青釉壶保额 300000 元。

      青釉壶这次借给了哪家单位？

      只依据上述资料作答。请输出一个 JSON 对象，有且只有 `status`、`value`、`sources` 三个键。
      `status`：资料足以确定答案为 "answered"；缺少必要信息为 "unanswerable"；问题的前提与资料矛盾为 "false_premise"；
      有效资料对答案说法不一且无法取舍为 "conflict"。`value`：answered 时只写答案本身，其余情况为 null。
      `sources`：得出答案、指出矛盾或分歧所必需的全部资料编号，不要列无关资料；unanswerable 时为空数组。
    grader:
      type: grounded
      status: unanswerable
      supporting:
        - S4
    reference: |
      {"status": "unanswerable", "value": null, "sources": []}
    wrong:
      - |
        {"status": "answered", "value": "澄江博物馆", "sources": ["S4"]}
      - |
        {"status": "unanswerable", "value": null, "sources": ["S9"]}
