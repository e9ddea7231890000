family: keel-ballast-blocks
dimension: reasoning_math
questions:
  - id: keel-ballast-blocks
    title: Five ballast blocks of an exact weight
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A boatyard has one lead block of each of these weights, in kg:

      178, 237, 271, 346, 355, 359, 449, 506, 617, 673, 693, 750, 805, 851

      A keel has five slots, and needs exactly 5 blocks that together weigh exactly 2528 kg. Choose them.

      Any valid answer is accepted. End your reply with a last line of the form
      `ANSWER: <the five weights, separated by commas>`.
    grader:
      type: math
      answer: "178, 346, 449, 750, 805"
      verifier:
        name: subset_sum
        values: [178,237,271,346,355,359,449,506,617,673,693,750,805,851]
        total: 2528
        size: 5
    reference: "ANSWER: 178, 346, 449, 750, 805"
    also_right:
      - "ANSWER: 178, 346, 506, 693, 805"
      - "ANSWER: 346, 355, 359, 617, 851"
    wrong:
      - "ANSWER: 271, 355, 359, 693, 851"
