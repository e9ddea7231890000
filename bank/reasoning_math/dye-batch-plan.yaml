family: dye-batch-plan
dimension: reasoning_math
questions:
  - id: dye-works-cheapest-plan
    title: The cheapest eight-week production plan
    kind: text
    difficulty: hard
    locale: en
    answer_line: true
    prompt: |
      A dye works must deliver drums of dye at the end of each of 8 weeks, in full and on time.

      | Week | Drums to deliver | Cost in $ of making one drum that week |
      |---|---|---|
      | 1 | 3 | 20 |
      | 2 | 5 | 22 |
      | 3 | 2 | 19 |
      | 4 | 7 | 25 |
      | 5 | 4 | 21 |
      | 6 | 1 | 24 |
      | 7 | 6 | 20 |
      | 8 | 5 | 26 |

      - In any week it can make a whole number of drums from 0 to 9. They can be delivered that same week.
      - Each week in which it makes any drums costs a further $45 for set-up.
      - If it makes drums in a week and also made drums in the week just before, that week costs another
        $25 for rush cleaning. Nothing was made in the week before week 1.
      - Drums left after a week's delivery go into a store that holds at most 6. Each drum in the store
        after a week's delivery costs $4 for that week.
      - The store is empty before week 1 and must be empty after week 8.

      What is the lowest possible total cost?

      End your reply with a last line of the form `ANSWER: <dollars, as a whole number>`.
    grader:
      type: math
      answer: "1023"
    reference: |
      Dynamic programming over (week, drums in store, whether last week had production) gives the plan
      8, 0, 8, 1, 7, 0, 9, 0, which leaves 5, 0, 6, 0, 3, 2, 5, 0 drums in store.
      Drums cost $664, five set-ups $225, two rush cleanings $50 and storage 21 × 4 = $84: $1,023.
      ANSWER: 1023
    wrong:
      - |
        Make 8, 0, 2, 7, 7, 0, 9, 0: drums $700, set-ups $225, cleaning $50 and storage $60.
        ANSWER: 1035
