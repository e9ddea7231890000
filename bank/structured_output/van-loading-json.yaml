family: van-loading-json
dimension: structured_output
questions:
  - id: van-loading-json
    title: Any valid loading of three vans
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Load crates A 13 kg, B 11, C 9, D 8, E 7, F 6, G 4 and H 2 into exactly three vans. Every crate goes in
      one van, and no van carries more than 20 kg. List each van's crates heaviest first.

      Reply with JSON of the shape {"vans": [{"crates": [{"id": <letter>, "kg": <number>}, ...]}, ...]}, with no
      other keys. Any valid loading is accepted.
    grader:
      type: structured
      format: json
      rules:
        - rule: count
          path: vans[*]
          value: '3'
        - rule: same_items
          path: vans[*].crates[*]
          value: |
            [
              {
                "id": "A",
                "kg": 13
              },
              {
                "id": "B",
                "kg": 11
              },
              {
                "id": "C",
                "kg": 9
              },
              {
                "id": "D",
                "kg": 8
              },
              {
                "id": "E",
                "kg": 7
              },
              {
                "id": "F",
                "kg": 6
              },
              {
                "id": "G",
                "kg": 4
              },
              {
                "id": "H",
                "kg": 2
              }
            ]
        - rule: sum
          path: crates[*].kg
          each: vans[*]
          op: <=
          value: '20'
        - rule: sorted
          path: crates[*]
          each: vans[*]
          by:
            - -kg
      json_schema: |
        {
          "type": "object",
          "required": [
            "vans"
          ],
          "additionalProperties": false,
          "properties": {
            "vans": {
              "type": "array",
              "items": {
                "type": "object",
                "required": [
                  "crates"
                ],
                "additionalProperties": false,
                "properties": {
                  "crates": {
                    "type": "array"
                  }
                }
              }
            }
          }
        }
    reference: |
      ```json
      {
       "vans": [
        {
         "crates": [
          {
           "id": "A",
           "kg": 13
          },
          {
           "id": "E",
           "kg": 7
          }
         ]
        },
        {
         "crates": [
          {
           "id": "B",
           "kg": 11
          },
          {
           "id": "C",
           "kg": 9
          }
         ]
        },
        {
         "crates": [
          {
           "id": "D",
           "kg": 8
          },
          {
           "id": "F",
           "kg": 6
          },
          {
           "id": "G",
           "kg": 4
          },
          {
           "id": "H",
           "kg": 2
          }
         ]
        }
       ]
      }
      ```
    also_right:
      - |
        {
         "vans": [
          {
           "crates": [
            {
             "id": "A",
             "kg": 13
            },
            {
             "id": "E",
             "kg": 7
            }
           ]
          },
          {
           "crates": [
            {
             "id": "B",
             "kg": 11
            },
            {
             "id": "C",
             "kg": 9
            }
           ]
          },
          {
           "crates": [
            {
             "id": "D",
             "kg": 8
            },
            {
             "id": "F",
             "kg": 6
            },
            {
             "id": "G",
             "kg": 4
            },
            {
             "id": "H",
             "kg": 2
            }
           ]
          }
         ]
        }
      - |
        ```json
        {
         "vans": [
          {
           "crates": [
            {
             "id": "D",
             "kg": 8
            },
            {
             "id": "F",
             "kg": 6
            },
            {
             "id": "G",
             "kg": 4
            },
            {
             "id": "H",
             "kg": 2
            }
           ]
          },
          {
           "crates": [
            {
             "id": "A",
             "kg": 13
            },
            {
             "id": "E",
             "kg": 7
            }
           ]
          },
          {
           "crates": [
            {
             "id": "B",
             "kg": 11
            },
            {
             "id": "C",
             "kg": 9
            }
           ]
          }
         ]
        }
        ```
    wrong:
      - |
        ```json
        {
         "vans": [
          {
           "crates": [
            {
             "id": "A",
             "kg": 12
            },
            {
             "id": "E",
             "kg": 7
            }
           ]
          },
          {
           "crates": [
            {
             "id": "B",
             "kg": 11
            },
            {
             "id": "C",
             "kg": 9
            }
           ]
          },
          {
           "crates": [
            {
             "id": "D",
             "kg": 8
            },
            {
             "id": "F",
             "kg": 6
            },
            {
             "id": "G",
             "kg": 4
            },
            {
             "id": "H",
             "kg": 2
            }
           ]
          }
         ]
        }
        ```
      - |
        ```json
        {
         "vans": [
          {
           "crates": [
            {
             "id": "A",
             "kg": 13
            },
            {
             "id": "E",
             "kg": 7
            }
           ]
          },
          {
           "crates": [
            {
             "id": "B",
             "kg": 11
            },
            {
             "id": "C",
             "kg": 9
            }
           ]
          },
          {
           "crates": [
            {
             "id": "D",
             "kg": 8
            },
            {
             "id": "F",
             "kg": 6
            },
            {
             "id": "G",
             "kg": 4
            },
            {
             "id": "G",
             "kg": 2
            }
           ]
          }
         ]
        }
        ```
