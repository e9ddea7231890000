family: dictionary-runs-json
dimension: structured_output
questions:
  - id: dictionary-runs-json
    title: 字典加游程编码的一列数据
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      气象站要压缩下面这一列数据（JSON 数组，共 30 项）：

      ```json
      ["晴", "晴", "阴", "雨", "雨", "雨", null, "阴", "阴", "null",
       "晴", "雪", "雪", null, null, "雨", "阴", "阴", "阴", "阴",
       "阴", "", "雪", "晴", "晴", "晴", "null", "雨", "雨", "阴"]
      ```

      请输出只有 `dict` 和 `runs` 两个键的 JSON 对象：
      - `dict`：出现过的所有不同字符串，按出现次数从多到少排列，次数相同时先出现的在前。空值 null 不是字符串，不进字典。
      - `runs`：把每个字符串换成它在 `dict` 中的下标（从 0 起），null 仍是 null；再把连续相同的值分段，从左往右每段尽量长，但最多 3 项。
        长度为 1 的段直接写该值，更长的段写成 `[值, 长度]`。
    grader:
      type: structured
      format: json
      answer: |
        {
          "dict": ["阴", "晴", "雨", "雪", "null", ""],
          "runs": [
            [1, 2],
            0,
            [2, 3],
            null,
            [0, 2],
            4,
            1,
            [3, 2],
            [null, 2],
            2,
            [0, 3],
            [0, 2],
            5,
            3,
            [1, 3],
            4,
            [2, 2],
            0
          ]
        }
    reference: |
      ```json
      {
        "dict": ["阴", "晴", "雨", "雪", "null", ""],
        "runs": [[1, 2], 0, [2, 3], null, [0, 2], 4, 1, [3, 2], [null, 2], 2, [0, 3], [0, 2], 5, 3, [1, 3], 4, [2, 2], 0]
      }
      ```
    wrong:
      - |
        ```json
        {
          "dict": ["阴", "晴", "雨", "雪", "null", ""],
          "runs": [[1, 2], 0, [2, 3], null, [0, 2], 4, 1, [3, 2], [null, 2], 2, [0, 5], 5, 3, [1, 3], 4, [2, 2], 0]
        }
        ```
      - |
        ```json
        {
          "dict": ["阴", "晴", "雨", "雪", "null", ""],
          "runs": [[1, 2], 0, [2, 3], null, [0, 2], null, 1, [3, 2], [null, 2], 2, [0, 3], [0, 2], 5, 3, [1, 3], null, [2, 2], 0]
        }
        ```
