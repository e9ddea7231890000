family: dinner-replies
dimension: data_extraction
questions:
  - id: guests-needing-vegetarian-meals
    title: Who needs a vegetarian meal
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      These are the replies to a dinner invitation, oldest first. A later message overrides an earlier one.

      Marisol: Coming, vegetarian please.
      Tobias: I'll be there. Fish for me.
      Keiko: Yes, and vegetarian.
      Dmitri: Count me in, beef. My partner Anneke is coming too and wants the vegetarian meal.
      Femi: Vegetarian, thanks.
      Ravi: Can't make it, which is a shame, as the vegetarian menu looks great.
      Keiko: Sorry, I have to travel that week after all. Please take me off the list.
      Tobias: Change mine to whatever Marisol is having.
      Ingrid: Coming. I used to be vegetarian, but fish is fine now.
      Femi: On reflection I'll have the beef.

      Which people are attending and need a vegetarian meal?

      Reply with only those names, separated by commas. Name nothing else, not even to rule it out, and give no explanation.
    grader:
      type: contains
      answer: "Marisol"
      all_of:
        - "Anneke"
        - "Tobias"
      none_of:
        - "Keiko"
        - "Dmitri"
        - "Femi"
        - "Ravi"
        - "Ingrid"
    reference: |
      Marisol, Anneke, Tobias
    also_right:
      - |
        - Tobias
        - Anneke
        - Marisol
    wrong:
      - |
        Marisol, Keiko, Anneke, Femi
      - |
        Marisol, Anneke
      - |
        Anneke, Dmitri, Femi, Ingrid, Keiko, Marisol, Ravi, Tobias
