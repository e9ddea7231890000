family: tip-pool
dimension: reasoning_math
questions:
  - id: tip-pool-evening-hours
    title: Sharing a week's tips
    kind: text
    difficulty: easy
    locale: en
    answer_line: true
    prompt: |
      A cafe collected $1,260 in tips this week. The kitchen takes 15% of that. The rest is shared among
      the three servers in proportion to their credited hours. A daytime hour counts as 1 credited hour
      and an evening hour as 1.5.

      - Rosa worked 18 hours, of which 8 were evening hours.
      - Ivo worked 18 hours, of which 12 were evening hours.
      - Mina worked 16 hours, of which 2 were evening hours.

      All other hours were daytime hours. On Wednesday Ivo took $35 of his share in advance; the $1,260
      includes that money. How much of his share is still to be paid to him?

      End your reply with a last line of the form `ANSWER: <dollars, as a whole number>`.
    grader:
      type: math
      answer: "373"
    reference: |
      The servers share 1260 × 0.85 = $1,071. Credited hours are 22, 24 and 17, which make 63, so each is
      worth $17. Ivo's share is $408, and 408 - 35 = 373.
      ANSWER: 373
    wrong:
      - |
        Ivo has 24 of the 63 credited hours, and 1071 × 24 / 63 = 408.
        ANSWER: 408
