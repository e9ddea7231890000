family: fortnight-rota
dimension: reasoning_math
questions:
  - id: fortnight-rota-count
    title: Counting a nurse's possible rotas
    kind: text
    difficulty: hard
    locale: en
    answer_line: true
    prompt: |
      A nurse's rota gives each of 14 days, numbered 1 to 14, one of three duties: day shift, night shift
      or rest. A rota is allowed if it meets all of these rules:

      1. It has exactly 5 day shifts, 4 night shifts and 5 rest days.
      2. A night shift is never followed by a day shift on the next day.
      3. There are never more than 4 working days in a row. Both kinds of shift are working days.
      4. Every night shift has another night shift on the day before it or the day after it, or both.
      5. Days 6 and 7 are both rest days, or days 13 and 14 are both rest days, or all four are.

      The rota does not wrap around, and nothing before day 1 or after day 14 counts.
      How many different rotas are allowed?

      End your reply with a last line of the form `ANSWER: <a whole number>`.
    grader:
      type: math
      answer: "671"
    reference: |
      By rule 2, each run of working days is some day shifts and then some night shifts. By rules 1 and 4,
      the nights are one block of 4, or two blocks of 2 that end different runs. So a pattern of work and
      rest with k runs of length 2 or more, m of them of length 4, gives k(k - 1)/2 + m rotas.
      Summed over the patterns with no run above 4, this gives 395 rotas with days 6 and 7 free and 276
      with days 13 and 14 free. None has all four free: days 1 to 5 and days 8 to 12 would each need a
      further rest day. 395 + 276 = 671.
      ANSWER: 671
    wrong:
      - |
        The two weekends are symmetric, and each gives 395 rotas.
        ANSWER: 790
