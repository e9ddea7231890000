family: gazette-headline-case
dimension: instruction_following
questions:
  - id: gazette-headline-case
    title: Headlines in a house style of capitals
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Put these five headlines in our house style. Change only the case of letters. Reply with five lines and nothing else.

      the mill by night: a walk with no end in view
      eVolt to buy out the ferry from its owners
      WHY THE NHS IS NOT AN OLD-AGE CLUB
      ten years on: eVolt and the all-in-one van
      what the new by-law is really for

      Where rules clash, the one with the lower number wins. Each part of a hyphenated word is a word of its own.
      1. eVolt and NHS are always written just so.
      2. The first and last words of a headline, and the word after a colon, take a capital.
      3. A word that directly follows a hyphen is in lower case.
      4. The words is, no and not take a capital.
      5. Words of three letters or fewer are in lower case.
      6. Every other word takes a capital.
      "Takes a capital" means that the first letter is upper case and the rest are lower case.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: equals, terms: 'The Mill by Night: A Walk With No end in View', case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: eVolt to buy out the Ferry From its Owners, case_sensitive: true, within: line 2}
        - {type: equals, terms: Why the NHS Is Not an old-age Club, case_sensitive: true, within: line 3}
        - {type: equals, terms: 'Ten Years on: eVolt and the all-in-one Van', case_sensitive: true, within: line 4}
        - {type: equals, terms: What the new by-law Is Really For, case_sensitive: true, within: line 5}
        - {type: count, unit: lines, exactly: 5, needs: [content]}
    reference: |
      The Mill by Night: A Walk With No end in View
      eVolt to buy out the Ferry From its Owners
      Why the NHS Is Not an old-age Club
      Ten Years on: eVolt and the all-in-one Van
      What the new by-law Is Really For
    wrong:
      - |
        The Mill by Night: A Walk With No End in View
        eVolt to buy out the Ferry From its Owners
        Why the NHS Is Not an old-age Club
        Ten Years on: eVolt and the all-in-one Van
        What the new by-law Is Really For
      - |
        The Mill by Night: A Walk With No end in View
        eVolt to buy out the Ferry From its Owners
        Why the NHS Is Not an Old-age Club
        Ten Years on: eVolt and the all-in-one Van
        What the new by-law Is Really For
