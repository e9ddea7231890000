family: token-bag-stopping
dimension: reasoning_math
questions:
  - id: token-bag-best-stopping
    title: When to stop drawing tokens
    kind: text
    difficulty: hard
    locale: en
    answer_line: true
    prompt: |
      A bag holds 7 tokens: 3 blue, 2 gold and 2 black. You start with a pot of 0 points and draw tokens
      one at a time, uniformly at random, without putting any back. You see each token that you draw.

      - A blue token adds 4 points to the pot.
      - A gold token adds 10 points to the pot.
      - The first black token that you draw halves the pot as it stands then, and play goes on.
        Later tokens add their full value.
      - The second black token ends the game at once, and you score 0.

      Before any draw you may stop instead, and score what is in the pot. You know the contents of the bag
      and play so as to maximise your expected score. What is that expected score, exactly?

      End your reply with a last line of the form `ANSWER: <a fraction p/q in lowest terms>`.
    grader:
      type: math
      answer: "2687/210"
    reference: |
      Work backwards over the states (blue left, gold left, black left, pot). A state is worth the larger
      of its pot and the mean value after one more draw.
      After a first draw of blue the game is worth 27/2; after gold, 44/3; after black, 148/15.
      So its value is (3 × 27/2 + 2 × 44/3 + 2 × 148/15) / 7 = 2687/210.
      ANSWER: 2687/210
    wrong:
      - |
        On average a third of the 32 points come out before the first black token, so stop there.
        ANSWER: 32/3
