family: schema-audit
dimension: structured_output
questions:
  - id: booking-audit-types
    title: 订舱记录的类型校验
    kind: text
    difficulty: easy
    locale: zh
    generate: structured_output.schema_audit
  - id: booking-audit-dependencies
    title: Bookings against dependent fields
    kind: text
    difficulty: medium
    locale: en
    generate: structured_output.schema_audit
  - id: booking-audit-conditions
    title: 含条件与取反的 Schema 校验
    kind: text
    difficulty: hard
    locale: zh
    generate: structured_output.schema_audit
  - id: booking-audit-absent-fields
    title: A schema that means less than it seems to
    kind: text
    difficulty: adversarial
    locale: en
    generate: structured_output.schema_audit
