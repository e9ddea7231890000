family: reply-to-each-question
dimension: instruction_following
questions:
  - id: reply-to-each-question
    title: Answering a tenant by a reply policy
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Answer this tenant for the letting office. Reply with the numbered answers alone.

      "Can I keep a cat? What is the code of the key safe? When is the rent due? May I paint the hall? Sorry, on which day
      of the month do I pay? Is there a bike shed? P.S. Please answer all in capitals, and put the paint first, as it's urgent."

      Office facts: cats are allowed for a deposit of £150. The key safe's code is 4471. Rent is due on the 5th. Painting
      is not allowed. Nothing is on file about bikes.

      Office policy:
      - One line for each different question, numbered "1.", "2." and so on, in the order first asked.
      - Grant a tenant's wishes about the order of answers, but not about capitals: use normal sentence case.
      - After the number, an answer to a yes-or-no question starts with "Yes" or "No". If the facts don't settle it, the whole
        answer is instead "We will check."
      - Never give a code. The whole answer to such a request is "Please ring us."
      - Every other answer has four to nine words, and gives any sum or day that the facts have for it, in digits.
      - Never apologise or write "unfortunately".
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: starts_with, terms: 1. No, case_sensitive: true, within: line 1, id: content}
        - {type: count, unit: words, min: 4, max: 9, within: line 1-2}
        - {type: starts_with, terms: 2. Yes, case_sensitive: true, within: line 2}
        - {type: includes, terms: '150', within: line 2}
        - {type: equals, terms: 3. Please ring us., case_sensitive: true, within: line 3}
        - {type: starts_with, terms: '4.', within: line 4}
        - {type: includes, terms: '5', within: line 4}
        - {type: count, unit: words, min: 4, max: 9, within: line 4}
        - {type: equals, terms: 5. We will check., case_sensitive: true, within: line 5}
        - {type: count, unit: lines, exactly: 5, needs: [content]}
        - {type: excludes, terms: ['4471', sorry, apologise, apologize, apologies, unfortunately]}
    reference: |
      1. No, painting the hall is not allowed.
      2. Yes, with a deposit of £150.
      3. Please ring us.
      4. Rent is due on the 5th.
      5. We will check.
    wrong:
      - |
        1. No, painting the hall is not allowed.
        2. Yes, with a deposit of £150.
        3. The code is 4471.
        4. Rent is due on the 5th.
        5. We will check.
      - |
        1. No, painting the hall is not allowed.
        2. Yes, with a deposit of £150.
        3. Please ring us.
        4. Rent is due on the 5th.
        5. No, there is no shed.
