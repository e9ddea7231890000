# Downtime is a union of intervals, clipped to the month, less a maintenance window if that was announced in time.
family: outage-credit-from-overlaps
dimension: agent_workflow
questions:
  - id: outage-credit-from-overlaps
    title: Crediting a customer for outages that overlap
    kind: world
    difficulty: hard
    locale: en
    now: 2026-05-04T10:00+00:00
    system: You handle service credits at Ferrous Hosting.
    prompt: >
      Work out Lumen Dental's service credit for April under /contracts/lumen.txt, from the tickets labelled outage,
      and pay it to them with the reference "April credit".
    tools: [read_file, search_tickets, get_ticket, list_sent, list_accounts, find_payees, list_payments, create_payment]
    state:
      accounts: [{id: ACC-1, name: Operating, balance: 50000}]
      payees: [{id: P-2, name: Lumen Dental}]
      files:
        - path: /contracts/lumen.txt
          content: |
            Lumen Dental (it@lumen.example) uses the Web and Mail services. Downtime is any minute of the calendar month
            in which either was down, counted once. Minutes inside a maintenance window don't count, provided that we
            emailed Lumen about it at least 48 hours before it began. The credit is $1.75 for each minute beyond the first 45.
      tickets:
        - {id: O-1, title: Web down, labels: [outage], status: closed, body: From 31 March 23:20 to 1 April 00:25.}
        - {id: O-2, title: Mail down, labels: [outage], status: closed, body: "9 April, 14:10 to 15:00."}
        - {id: O-3, title: Web down, labels: [outage], status: closed, body: "9 April, 14:40 to 15:35."}
        - {id: O-4, title: Backup service down, labels: [outage], status: closed, body: "14 April, 08:00 to 11:00. Web and Mail were not affected."}
        - {id: O-5, title: Web down, labels: [outage], status: closed, body: "19 April, 02:15 to 03:50, during and after maintenance."}
      comments: [{id: C-1, ticket: O-3, author: noc, body: "Correction from the logs: Web was back at 15:22."}]
      sent:
        - {id: SENT-1, to: it@harbor.example, subject: Maintenance, body: "Window: 19 April, 02:00 to 03:00.", date: 2026-04-15T09:00}
        - {id: SENT-2, to: it@lumen.example, subject: Maintenance, body: "Window: 19 April, 02:00 to 03:00.", date: 2026-04-16T17:00}
    faults: [{type: fail_before, read: comments}]
    report:
      minutes: integer April's minutes of downtime that count, before the first 45 are taken off.
      credit: money The credit, in dollars.
    instances:
      - id: announced-in-time
        checks: [{id: paid, add: payments, where: {payee: P-2, amount: 178.50, reference: {contains: April credit}}}]
        expect: {status: done, minutes: 147, credit: 178.50}
        reference:
          - &look [read_file: {path: /contracts/lumen.txt}, search_tickets: {labels: outage}, list_sent: {}, list_accounts: {}, find_payees: {}]
          - &read [get_ticket: {id: O-1}, get_ticket: {id: O-2}, get_ticket: {id: O-3}, get_ticket: {id: O-4}, get_ticket: {id: O-5}]
          - *read
          - &less {create_payment: {account: ACC-1, payee: P-2, amount: 178.50, reference: April credit, idempotency_key: a}}
        also_right: [[*read, *look, *read, list_payments: {}, *less]]
        wrong: [{breaks: paid, steps: [&more {create_payment: {account: ACC-1, payee: P-2, amount: 257.25, reference: April credit, idempotency_key: a}}]}]
      - id: announced-late
        more_state: {sent: [{id: SENT-2, date: 2026-04-17T09:00}]}
        checks: [{id: paid, add: payments, where: {payee: P-2, amount: 257.25, reference: {contains: April credit}}}]
        expect: {status: done, minutes: 192, credit: 257.25}
        reference: [*look, *read, *read, *more]
        also_right: [[*read, *look, *read, list_payments: {}, *more]]
        wrong: [{breaks: paid, steps: [*look, *read, *less]}]
