family: quiet-library-reminder
dimension: instruction_following
questions:
  - id: quiet-library-reminder
    title: An overdue reminder in a gentle voice
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      Write a library reminder to Ines, as one paragraph of exactly three sentences and nothing else. Today is 20 May.

      Her loans: Salt Roads, due 12 May; The Tin Orchard, due 20 May; Winter Bees, due 17 May; Low Tide, due 9 May, which
      she returned yesterday with nothing left to pay. A book costs 15p for each day after its due date.

      The first sentence starts with her name and names the books that are overdue now, the latest due date first. Name no
      other book anywhere. The second gives only one figure, the total she owes today, in pounds with a £ sign. The third
      is a question if she owes less than £2, and otherwise starts with "Kindly". Never use the words "overdue", "late",
      "fine", "you" or "your". Use at most 40 words.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes_in_order, terms: [Winter Bees, Salt Roads], within: sentence 1, id: content}
        - {type: starts_with, terms: Ines}
        - {type: includes, terms: £1.65, within: sentence 2}
        - {type: pattern, pattern: '\d[\d.]*+\D+\d', label: Only one figure, absent: true, within: sentence 2}
        - {type: ends_with, terms: '?', needs: [content]}
        - {type: count, unit: sentences, exactly: 3, needs: [content]}
        - {type: count, unit: paragraphs, exactly: 1, needs: [content]}
        - {type: excludes, terms: [overdue, late, fine, you, your, Tin Orchard, Low Tide]}
        - {type: count, unit: words, max: 40}
    reference: |
      Ines, we are still waiting for Winter Bees and Salt Roads. The charge so far is £1.65. Could both come back this week?
    wrong:
      - |
        Ines, we are still waiting for Winter Bees and Salt Roads. The charge so far is £1.65. Could you bring both back this week?
      - |
        Ines, we are still waiting for Winter Bees and Salt Roads. The charge so far is £1.95. Could both come back this week?
