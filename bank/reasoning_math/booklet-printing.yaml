family: booklet-printing
dimension: reasoning_math
questions:
  - id: concert-programme-paper-cost
    title: Paper and card for a concert programme
    kind: text
    difficulty: easy
    locale: en
    answer_line: true
    prompt: |
      A choir needs 135 copies of a concert programme. Each copy has 26 inside pages and a separate cover.

      - One sheet of paper carries 4 inside pages. Copies never share a sheet, so spare pages stay blank.
      - Each cover takes one sheet of card.
      - Setting up the press spoils a further 60 sheets of paper and 20 sheets of card, once for the job.
      - Paper is sold only in packs of 250 sheets at $9 a pack, and card only in packs of 50 sheets at
        $7 a pack. The choir has none in stock.

      What is the least that the choir must spend on paper and card together?

      End your reply with a last line of the form `ANSWER: <dollars, as a whole number>`.
    grader:
      type: math
      answer: "73"
    reference: |
      A copy takes 7 sheets, so the job needs 135 × 7 + 60 = 1005 sheets of paper: 5 packs, $45.
      It needs 135 + 20 = 155 sheets of card: 4 packs, $28.
      ANSWER: 73
    wrong:
      - |
        135 × 26 / 4 + 60 = 937.5 sheets is 4 packs, $36, and the card costs $28.
        ANSWER: 64
