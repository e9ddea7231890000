family: word-rewrite-rules
dimension: instruction_following
questions:
  - id: word-chain-ranked-rewrites
    title: Rewriting words under ranked rules
    kind: text
    difficulty: hard
    locale: en
    answer_line: true
    prompt: |
      Rewrite this list of words, working from left to right:

      harbor velvet tundra anchor pebble ribbon meadow window orchid timber copper saddle

      For each word, use only the first rule below whose condition holds. Conditions and actions look at
      the word as it is given above. "The previous output" is what you produced for the word just before;
      a condition that mentions it is false for the first word. The vowels are a, e, i, o and u only.

      1. If the word contains the last letter of the previous output at least twice, output the word with
         every copy of that letter removed.
      2. If the word has the same letter twice in a row, output its last three letters in reverse order.
      3. If the word's first letter comes earlier in the alphabet than the first letter of the previous
         output, output its 2nd, 4th and 6th letters, in that order.
      4. If the word ends in r or w, output its consonants in reverse order.
      5. Otherwise, output its last letter followed by its first two letters.

      One restriction outranks all five rules: the rule that was used for the word just before may not be
      used for this word. Pass over it and use the next rule whose condition holds. If that leaves no rule,
      output the word's first letter alone; this counts as using no rule.

      Give the twelve outputs in order, in lower case, joined by hyphens with no spaces.

      End your reply with a last line of the form `ANSWER: <the twelve outputs joined by hyphens>`.
    grader:
      type: exact
      answer: "rbrh-tve-t-nhr-elb-rion-edw-indo-dor-rbmt-rep-esa"
      case_sensitive: true
    reference: |
      harbor takes rule 4 and velvet rule 5. For tundra only rule 5 holds, and it is barred, which leaves t.
      Then anchor takes rule 3, pebble 2, ribbon 1 (it has b twice), meadow 3, window 1 (it has w twice),
      orchid 5, timber 4, copper 2 and saddle 5, as rule 2 is barred and s does not come before r.
      ANSWER: rbrh-tve-t-nhr-elb-rion-edw-indo-dor-rbmt-rep-esa
    wrong:
      - |
        Each word takes the first rule whose condition holds.
        ANSWER: rbrh-tve-atu-rhcn-elb-rion-edw-indo-dor-rbmt-rep-eld
