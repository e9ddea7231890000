family: shelf-label-csv
dimension: structured_output
questions:
  - id: shelf-label-csv
    title: Shelf labels with commas and inch marks
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      Write a CSV file (RFC 4180) with the header `code,label,price` and one row for each product, cheapest first.
      Keep codes and labels exactly as they stand between the angle brackets. Prices are in pounds, with no sign.

      <0042> <Hinge, brass> costs £3.20. <0107> <Nail 2" oval> costs 85p. <0009> <Hook> costs £1.05.
    grader:
      type: structured
      format: csv
      columns:
        - code
        - label
        - price
      checkpoints: true
      answer: |
        [
          {
            "code": "0107",
            "label": "Nail 2\" oval",
            "price": 0.85
          },
          {
            "code": "0009",
            "label": "Hook",
            "price": 1.05
          },
          {
            "code": "0042",
            "label": "Hinge, brass",
            "price": 3.2
          }
        ]
    reference: |
      ```csv
      code,label,price
      0107,"Nail 2"" oval",0.85
      0009,Hook,1.05
      0042,"Hinge, brass",3.2
      ```
    also_right:
      - |
        code,label,price
        0107,"Nail 2"" oval",0.85
        0009,Hook,1.05
        0042,"Hinge, brass",3.2
    wrong:
      - |
        ```csv
        code,label,price
        0107,"Nail 2"" oval",0.85
        0009,Hook,1.05
        0042,Hinge, brass,3.2
        ```
      - |
        ```csv
        code,label,price
        0107,"Nail 2"" oval",85
        0009,Hook,1.05
        0042,"Hinge, brass",3.2
        ```
