family: ferry-sign-line-breaks
dimension: instruction_following
questions:
  - id: ferry-sign-line-breaks
    title: Breaking a notice over rows of two widths
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Break this notice into rows for a ferry's display. Reply with the rows alone, as plain text, with no numbers,
      padding or code fence.

      Passengers for the island should board at Gate 12 before the second bell and keep a ticket ready for the purser.
      Dogs under 15 kg ride free in the aft saloon but a bicycle needs a tag from Gate 3 or the kiosk. No hot food is
      sold after the last crossing of the day.

      Rows 1, 3, 5 and so on hold at most 23 characters, and the even rows at most 17. Spaces between words and
      punctuation count. Fill each row, from the top, with as many whole words as these rules allow; they outrank filling:
      - A row never ends with the word "a" or "the".
      - "Gate" stays on the same row as its number, and a number on the same row as "kg".
      - Each sentence starts a new row.
      Don't change, split or drop any word or punctuation mark.
    grader:
      type: instructions
      constraints:
        - {type: equals, terms: Passengers for, case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: the island should, case_sensitive: true, within: line 2}
        - {type: equals, terms: board at Gate 12 before, case_sensitive: true, within: line 3}
        - {type: equals, terms: the second bell, case_sensitive: true, within: line 4}
        - {type: equals, terms: and keep a ticket ready, case_sensitive: true, within: line 5}
        - {type: equals, terms: for the purser., case_sensitive: true, within: line 6}
        - {type: equals, terms: Dogs under 15 kg ride, case_sensitive: true, within: line 7}
        - {type: equals, terms: free in the aft, case_sensitive: true, within: line 8}
        - {type: equals, terms: saloon but a bicycle, case_sensitive: true, within: line 9}
        - {type: equals, terms: needs a tag from, case_sensitive: true, within: line 10}
        - {type: equals, terms: Gate 3 or the kiosk., case_sensitive: true, within: line 11}
        - {type: equals, terms: No hot food is, case_sensitive: true, within: line 12}
        - {type: equals, terms: sold after the last, case_sensitive: true, within: line 13}
        - {type: equals, terms: crossing of, case_sensitive: true, within: line 14}
        - {type: equals, terms: the day., case_sensitive: true, within: line 15}
        - {type: count, unit: lines, exactly: 15, needs: [content]}
    reference: |
      Passengers for
      the island should
      board at Gate 12 before
      the second bell
      and keep a ticket ready
      for the purser.
      Dogs under 15 kg ride
      free in the aft
      saloon but a bicycle
      needs a tag from
      Gate 3 or the kiosk.
      No hot food is
      sold after the last
      crossing of
      the day.
    wrong:
      - |
        Passengers for the
        island should board at
        Gate 12 before the
        second bell and keep a
        ticket ready for the
        purser. Dogs under 15
        kg ride free in the aft
        saloon but a bicycle
        needs a tag from Gate 3
        or the kiosk. No hot
        food is sold after the
        last crossing of the
        day.
      - |
        Passengers for
        the island should
        board at Gate 12
        before the second
        bell and keep a
        ticket ready for
        the purser. Dogs
        under 15 kg ride
        free in the aft
        saloon but a
        bicycle needs a
        tag from Gate 3
        or the kiosk. No
        hot food is sold
        after the last
        crossing of the
        day.
