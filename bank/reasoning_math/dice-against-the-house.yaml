family: dice-against-the-house
dimension: reasoning_math
questions:
  - id: dice-that-beat-the-house
    title: Which dice are favoured against the house die
    kind: text
    difficulty: medium
    locale: en
    answer_line: true
    prompt: |
      At a fair, the stallholder rolls a die with the faces 2, 2, 5, 5, 7, 9, and you roll one of the dice listed as options.
      All faces of a die are equally likely. The higher number wins, and on a tie both of you roll again until one wins.

      With which dice is your chance of winning strictly greater than one half?

      A. 1, 1, 4, 4, 12, 20
      B. 3, 3, 6, 6, 6, 6
      C. 2, 5, 5, 5, 7, 7
      D. 1, 1, 6, 6, 8, 8
      E. 4, 4, 4, 4, 4, 15
      F. 5, 5, 5, 5, 5, 6
      G. 0, 3, 3, 4, 8, 10
      H. 2, 2, 2, 7, 9, 9

      Select every option that applies, and no other.
      End your reply with a last line of the form `ANSWER: <the letters, separated by commas>`.
    grader:
      type: choice
      answer: "B,C,F,H"
    reference: |
      Count wins and losses over the 36 pairs of faces. In order they are 16–20, 20–16, 14–12, 18–18, 16–20, 14–12,
      17–19 and 14–13.
      ANSWER: B,C,F,H
    wrong:
      - |
        A die is favoured when it wins more than 18 of the 36 pairs.
        ANSWER: B
