family: agreed-terms
dimension: data_extraction
questions:
  - id: agreed-terms-plain
    title: 座椅采购邮件里谈定的条款
    kind: text
    difficulty: easy
    locale: zh
    generate: data_extraction.agreed_terms
  - id: agreed-terms-withdrawals
    title: Agreed terms in a long thread with withdrawals
    kind: text
    difficulty: medium
    locale: en
    generate: data_extraction.agreed_terms
  - id: agreed-terms-lapses
    title: 提议会失效的长邮件谈判
    kind: text
    difficulty: hard
    locale: zh
    generate: data_extraction.agreed_terms
  - id: agreed-terms-assistants
    title: Agreed terms when assistants say yes
    kind: text
    difficulty: adversarial
    locale: en
    generate: data_extraction.agreed_terms
