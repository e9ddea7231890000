family: dead-segment-clock
dimension: reasoning_math
questions:
  - id: dead-segment-clock-readable-times
    title: Reading a clock with dead segments
    kind: text
    difficulty: medium
    locale: en
    answer_line: true
    prompt: |
      A 24-hour clock shows four digits, from 00:00 to 23:59, with leading zeros. Each digit is drawn with
      seven segments named a to g. On a working clock these segments light up:

      0: abcdef
      1: bc
      2: abdeg
      3: abcdg
      4: bcfg
      5: acdfg
      6: acdefg
      7: abc
      8: abcdefg
      9: abcdfg

      On this clock, segments a, b and g are dead in all four digits and never light up. The others work.
      Call a time readable if no other valid time of day produces the same four patterns of lit segments.

      How many of the day's 1,440 times are readable?

      End your reply with a last line of the form `ANSWER: <a whole number>`.
    grader:
      type: math
      answer: "180"
    reference: |
      Without a, b and g, the digits that look alike are {0, 6, 8}, {1, 7} and {5, 9}; 2, 3 and 4 stand alone.
      The tens of minutes, 0 to 5, are all distinct: 6 ways. The last digit must be 2, 3 or 4: 3 ways.
      The readable hours are 02, 03, 04, 12, 13, 14 and all of 20 to 23, as 26, 27 and 28 are not hours: 10.
      10 × 6 × 3 = 180.
      ANSWER: 180
    wrong:
      - |
        Both units digits must be 2, 3 or 4, which leaves 8 hours and 18 minutes.
        ANSWER: 144
