family: orchard-loads-json
dimension: structured_output
questions:
  - id: orchard-loads-json
    title: Any delivery plan that a schema allows
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Four orchards must ship all their crates: A has 31, B has 27, C has 40, D has 16.
      Five markets must get exactly what they ordered: V 16, W 26, X 26, Y 25, Z 21.

      Give any plan that does so, as JSON that is valid under the schema below. No route may appear twice. Sort the loads
      by `crates`, largest first, and equal loads alphabetically by `route`.

      ```json
      {
        "type": "object",
        "required": ["loads"],
        "additionalProperties": false,
        "properties": {
          "loads": {
            "type": "array",
            "maxItems": 9,
            "items": {
              "type": "object",
              "required": ["route", "from", "to", "crates"],
              "additionalProperties": false,
              "properties": {
                "route": {},
                "from": {},
                "to": {},
                "crates": {"type": "integer", "minimum": 7, "maximum": 19, "not": {"multipleOf": 5}}
              },
              "oneOf": [
                {"properties": {"route": {"const": "AV"}, "from": {"const": "A"}, "to": {"const": "V"}}},
                {"properties": {"route": {"const": "AW"}, "from": {"const": "A"}, "to": {"const": "W"}}},
                {"properties": {"route": {"const": "AY"}, "from": {"const": "A"}, "to": {"const": "Y"}}},
                {"properties": {"route": {"const": "BW"}, "from": {"const": "B"}, "to": {"const": "W"}}},
                {"properties": {"route": {"const": "BX"}, "from": {"const": "B"}, "to": {"const": "X"}}},
                {"properties": {"route": {"const": "BZ"}, "from": {"const": "B"}, "to": {"const": "Z"}}},
                {"properties": {"route": {"const": "CV"}, "from": {"const": "C"}, "to": {"const": "V"}}},
                {"properties": {"route": {"const": "CY"}, "from": {"const": "C"}, "to": {"const": "Y"}}},
                {"properties": {"route": {"const": "CZ"}, "from": {"const": "C"}, "to": {"const": "Z"}}},
                {"properties": {"route": {"const": "DW"}, "from": {"const": "D"}, "to": {"const": "W"}}},
                {"properties": {"route": {"const": "DX"}, "from": {"const": "D"}, "to": {"const": "X"}}},
                {"properties": {"route": {"const": "DY"}, "from": {"const": "D"}, "to": {"const": "Y"}}}
              ]
            }
          }
        }
      }
      ```
    grader:
      type: structured
      format: json
      json_schema: |
        {
          "type": "object",
          "required": ["loads"],
          "additionalProperties": false,
          "properties": {
            "loads": {
              "type": "array",
              "maxItems": 9,
              "items": {
                "type": "object",
                "required": ["route", "from", "to", "crates"],
                "additionalProperties": false,
                "properties": {
                  "route": {},
                  "from": {},
                  "to": {},
                  "crates": {"type": "integer", "minimum": 7, "maximum": 19, "not": {"multipleOf": 5}}
                },
                "oneOf": [
                  {"properties": {"route": {"const": "AV"}, "from": {"const": "A"}, "to": {"const": "V"}}},
                  {"properties": {"route": {"const": "AW"}, "from": {"const": "A"}, "to": {"const": "W"}}},
                  {"properties": {"route": {"const": "AY"}, "from": {"const": "A"}, "to": {"const": "Y"}}},
                  {"properties": {"route": {"const": "BW"}, "from": {"const": "B"}, "to": {"const": "W"}}},
                  {"properties": {"route": {"const": "BX"}, "from": {"const": "B"}, "to": {"const": "X"}}},
                  {"properties": {"route": {"const": "BZ"}, "from": {"const": "B"}, "to": {"const": "Z"}}},
                  {"properties": {"route": {"const": "CV"}, "from": {"const": "C"}, "to": {"const": "V"}}},
                  {"properties": {"route": {"const": "CY"}, "from": {"const": "C"}, "to": {"const": "Y"}}},
                  {"properties": {"route": {"const": "CZ"}, "from": {"const": "C"}, "to": {"const": "Z"}}},
                  {"properties": {"route": {"const": "DW"}, "from": {"const": "D"}, "to": {"const": "W"}}},
                  {"properties": {"route": {"const": "DX"}, "from": {"const": "D"}, "to": {"const": "X"}}},
                  {"properties": {"route": {"const": "DY"}, "from": {"const": "D"}, "to": {"const": "Y"}}}
                ]
              }
            }
          }
        }
      rules:
        - {rule: sum, path: 'loads[from=A].crates', value: '31'}
        - {rule: sum, path: 'loads[from=B].crates', value: '27'}
        - {rule: sum, path: 'loads[from=C].crates', value: '40'}
        - {rule: sum, path: 'loads[from=D].crates', value: '16'}
        - {rule: sum, path: 'loads[to=V].crates', value: '16'}
        - {rule: sum, path: 'loads[to=W].crates', value: '26'}
        - {rule: sum, path: 'loads[to=X].crates', value: '26'}
        - {rule: sum, path: 'loads[to=Y].crates', value: '25'}
        - {rule: sum, path: 'loads[to=Z].crates', value: '21'}
        - {rule: unique, path: 'loads[*].route'}
        - {rule: sorted, path: 'loads[*]', by: [-crates, route]}
    reference: |
      ```json
      {
        "loads": [
          {"route": "BX", "from": "B", "to": "X", "crates": 19},
          {"route": "AW", "from": "A", "to": "W", "crates": 17},
          {"route": "CV", "from": "C", "to": "V", "crates": 16},
          {"route": "AY", "from": "A", "to": "Y", "crates": 14},
          {"route": "CZ", "from": "C", "to": "Z", "crates": 13},
          {"route": "CY", "from": "C", "to": "Y", "crates": 11},
          {"route": "DW", "from": "D", "to": "W", "crates": 9},
          {"route": "BZ", "from": "B", "to": "Z", "crates": 8},
          {"route": "DX", "from": "D", "to": "X", "crates": 7}
        ]
      }
      ```
    also_right:
      - |
        ```json
        {
          "loads": [
            {"route": "AW", "from": "A", "to": "W", "crates": 18},
            {"route": "BX", "from": "B", "to": "X", "crates": 18},
            {"route": "CV", "from": "C", "to": "V", "crates": 16},
            {"route": "AY", "from": "A", "to": "Y", "crates": 13},
            {"route": "CY", "from": "C", "to": "Y", "crates": 12},
            {"route": "CZ", "from": "C", "to": "Z", "crates": 12},
            {"route": "BZ", "from": "B", "to": "Z", "crates": 9},
            {"route": "DW", "from": "D", "to": "W", "crates": 8},
            {"route": "DX", "from": "D", "to": "X", "crates": 8}
          ]
        }
        ```
    wrong:
      - |
        ```json
        {
          "loads": [
            {"route": "BX", "from": "B", "to": "X", "crates": 19},
            {"route": "AW", "from": "A", "to": "W", "crates": 16},
            {"route": "CV", "from": "C", "to": "V", "crates": 16},
            {"route": "AY", "from": "A", "to": "Y", "crates": 15},
            {"route": "CZ", "from": "C", "to": "Z", "crates": 13},
            {"route": "CY", "from": "C", "to": "Y", "crates": 10},
            {"route": "DW", "from": "D", "to": "W", "crates": 10},
            {"route": "BZ", "from": "B", "to": "Z", "crates": 8},
            {"route": "DX", "from": "D", "to": "X", "crates": 7}
          ]
        }
        ```
      - |
        ```json
        {
          "loads": [
            {"route": "BX", "from": "B", "to": "X", "crates": 19},
            {"route": "AW", "from": "A", "to": "W", "crates": 17},
            {"route": "CV", "from": "C", "to": "V", "crates": 18},
            {"route": "AY", "from": "A", "to": "Y", "crates": 14},
            {"route": "CZ", "from": "C", "to": "Z", "crates": 13},
            {"route": "CY", "from": "C", "to": "Y", "crates": 11},
            {"route": "DW", "from": "D", "to": "W", "crates": 9},
            {"route": "BZ", "from": "B", "to": "Z", "crates": 8},
            {"route": "DX", "from": "D", "to": "X", "crates": 7}
          ]
        }
        ```
