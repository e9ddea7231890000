family: fee-notices
dimension: hallucination_resistance
questions:
  - id: fee-notices-one-withdrawal
    title: A permit fee after one withdrawn notice
    kind: text
    difficulty: easy
    locale: en
    generate: hallucination_resistance.fee_notices
  - id: fee-notices-rival-notices
    title: 同日通告与缺失附件下的摊位收费
    kind: text
    difficulty: medium
    locale: zh
    generate: hallucination_resistance.fee_notices
  - id: fee-notices-revived-notices
    title: A permit fee after withdrawals are withdrawn
    kind: text
    difficulty: hard
    locale: en
    generate: hallucination_resistance.fee_notices
  - id: fee-notices-layered-withdrawals
    title: 层层撤销之后的摊位收费
    kind: text
    difficulty: adversarial
    locale: zh
    generate: hallucination_resistance.fee_notices
