family: clinic-waiting-list
dimension: data_extraction
questions:
  - id: clinic-waiting-list
    title: 退号与候补之后的门诊名单
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      某专家门诊只有 1、2、3 三个号。规则：有空号时预约者取最小的空号，否则排到候补队尾；标注“优先”的人
      排在所有非优先候补者之前、已有的优先候补者之后。有人退号时，候补第一位立即接手这个号。候补者取消即离队。
      退号后再约按新预约处理，未标注“优先”即为非优先。按时间顺序的记录：

      安然预约；白露预约；陈默预约；丁宁预约；方圆预约（优先）；高远预约；白露取消；何夕预约（优先）；
      白露预约；丁宁取消；江帆预约（优先）；安然取消；方圆取消；丁宁预约；安然预约（优先）；高远取消；何夕取消。

      给出 `slots`（依次为 1、2、3 号持有人姓名的数组）和 `waiting`（按先后排列的候补者姓名数组）。
      请只输出一个 JSON 对象，键名与上面完全一致，不要增加其他键。
    grader:
      type: json
      checkpoints: true
      answer: |
        {"slots": ["安然", "江帆", "陈默"], "waiting": ["白露", "丁宁"]}
    reference: |
      {"slots": ["安然", "江帆", "陈默"], "waiting": ["白露", "丁宁"]}
    also_right:
      - |
        ```json
        {"waiting": ["白露", "丁宁"], "slots": ["安然", "江帆", "陈默"]}
        ```
    wrong:
      - |
        {"slots": ["安然", "江帆", "陈默"], "waiting": ["丁宁", "白露"]}
