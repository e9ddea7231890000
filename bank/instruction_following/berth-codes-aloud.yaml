family: berth-codes-aloud
dimension: instruction_following
questions:
  - id: berth-codes-aloud
    title: Reading berth codes aloud by harbour rules
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Write out how our harbour radio reads each of these codes. Give one line for each, in order, in lower case, with only
      words and single spaces. Don't repeat the codes or add anything.

      3391-500
      7000-0045
      99999-9228
      4400-1115
      6666-3003

      - Read digits one at a time. 3 is "tree", 5 is "fife", 9 is "niner" and 0 is "zero"; the others have their usual names.
      - The hyphen is "break". It divides a code into groups, and no rule reaches across it.
      - A run of exactly three equal digits is "triple" and the digit. Any other run is read in pairs from the left, each as
        "double" and the digit, with any digit left over read alone.
      - Zeros are never doubled or tripled: this outranks the rule on runs.
      - If a group ends in exactly two zeros, no more, those two are read as "hundred". This outranks all the other rules.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: equals, terms: double tree niner one break fife hundred, case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: seven zero zero zero break zero zero four fife, case_sensitive: true, within: line 2}
        - {type: equals, terms: double niner double niner niner break niner double two eight, case_sensitive: true, within: line 3}
        - {type: equals, terms: double four hundred break triple one fife, case_sensitive: true, within: line 4}
        - {type: equals, terms: double six double six break tree zero zero tree, case_sensitive: true, within: line 5}
        - {type: count, unit: lines, exactly: 5, needs: [content]}
    reference: |
      double tree niner one break fife hundred
      seven zero zero zero break zero zero four fife
      double niner double niner niner break niner double two eight
      double four hundred break triple one fife
      double six double six break tree zero zero tree
    wrong:
      - |
        double tree niner one break fife hundred
        seven zero hundred break zero zero four fife
        double niner double niner niner break niner double two eight
        double four hundred break triple one fife
        double six double six break tree zero zero tree
      - |
        double tree niner one break fife hundred
        seven zero zero zero break zero zero four fife
        triple niner double niner break niner double two eight
        double four hundred break triple one fife
        double six double six break tree zero zero tree
