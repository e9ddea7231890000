family: meter-replacement-usage
dimension: data_extraction
questions:
  - id: meter-replacement-usage
    title: 换表和抄错之后的用电量
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      某商铺的电表抄表记录（单位：度）。某月用电量指该月 1 日到下月 1 日之间的用量。

      3 月 1 日：旧表 9820。
      4 月 1 日：旧表 0135（四位表，走到 9999 后回到 0000）。
      4 月 18 日：换表。旧表止度 0342，新表起度 0015。
      5 月 1 日：新表 0261。
      6 月 1 日：新表 0540。
      6 月 3 日复核：5 月 1 日的读数后两位抄反了，其余无误。7 月 1 日无人在店，未抄表，暂按 300 度预收。

      给出各月的实际用电量（数字，无法由读数确定则为 null）：`march`、`april`、`may`、`june`。
      请只输出一个 JSON 对象，键名与上面完全一致，不要增加其他键。
    grader:
      type: json
      checkpoints: true
      answer: |
        {"march": 315, "april": 408, "may": 324, "june": null}
    reference: |
      {"march": 315, "april": 408, "may": 324, "june": null}
    also_right:
      - |
        ```json
        {"june": null, "may": 324, "april": 408, "march": 315}
        ```
    wrong:
      - |
        {"march": 315, "april": 453, "may": 279, "june": null}
