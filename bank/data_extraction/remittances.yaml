family: remittances
dimension: data_extraction
questions:
  - id: remittances-invoices
    title: What each invoice is really for
    kind: progressive
    chain: exam
    difficulty: easy
    locale: en
    generate: data_extraction.remittances
  - id: remittances-quoted
    title: Invoices after credits that quote them
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    generate: data_extraction.remittances
  - id: remittances-on-account
    title: Invoices after payments on account
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    generate: data_extraction.remittances
  - id: remittances-corrected
    title: Invoices after the bank's corrections
    kind: progressive
    chain: exam
    difficulty: hard
    locale: en
    generate: data_extraction.remittances
