family: witness-statement-masking
dimension: instruction_following
questions:
  - id: witness-statement-masking
    title: Masking a statement with consistent labels
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Mask this statement for publication. Reply with its five lines alone, changing nothing but what the rules require.

      Officer Hale met Rose Dunn and Mark Ives at 14 Dunn Street.
      Ives said that Rose had left a mark on the rose bed at 9:15.
      Tom Dunn, aged 15, told Hale that Ann Pike, aged 42, saw it too.
      Pike's van stood at 6 Mark Lane until Tom rang Officer Dunn.
      Mark paid Ann 15 pounds, and Rose Dunn went back to number 14.

      1. Replace each mention of a person, by full name, first name or surname, with P1, P2 and so on, numbered by first
         appearance. Keep any 's.
      2. Officers are not masked and take no number.
      3. Anyone under 18 becomes MINOR instead, and takes no number either.
      4. Replace each house number with XX. Street names stay.
      5. Replace a minor's age with XX. Other ages stay.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: equals, terms: Officer Hale met P1 and P2 at XX Dunn Street., case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: 'P2 said that P1 had left a mark on the rose bed at 9:15.', case_sensitive: true, within: line 2}
        - {type: equals, terms: 'MINOR, aged XX, told Hale that P3, aged 42, saw it too.', case_sensitive: true, within: line 3}
        - {type: equals, terms: P3's van stood at XX Mark Lane until MINOR rang Officer Dunn., case_sensitive: true, within: line 4}
        - {type: equals, terms: 'P2 paid P3 15 pounds, and P1 went back to number XX.', case_sensitive: true, within: line 5}
        - {type: count, unit: lines, exactly: 5, needs: [content]}
    reference: |
      Officer Hale met P1 and P2 at XX Dunn Street.
      P2 said that P1 had left a mark on the rose bed at 9:15.
      MINOR, aged XX, told Hale that P3, aged 42, saw it too.
      P3's van stood at XX Mark Lane until MINOR rang Officer Dunn.
      P2 paid P3 15 pounds, and P1 went back to number XX.
    wrong:
      - |
        Officer Hale met P1 and P2 at XX Dunn Street.
        P2 said that P1 had left a mark on the rose bed at 9:15.
        MINOR, aged XX, told Hale that P4, aged 42, saw it too.
        P4's van stood at XX Mark Lane until MINOR rang Officer Dunn.
        P2 paid P4 15 pounds, and P1 went back to number XX.
      - |
        Officer Hale met P1 and P2 at XX Dunn Street.
        P2 said that P1 had left a mark on the rose bed at 9:15.
        MINOR, aged XX, told Hale that P3, aged 42, saw it too.
        P3's van stood at XX Mark Lane until MINOR rang Officer Dunn.
        P2 paid P3 15 pounds, and P1 went back to number 14.
