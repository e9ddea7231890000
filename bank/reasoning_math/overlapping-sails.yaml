family: overlapping-sails
dimension: reasoning_math
questions:
  - id: shade-sails-single-cover
    title: Ground under exactly one shade sail
    kind: text
    difficulty: medium
    locale: en
    answer_line: true
    prompt: |
      Seen from directly above, two flat shade sails over a courtyard are triangles. In metres, the corners
      of the first are (0, 0), (10, 0) and (2, 8). The corners of the second are (0, 3), (11, 3) and (5, -2).

      What area of the ground lies directly below exactly one of the two sails? Give the exact value.

      End your reply with a last line of the form `ANSWER: <square metres, as a fraction p/q in lowest terms>`.
    grader:
      type: math
      answer: "1277/44"
    reference: |
      The sails have areas 40 and 55/2. Their overlap is the polygon with corners (3, 0), (37/5, 0),
      (97/11, 13/11), (7, 3), (3/4, 3) and (3/5, 12/5), whose area by the shoelace formula is 1693/88.
      The area below exactly one sail is 40 + 55/2 - 2 × 1693/88 = 1277/44.
      ANSWER: 1277/44
    wrong:
      - |
        The covered area is 40 + 55/2 less the overlap, 1693/88.
        ANSWER: 4247/88
