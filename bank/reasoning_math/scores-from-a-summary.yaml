family: scores-from-a-summary
dimension: reasoning_math
questions:
  - id: what-a-score-summary-forces
    title: What a summary of seven scores forces
    kind: text
    difficulty: hard
    locale: en
    answer_line: true
    prompt: |
      Seven pupils took a quiz, and each got a whole-number score from 1 to 20. The sheet is lost, and only a summary
      remains: the mean is 10, the median is 9, the highest score exceeds the lowest by 11, and the score 6 occurs more
      often than any other score.

      Think of the seven scores as sorted, with repeats kept. Which statements must be true?

      A. The lowest score is 6.
      B. The highest score is at least 16.
      C. The second score from the bottom is 6.
      D. Exactly one pupil scored 9.
      E. At least two pupils scored more than 12.
      F. Nobody scored 8.
      G. The second score from the top is at least 14.
      H. The three highest scores add up to at least 41.

      Select every option that applies, and no other.
      End your reply with a last line of the form `ANSWER: <the letters, separated by commas>`.
    grader:
      type: choice
      answer: "B,C,E,H"
    reference: |
      Eleven lists fit. Among them are 5 6 6 9 13 15 16, 6 6 6 9 9 17 17 and 6 6 8 9 11 13 17, which refute the other
      four statements.
      ANSWER: B,C,E,H
    wrong:
      - |
        The mode must be the lowest score, so the highest is 17.
        ANSWER: A,B,C,E,H
