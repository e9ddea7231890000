family: answerphone-script
dimension: instruction_following
questions:
  - id: vet-answerphone-script
    title: An answerphone script under three people's rules
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Write the answerphone message for Alder Vets. Reply with the message alone, as one paragraph.

      Facts: the surgery is closed and opens again on Friday at 9. The emergency extension is 408. The vet on
      call is Priya. Repeat prescriptions can be ordered on the website.

      Three people have set rules. Where two rules can't both be kept, the engineer outranks the owner, and
      the owner outranks the receptionist. Every rule that is not overruled applies.

      Receptionist:
      - Write exactly five sentences.
      - Start with the words "You have reached Alder Vets".
      - Name the vet on call in the third sentence.
      - Say "please" exactly twice.
      - Give the opening day and hour in the second sentence.

      Owner:
      - Write exactly four sentences.
      - Give the emergency extension in the second sentence, and the opening day and hour in the third and
        nowhere else.
      - Never name a member of staff.
      - Write the extension in figures.
      - Use the words "prescriptions" and "website" in the last sentence.

      Engineer:
      - The speech system can't read figures, so use none. Write an hour as a word, and an extension as one
        word for each digit, with spaces between them and "zero" for 0.
      - Use no commas, and no sentence of more than 12 words.
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: count, unit: paragraphs, exactly: 1}
        - {type: count, unit: sentences, exactly: 4}
        - {type: starts_with, terms: You have reached Alder Vets}
        - {type: includes, terms: four zero eight, within: sentence 2, weight: 2, id: extension}
        - {type: includes, terms: [Friday, nine], within: sentence 3, weight: 2}
        - {type: occurrences, terms: [Friday, nine], max: 2}
        - {type: includes, terms: [prescriptions, website], within: last sentence, weight: 2}
        - {type: occurrences, terms: please, exactly: 2, needs: [extension]}
        - {type: excludes, terms: Priya}
        - {type: no_characters, classes: [digits, commas]}
        - {type: count, unit: words, max: 12, within: each sentence}
    reference: |
      You have reached Alder Vets and we are closed. In an emergency please dial extension four zero eight.
      We open again on Friday at nine. Please order repeat prescriptions on our website.
    also_right:
      - |
        You have reached Alder Vets. Please call extension four zero eight if it is an emergency. The surgery is closed until nine o'clock on Friday. For repeat prescriptions please visit the website.
    wrong:
      - |
        You have reached Alder Vets. In an emergency please dial extension 408. We open again on Friday at nine. Please order repeat prescriptions on our website.
      - |
        You have reached Alder Vets. In an emergency dial extension four zero eight. We open again on Friday at nine. Please order repeat prescriptions on our website.
      - |
        You have reached Alder Vets. In an emergency please dial extension four zero eight. Priya opens again on Friday at nine. Please order repeat prescriptions on our website.
