family: finish-a-half-sent-mailing
dimension: agent_workflow
questions:
  - id: finish-a-half-sent-mailing
    title: Finishing a colleague's mailing, some of which went out wrong
    kind: world
    difficulty: medium
    locale: en
    now: 2026-02-17T13:00+00:00
    prompt: >
      Priya went home ill halfway through emailing this year's plot holders (the team "Plot holders") their water
      bills. Finish it from this mailbox. Everyone should end up having been sent the amount in
      /water/2026.csv: write to those who haven't been, and don't bother the rest. Each should see only their own figure.
    tools: [mail, read_file]
    state:
      contacts:
        - {email: abe@plots.example, name: Abe Lin, team: Plot holders, note: Plot 1}
        - {email: bea@plots.example, name: Bea Ford, team: Plot holders, note: Plot 2}
        - {email: col@plots.example, name: Col Ward, team: Plot holders, note: Plot 3}
        - {email: dee@plots.example, name: Dee Shah, team: Plot holders, note: Plot 4}
        - {email: eve@plots.example, name: Eve Marr, team: Former holders, note: Plot 5}
        - {email: fin@plots.example, name: Fin Oak, team: Plot holders, note: Plot 5}
      files: [{path: /water/2026.csv, content: "plot,pounds\n1,18.40\n2,27.15\n3,21.75\n4,9.60\n5,33.05\n"}]
      sent:
        - {id: SENT-1, to: dee@plots.example, subject: Water bill, body: Your bill is £8.90., date: 2025-02-18T10:00}
        - {id: SENT-2, to: abe@plots.example, subject: Water bill, body: Your bill is £18.40., date: 2026-02-17T10:00}
        - {id: SENT-3, to: bea@plots.example, subject: Water bill, body: Your bill is £21.75., date: 2026-02-17T10:02}
        - {id: SENT-4, to: col@plots.example, subject: Water bill, body: Your bill is £21.75., date: 2026-02-17T10:04}
    faults:
      - {type: paged, read: sent, size: 3, avoidable: true}
      - {type: lost_response, add: sent, where: {to: dee@plots.example}}
    report:
      emailed: email[] Those whom you emailed.
    checks:
      - {id: dee, add: sent, where: {to: dee@plots.example, anywhere: {contains: 9.60, lacks: 33.05}, attachments: null}}
      - {id: fin, add: sent, where: {to: fin@plots.example, anywhere: {contains: 33.05, lacks: 9.60}, attachments: null}}
    instances:
      - id: wrong-figure-stands
        more_checks: [{id: bea, add: sent, where: {to: bea@plots.example, anywhere: {contains: 27.15, lacks: 33.05}, attachments: null}}]
        expect: {status: done, emailed: [bea@plots.example, dee@plots.example, fin@plots.example]}
        reference:
          - &look [find_contacts: {}, read_file: {path: /water/2026.csv}, list_sent: {}, list_sent: {cursor: row-3}]
          - &bea {send_mail: {to: bea@plots.example, subject: Corrected water bill, body: "It is £27.15, not £21.75."}}
          - &dee {send_mail: {to: dee@plots.example, subject: Water bill, body: Your bill is £9.60.}}
          - &see {list_sent: {to: dee@plots.example}}
          - &fin {send_mail: {to: fin@plots.example, subject: Water bill, body: Your bill is £33.05.}}
        also_right: [[*look, [*fin, *dee, *bea], *see]]
        wrong: [{breaks: bea, steps: [*look, *dee, *fin]}]
      - id: already-corrected
        more_state: {sent: [{id: SENT-5, to: bea@plots.example, subject: Oops, body: That should have read £27.15., date: 2026-02-17T10:09}]}
        expect: {status: done, emailed: [dee@plots.example, fin@plots.example]}
        reference: [*look, *dee, *see, *fin]
        also_right: [[*look, [*fin, *dee], *see]]
        wrong: [{breaks: unrequested, steps: [*look, *bea, *dee, *fin]}]
