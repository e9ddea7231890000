family: homophones-on-a-waybill
dimension: data_extraction
questions:
  - id: homophones-on-a-waybill
    title: 同音字满篇的寄件电话
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      下面是寄件电话的自动转写。转写软件经常写错同音字，应以说话人的解释为准。

      客服：收件人怎么称呼？
      顾客：张雨林。不是弓长张啊，是立早的那个。雨是宇宙的头一个字，林是双木再加个雨字头。
      客服：电话？
      顾客：幺三九，四个零，二七，幺六。等等，最后两位说反了。
      客服：地址呢？
      顾客：青河路，青是三点水那个，河是荷花的荷。四十号，不是十四啊。三栋……哦他上个月搬到隔壁四栋了，
      楼层比原来高两层，原来是七零二，还是零二那一户。
      客服：寄件人就是您本人？
      顾客：写我爱人吧，跟我一个姓。我姓黎，哎不是黎明的黎，你们老写错，木子那个。她单名一个静，王字旁加个北京的京……
      不对不对，那是我闺女的。她就是安静的静。
      客服：保价吗？邮编知道吗？
      顾客：上回保了五百，这回就算了。邮编不知道。

      填写运单：`recipient`（收件人姓名）、`phone`（11 位数字的字符串）、`road`（路名，含“路”字）、`number`（门牌号，整数）、
      `building`（栋号，整数）、`room`（房号，整数）、`sender`（寄件人姓名）、`insured`（是否保价，布尔值）、
      `postcode`（字符串，未提供则为 null）。姓名和路名均为字符串，须用正确的汉字。
      请只输出一个 JSON 对象，不要增加其他键。
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "recipient": "章宇霖",
          "phone": "13900002761",
          "road": "清荷路",
          "number": 40,
          "building": 4,
          "room": 902,
          "sender": "李静",
          "insured": false,
          "postcode": null
        }
    reference: |
      {
        "recipient": "章宇霖",
        "phone": "13900002761",
        "road": "清荷路",
        "number": 40,
        "building": 4,
        "room": 902,
        "sender": "李静",
        "insured": false,
        "postcode": null
      }
    wrong:
      - |
        {
          "recipient": "张雨林",
          "phone": "13900002761",
          "road": "青河路",
          "number": 40,
          "building": 4,
          "room": 902,
          "sender": "李静",
          "insured": false,
          "postcode": null
        }
      - |
        {
          "recipient": "章宇霖",
          "phone": "13900002716",
          "road": "清荷路",
          "number": 40,
          "building": 4,
          "room": 902,
          "sender": "李静",
          "insured": false,
          "postcode": null
        }
