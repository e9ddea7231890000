family: badge-code
dimension: instruction_following
questions:
  - id: visitor-badge-code
    title: A visitor's badge code
    kind: text
    difficulty: easy
    locale: en
    answer_line: true
    prompt: |
      Make the badge code for the visitor below. A code has four parts, in this order, joined by hyphens
      with no spaces: name, firm, floor, pass.

      General rules:
      - Name: the first three letters of the visitor's first name, in capitals.
      - Firm: the first letter of each word of the firm's name, in lower case.
      - Floor: the floor number as two digits, with a leading zero if needed.
      - Pass: DAY for a visit of one day, and EXT for a longer one.

      Exceptions, which override the general rules:
      - In the firm part, skip the words "and", "of" and "the".
      - For a contractor, use the last three letters of the first name instead, still in capitals.
      - For a visit to floor 7, the pass is ESC, however long the visit is.
      - For a visitor who brings tools, the pass is KIT. This gives way to the floor 7 exception.

      Visitor: Marisol, a contractor from House of Lanterns and Wire, is coming to floor 7 for three days
      and is bringing tools.

      Capital and small letters matter in the code.

      End your reply with a last line of the form `ANSWER: <badge code>`.
    grader:
      type: exact
      answer: "SOL-hlw-07-ESC"
      case_sensitive: true
    reference: |
      She is a contractor, so the name is SOL. House, Lanterns and Wire give hlw. The floor is 07, and the
      floor 7 exception outranks the one for tools.
      ANSWER: SOL-hlw-07-ESC
    wrong:
      - |
        She is a contractor who brings tools, so the last exception applies.
        ANSWER: SOL-hlw-07-KIT
      - |
        The parts are sol, hlw, 07 and esc.
        ANSWER: sol-hlw-07-esc
