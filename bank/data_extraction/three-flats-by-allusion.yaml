family: three-flats-by-allusion
dimension: data_extraction
questions:
  - id: three-flats-by-allusion
    title: 中介口中“那一套”的三处房源
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      租客一天看了三套房：先看桂苑，再看望江里，最后看学府巷。晚上中介发来语音：

      “姐，我给您捋捋。头一套三千二，就是爬六楼累点。带飘窗那套比它贵四百，电梯房，楼层是它的两倍。
      您说楼下有烧烤摊的那套最便宜，两千八，在二楼。哦，烧烤摊那个是咱们中间看的那套啊，别记混了。
      押金嘛，电梯房押两个月房租，另外两套没电梯，都押一个月。
      猫的事我问了：最贵那套的房东不让养；六楼的房东起先也不乐意，后来松口了，条件是押金另加五百；剩下那家还没回我。”

      过了半小时又发来一条：

      “刚谈下来，不让养猫的那家月租让一百五，押金跟着新租金走。还有，二楼那套我说错了，两千八是去年的价，
      今年涨了一百，而且它底下还有一层商铺，实际算三楼。”

      租客确定要带猫入住。以 `桂苑`、`望江里`、`学府巷` 为键，按最新说法整理。每个值是一个对象，含 `rent`（月租，整数，元）、
      `floor`（实际楼层，整数）、`deposit`（押金总额，整数，元，含已谈定的养猫加收部分）、`pets`（能否养猫，布尔值，未答复则为 null）。
      请只输出一个 JSON 对象，不要增加其他键。
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "桂苑": {"rent": 3200, "floor": 6, "deposit": 3700, "pets": true},
          "望江里": {"rent": 2900, "floor": 3, "deposit": 2900, "pets": null},
          "学府巷": {"rent": 3450, "floor": 12, "deposit": 6900, "pets": false}
        }
    reference: |
      {
        "桂苑": {"rent": 3200, "floor": 6, "deposit": 3700, "pets": true},
        "望江里": {"rent": 2900, "floor": 3, "deposit": 2900, "pets": null},
        "学府巷": {"rent": 3450, "floor": 12, "deposit": 6900, "pets": false}
      }
    wrong:
      - |
        {
          "桂苑": {"rent": 3200, "floor": 6, "deposit": 3700, "pets": true},
          "望江里": {"rent": 3450, "floor": 12, "deposit": 6900, "pets": false},
          "学府巷": {"rent": 2900, "floor": 3, "deposit": 2900, "pets": null}
        }
