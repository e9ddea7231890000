family: ditto-seed-register
dimension: data_extraction
questions:
  - id: ditto-seed-register
    title: 还原“同上”省略的种子登记表
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      种子库的登记表如下。“同上”指紧邻的上一行同一栏的实际内容（即使那一行后来作废），“—”表示没有记录。

      编号 | 作物 | 产地 | 重量 | 备注
      A1 | 谷子 | 沁县 | 1.2 千克 |
      A2 | 同上 | 武乡 | 800 克 |
      A3 | 高粱 | 同上 | 3 斤 | 本行作废
      A4 | 同上 | 同上 | 同上 |
      A5 | 荞麦 | — | 半斤 |
      A6 | 同上 | 同上 | 0.4 千克 |

      1 斤为 500 克。请给出 `a4` 和 `a6`（各是一个对象，含 `crop` 作物、`origin` 产地或 null、`grams` 克数），
      以及 `total_grams`（未作废各行的总克数）。克数用数字。
      请只输出一个 JSON 对象，键名与上面完全一致，不要增加其他键。
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "a4": {
            "crop": "高粱",
            "origin": "武乡",
            "grams": 1500
          },
          "a6": {
            "crop": "荞麦",
            "origin": null,
            "grams": 400
          },
          "total_grams": 4150
        }
    reference: |
      {
        "a4": {
          "crop": "高粱",
          "origin": "武乡",
          "grams": 1500
        },
        "a6": {
          "crop": "荞麦",
          "origin": null,
          "grams": 400
        },
        "total_grams": 4150
      }
    also_right:
      - |
        ```json
        {
          "total_grams": 4150,
          "a6": {
            "crop": "荞麦",
            "origin": null,
            "grams": 400
          },
          "a4": {
            "crop": "高粱",
            "origin": "武乡",
            "grams": 1500
          }
        }
        ```
    wrong:
      - |
        {
          "a4": {
            "crop": "高粱",
            "origin": "武乡",
            "grams": 1500
          },
          "a6": {
            "crop": "荞麦",
            "origin": null,
            "grams": 400
          },
          "total_grams": 5650
        }
