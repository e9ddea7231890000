family: lost-property-slip
dimension: data_extraction
questions:
  - id: lost-property-slip
    title: 从通话记录填写失物登记单
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      地铁失物招领处的通话记录：

      乘客：我叫闻秋实，今天把一个保温杯落在 4 号线上了，哦不对，那会儿已经换到 9 号线了。
      客服：什么颜色？记得车厢号吗？
      乘客：墨绿色，杯套是灰色的，不过今天没套。车厢号没注意，我是从 3 号口出站的。手机尾号 0652。

      填写登记单：`name`（乘客姓名）、`line`（遗失时所在线路，数字）、`colour`（物品颜色，照原文写）、
      `carriage`（车厢号，数字，未提供则为 null）、`phone_tail`（手机尾号，字符串）。
      请只输出一个 JSON 对象，键名与上面完全一致，不要增加其他键。
    grader:
      type: json
      checkpoints: true
      answer: |
        {"name": "闻秋实", "line": 9, "colour": "墨绿色", "carriage": null, "phone_tail": "0652"}
    reference: |
      {"name": "闻秋实", "line": 9, "colour": "墨绿色", "carriage": null, "phone_tail": "0652"}
    also_right:
      - |
        ```json
        {"phone_tail": "0652", "carriage": null, "colour": "墨绿色", "line": 9, "name": "闻秋实"}
        ```
    wrong:
      - |
        {"name": "闻秋实", "line": 4, "colour": "墨绿色", "carriage": 3, "phone_tail": "0652"}
