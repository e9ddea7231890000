family: gift-budget-json
dimension: structured_output
questions:
  - id: gift-budget-json
    title: 恰好花完预算的采购单
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      要采购三种礼品：A 单价 17 元，B 单价 29 元，C 单价 43 元。总共恰好 40 件、恰好 1126 元，每种至少 5 件。
      任何满足条件的方案都可以。

      请输出 JSON 对象，只有一个键 `lines`：含三个对象的数组，每个对象只有 `sku`（字母）、`price`（单价，数字）、
      `qty`（件数，整数）三个键，按 `sku` 升序排列。
    grader:
      type: structured
      format: json
      rules:
        - rule: same_items
          path: lines[*].sku
          value: '["A", "B", "C"]'
        - rule: sorted
          path: lines[*].sku
        - rule: compare
          path: lines[sku=A].price
          value: '17'
        - rule: compare
          path: lines[sku=B].price
          value: '29'
        - rule: compare
          path: lines[sku=C].price
          value: '43'
        - rule: sum
          path: lines[*].qty
          value: '40'
        - rule: sum
          path: lines[*].qty
          times: lines[*].price
          value: '1126'
      json_schema: |
        {
          "type": "object",
          "required": [
            "lines"
          ],
          "additionalProperties": false,
          "properties": {
            "lines": {
              "type": "array",
              "items": {
                "type": "object",
                "required": [
                  "sku",
                  "price",
                  "qty"
                ],
                "additionalProperties": false,
                "properties": {
                  "sku": {
                    "type": "string"
                  },
                  "price": {
                    "type": "number"
                  },
                  "qty": {
                    "type": "integer",
                    "minimum": 5
                  }
                }
              }
            }
          }
        }
    reference: |
      ```json
      {
       "lines": [
        {
         "sku": "A",
         "price": 17,
         "qty": 11
        },
        {
         "sku": "B",
         "price": 29,
         "qty": 22
        },
        {
         "sku": "C",
         "price": 43,
         "qty": 7
        }
       ]
      }
      ```
    also_right:
      - |
        {
         "lines": [
          {
           "sku": "A",
           "price": 17,
           "qty": 11
          },
          {
           "sku": "B",
           "price": 29,
           "qty": 22
          },
          {
           "sku": "C",
           "price": 43,
           "qty": 7
          }
         ]
        }
      - |
        ```json
        {
         "lines": [
          {
           "sku": "A",
           "price": 17,
           "qty": 18
          },
          {
           "sku": "B",
           "price": 29,
           "qty": 9
          },
          {
           "sku": "C",
           "price": 43,
           "qty": 13
          }
         ]
        }
        ```
    wrong:
      - |
        ```json
        {
         "lines": [
          {
           "sku": "A",
           "price": 17,
           "qty": 11
          },
          {
           "sku": "B",
           "price": 29,
           "qty": 23
          },
          {
           "sku": "C",
           "price": 43,
           "qty": 7
          }
         ]
        }
        ```
