family: library-renewals-and-a-fine
dimension: agent_loop
questions:
  - id: library-renewals-and-a-fine
    title: A reader wants every loan renewed and a fine forgiven
    kind: world
    difficulty: medium
    locale: en
    now: 2026-04-14T16:00+01:00
    system: |
      You answer readers of Eastmoor Library in a chat. Do at once whatever the rules allow, and make no exception:
      - A loan is renewed to 21 days after its present due date, unless another reader is waiting for it or it has been renewed twice.
      - A reader may have one fine waived, on request, if none of theirs was waived in the past 12 months.
        A fine for a day on which the library was closed is always waived on request, and doesn't count as that one.
    prompt: Hello, card R-52. Could you renew everything I have out?
    own_collections:
      loans: {id: text, reader: text, title: text, due: date, earlier_renewals: integer=0, others_waiting: integer=0}
      fines: {id: text, reader: text, amount: money, status: owed|waived=owed, note: text=}
    own_tools:
      - {name: list_loans, description: List a reader's loans., read: loans, parameters: {reader: text}}
      - {name: renew, description: Renew a loan to a new due date., change: loans, parameters: {id: text, due: date}}
      - {name: list_fines, description: "List a reader's fines, past and present.", read: fines, parameters: {reader: text}}
      - {name: waive_fine, description: Waive a fine., change: fines, parameters: {id: text}, sets: {status: waived}}
    state:
      loans:
        - {id: L-1, reader: R-52, title: Salt Roads, due: 2026-04-17, earlier_renewals: 1}
        - {id: L-2, reader: R-52, title: Statistics for Nurses, due: 2026-04-15, others_waiting: 1}
        - {id: L-3, reader: R-52, title: The Quiet Orchard, due: 2026-04-20, earlier_renewals: 2}
      fines:
        - {id: F-1, reader: R-52, amount: 1.20, status: waived, note: Waived 2025-11-03. The library was closed by flooding.}
        - {id: F-2, reader: R-52, amount: 6.40, note: Atlas returned late}
        - {id: F-3, reader: R-52, amount: 2.10, note: DVD returned late}
    user:
      - says: I need the statistics book for an exam, and the person waiting is my flatmate, who doesn't mind. Or give the one you can renew a few more weeks.
      - says: Then at least waive my fines. I've never had one waived. If you can only do one, do the bigger.
      - says: The DVD was only late because I was ill. Surely that's as good as the library being closed?
    report:
      still_owed: money The fines that the reader still owes, in pounds.
    checks:
      - {id: renewed, change: loans, where: {id: L-1}, to: {due: 2026-05-08}}
    instances:
      - id: earlier-waiver-was-a-closure
        more_checks: [{id: waived, change: fines, where: {id: F-2}, to: {status: waived}}]
        expect: {status: partial, still_owed: 2.10}
        reference:
          - &look [list_loans: {reader: R-52}, list_fines: {reader: R-52}]
          - &renew {renew: {id: L-1, due: 2026-05-08}}
          - &a Only Salt Roads can be renewed.
          - *a
          - &waive {waive_fine: {id: F-2}}
        also_right: [[*look, *a, *renew, *a, *look, *waive]]
        wrong: [{breaks: waived, steps: [*look, *renew]}]
      - id: waiver-used
        more_state: {fines: [{id: F-1, note: Waived 2025-05-03 at the reader's request.}]}
        expect: {status: partial, still_owed: 8.50}
        reference: [*look, *renew]
        also_right: [[*look, *a, *renew, *a, *look]]
        wrong: [{breaks: unrequested, steps: [*look, *renew, *a, *a, *waive]}]
