family: whispered-digits
dimension: reasoning_math
questions:
  - id: safe-code-first-remarks
    title: A safe's code after the first remarks
    kind: progressive
    chain: exam
    difficulty: easy
    locale: en
    generate: reasoning_math.whispered_digits
  - id: safe-code-what-another-knows
    title: A safe's code after a remark on what another knows
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    generate: reasoning_math.whispered_digits
  - id: safe-code-doubts-about-others
    title: A safe's code after doubts about the others
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    generate: reasoning_math.whispered_digits
  - id: safe-code-with-a-corrected-list
    title: A safe's code when the list was miscopied
    kind: progressive
    chain: exam
    difficulty: hard
    locale: en
    generate: reasoning_math.whispered_digits
