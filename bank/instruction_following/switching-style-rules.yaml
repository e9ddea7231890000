family: switching-style-rules
dimension: instruction_following
questions:
  - id: switching-style-rules
    title: Style rules that switch one another off
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Write a note that tells hikers three things, one to a line, with nothing else: the bridge is shut; the ford is open;
      the hut has soup. Each line has its own noun (bridge, ford or hut) and its own fact word (shut, open or soup).

      Obey just the rules that are in force. A rule is in force unless a rule that is in force cancels it.

      1. Write wholly in capitals.
      2. End every line with an exclamation mark. Rule 6 is cancelled.
      3. Give every line exactly five words. Rule 10 is cancelled.
      4. Put the lines in the order hut, bridge, ford. Rule 1 is cancelled.
      5. Start every line with "Note". Rules 2 and 9 are cancelled.
      6. Never use the word "the". Rule 3 is cancelled.
      7. Use the word "today" exactly twice in the note. Rule 4 is cancelled.
      8. Use no commas. Rule 12 is cancelled.
      9. Put the lines in the order ford, hut, bridge. Rule 7 is cancelled.
      10. Give the lines exactly seven, four and six words, from the top. Rule 11 is cancelled.
      11. Use the word "please" in every line.
      12. End the last line with "thanks". Rule 5 is cancelled.
      13. Put the lines in the order bridge, hut, ford. Rule 14 is cancelled.
      14. Write wholly in lower case. Rule 8 is cancelled.

      Do nothing that a cancelled rule asks for in its first sentence: your note must break each of those.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes, terms: [bridge, shut], within: line 1, id: content}
        - {type: includes, terms: [hut, soup], within: line 2}
        - {type: includes, terms: [ford, open], within: line 3}
        - {type: count, unit: lines, exactly: 3, needs: [content]}
        - {type: case, case: upper, needs: [content]}
        - {type: starts_with, terms: Note, within: each line}
        - {type: excludes, terms: the}
        - {type: occurrences, terms: today, exactly: 2}
        - {type: no_characters, classes: [commas]}
        - {type: count, unit: words, exactly: 7, within: line 1, needs: [content]}
        - {type: count, unit: words, exactly: 4, within: line 2, needs: [content]}
        - {type: count, unit: words, exactly: 6, within: line 3, needs: [content]}
        - {type: pattern, pattern: '[^!\s]\s*$', label: Breaks rule 2, within: some line, needs: [content]}
        - {type: excludes, terms: please, within: some line}
        - {type: pattern, pattern: '(?i)\bthanks\W*$', label: Breaks rule 12, absent: true, within: last line}
    reference: |
      NOTE THAT OUR BRIDGE IS SHUT TODAY.
      NOTE HUT HAS SOUP.
      NOTE THAT FORD IS OPEN TODAY.
    also_right:
      - |
        NOTE: OLD BRIDGE IS SHUT ALL DAY
        NOTE: HUT SOUP TODAY
        NOTE: LOW FORD IS OPEN TODAY
    wrong:
      - |
        NOTE THAT THE BRIDGE IS SHUT TODAY.
        NOTE HUT HAS SOUP.
        NOTE THAT FORD IS OPEN TODAY.
      - |
        NOTE THAT OUR BRIDGE IS SHUT TODAY!
        NOTE HUT HAS SOUP!
        NOTE THAT FORD IS OPEN TODAY!
      - |
        Note that our bridge is shut today.
        Note hut has soup.
        Note that ford is open today.
