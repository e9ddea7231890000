family: order-flattening
dimension: structured_output
questions:
  - id: orders-to-csv-plain
    title: 嵌套订单转 CSV
    kind: text
    difficulty: easy
    locale: zh
    generate: structured_output.order_flattening
  - id: orders-to-csv-defaults
    title: Orders as CSV with null and empty bins
    kind: text
    difficulty: medium
    locale: en
    generate: structured_output.order_flattening
  - id: orders-to-csv-kits
    title: 多层套件订单展开为 CSV
    kind: text
    difficulty: hard
    locale: zh
    generate: structured_output.order_flattening
  - id: orders-to-csv-fixed-parts
    title: Kits as CSV with parts that do not multiply
    kind: text
    difficulty: adversarial
    locale: en
    generate: structured_output.order_flattening
