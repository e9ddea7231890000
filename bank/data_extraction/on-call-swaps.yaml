family: on-call-swaps
dimension: data_extraction
questions:
  - id: on-call-after-the-swaps
    title: Who is on call after a week of swaps
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      The published on-call rota:

      Day | Primary | Backup
      Monday | Okafor | Lindqvist
      Tuesday | Brandt | Moreau
      Wednesday | Castillo | Haddad
      Thursday | Nakamura | Petrov
      Friday | Whitlock | Sandoval

      Requests, oldest first. A request takes effect only if the manager approves it, and then applies to the rota as it
      stands at the moment of approval.

      #1 Swap Thursday's primary with Monday's backup.
      #2 Swap Friday's backup with Tuesday's primary.
      Manager: #1 approved.
      #3 Swap Monday's backup with Friday's primary.
      #4 Swap Thursday's backup with Wednesday's primary.
      #5 Swap Tuesday's primary with Wednesday's backup.
      Manager: #5 approved. #4 is refused.
      Manager: #3 approved.
      Petrov: #4 is fine by both of us, so I'll treat it as done.
      Manager: #2 approved.
      #6 Swap Thursday's primary with Tuesday's backup.

      Which people are now on call, as primary or backup, on Thursday or Friday?

      Reply with only those surnames, separated by commas. Name nothing else, not even to rule it out, and give no explanation.
    grader:
      type: contains
      answer: "Lindqvist"
      all_of:
        - "Petrov"
        - "Nakamura"
        - "Haddad"
      none_of:
        - "Okafor"
        - "Brandt"
        - "Moreau"
        - "Castillo"
        - "Whitlock"
        - "Sandoval"
    reference: |
      Lindqvist, Petrov, Nakamura, Haddad
    also_right:
      - |
        - Haddad
        - Nakamura
        - Petrov
        - Lindqvist
    wrong:
      - |
        Lindqvist, Petrov, Nakamura, Brandt
      - |
        Lindqvist, Petrov, Nakamura
      - |
        Brandt, Castillo, Haddad, Lindqvist, Moreau, Nakamura, Okafor, Petrov, Sandoval, Whitlock
