family: fair-announcements-no-repeats
dimension: instruction_following
questions:
  - id: fair-announcements-no-repeats
    title: Four announcements that share no word
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Write four announcements for a village fair, one English sentence to a line, with no numbering and nothing else.

      Events: the raffle at four in the barn; the parade at ten on the green; the auction at two in the chapel; the
      concert at seven in the marquee. The raffle has since been brought forward by three hours.

      - Take the events in order of time; all are between nine in the morning and eight in the evening. Each line names
        its event, its place and its hour as a word.
      - The lines have exactly 9, 10, 11 and 12 words, in that order.
      - No word may appear twice in the whole reply, whatever its case, not even "the", "at" or "in".
      - Each line ends with its place, followed by a full stop.
      - The first letters of the lines spell FAIR.
      - Use no digits, hyphens, dashes or apostrophes.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes, terms: [parade, ten], within: line 1, id: content}
        - {type: includes, terms: [raffle, one], within: line 2}
        - {type: includes, terms: [auction, two], within: line 3}
        - {type: includes, terms: [concert, seven], within: line 4}
        - {type: ends_with, terms: green., within: line 1, needs: [content]}
        - {type: ends_with, terms: barn., within: line 2, needs: [content]}
        - {type: ends_with, terms: chapel., within: line 3, needs: [content]}
        - {type: ends_with, terms: marquee., within: line 4, needs: [content]}
        - {type: count, unit: words, exactly: 9, within: line 1, needs: [content]}
        - {type: count, unit: words, exactly: 10, within: line 2, needs: [content]}
        - {type: count, unit: words, exactly: 11, within: line 3, needs: [content]}
        - {type: count, unit: words, exactly: 12, within: line 4, needs: [content]}
        - {type: count, unit: lines, exactly: 4, needs: [content]}
        - {type: acrostic, spells: FAIR}
        - {type: pattern, pattern: '(?is)\b([a-z]+)\b.*\b\1\b', label: No word twice, absent: true}
        - {type: no_characters, classes: [digits], characters: -–—'’}
        - {type: language, language: en, needs: [content]}
    reference: |
      Follow our parade at ten across the village green.
      Around one, raffle tickets get drawn inside that old barn.
      If you love bargains, an auction starts by two within chapel.
      Relax from seven with a lively concert under this big white marquee.
    wrong:
      - |
        Follow our parade at ten across the village green.
        Around one, raffle tickets get drawn inside that old barn.
        If you love bargains, an auction starts by two within chapel.
        Relax from seven with a lively concert under the big white marquee.
      - |
        Follow our parade at ten across the village green.
        Around four, raffle tickets get drawn inside that old barn.
        If you love bargains, an auction starts by two within chapel.
        Relax from seven with a lively concert under this big white marquee.
