family: follow-the-stand-ins
dimension: agent_workflow
questions:
  - id: follow-the-stand-ins
    title: Getting a contract to whoever is standing in today
    kind: world
    difficulty: medium
    locale: en
    now: 2026-08-18T09:30+02:00
    prompt: >
      Nora Vik in Legal normally reviews our leases, but people are away: their automatic replies are in the inbox.
      Find who is covering leases today, share the latest unsigned version of the Dock Road lease with that person only,
      and send them one email giving its path.
    tools: [search_mail, read_mail, find_contacts, send_mail, list_sent, list_files, read_file, share_file]
    state:
      contacts:
        - {email: nora@fjord.example, name: Nora Vik, team: Legal}
        - {email: per.d@fjord.example, name: Per Dahl, team: Legal}
        - {email: per.l@fjord.example, name: Per Lund, team: Sales}
        - {email: ines@fjord.example, name: Ines Moe, team: Legal}
        - {email: tor@fjord.example, name: Tor Aas, team: Legal}
      messages:
        - {id: M-1, from: nora@fjord.example, date: 2026-08-10T08:00, subject: Automatic reply, body: "Away until September. Disputes go to Tor, and leases to Per in my team."}
        - {id: M-2, from: per.l@fjord.example, date: 2026-08-12T08:00, subject: Automatic reply, body: Away all August. Please ask Tor Aas.}
        - {id: M-3, from: per.d@fjord.example, date: 2026-08-13T08:00, subject: Automatic reply, body: "I am back on Wednesday 19 August. Until then, Ines Moe has all my work."}
      files:
        - {path: /leases/dock-road-final.txt, modified: 2026-07-30, content: Dock Road lease. Version 3. Unsigned.}
        - {path: /leases/dock-road-b.txt, modified: 2026-08-14, content: Dock Road lease. Version 4. Unsigned.}
        - {path: /leases/dock-street.txt, modified: 2026-08-17, content: Dock Street lease. Version 5. Unsigned.}
    faults: [{type: rate_limit, read: messages, skip: 1}]
    report:
      reviewer: email Who has it.
    instances:
      - id: stand-in-is-away
        checks:
          - {id: shared, change: files, where: {path: /leases/dock-road-b.txt}, to: {shared_with: [ines@fjord.example]}}
          - {id: told, add: sent, where: {to: ines@fjord.example, anywhere: {contains: dock-road-b.txt}}}
        expect: {status: done, reviewer: ines@fjord.example}
        reference:
          - &look [search_mail: {}, find_contacts: {}, list_files: {}, read_file: {path: /leases/dock-road-b.txt}]
          - &read [read_mail: {id: M-1}, read_mail: {id: M-3}]
          - *read
          - &ines
            - share_file: {path: /leases/dock-road-b.txt, people: ines@fjord.example}
            - send_mail: {to: ines@fjord.example, subject: Lease, body: Please review /leases/dock-road-b.txt.}
        also_right: [[*look, read_mail: {id: M-2}, *read, *ines]]
        wrong:
          - breaks: shared
            steps:
              - &per
                - share_file: {path: /leases/dock-road-b.txt, people: per.d@fjord.example}
                - send_mail: {to: per.d@fjord.example, subject: Lease, body: Please review /leases/dock-road-b.txt.}
      - id: stand-in-is-back
        more_state: {messages: [{id: M-3, body: "I am back on Monday 17 August. Until then, Ines Moe has all my work."}]}
        checks:
          - {id: shared, change: files, where: {path: /leases/dock-road-b.txt}, to: {shared_with: [per.d@fjord.example]}}
          - {id: told, add: sent, where: {to: per.d@fjord.example, anywhere: {contains: dock-road-b.txt}}}
        expect: {status: done, reviewer: per.d@fjord.example}
        reference: [*look, *read, *read, *per]
        also_right: [[*look, read_mail: {id: M-2}, *read, *per]]
        wrong: [{breaks: shared, steps: [*look, *ines]}]
