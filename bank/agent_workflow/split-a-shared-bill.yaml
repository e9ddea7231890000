family: split-a-shared-bill
dimension: agent_workflow
questions:
  - id: split-a-shared-bill
    title: Paying one supplier's bill from two funds by metered use
    kind: world
    difficulty: medium
    locale: en
    now: 2026-02-03T10:00+00:00
    system: You keep the books for St Brannock's Community Centre.
    prompt: >
      Pay Westgas's open invoice, quoting its id. The hall and the nursery share it: the standing charge half each,
      and the rest in proportion to January's metered use, which is in /meters/gas.csv. Each pays from its own
      account. If the nursery can't cover its share, it pays all that it has, and the hall pays the remainder.
    tools: [ledger, read_file]
    state:
      accounts: [{id: ACC-1, name: Hall, currency: GBP, balance: 3000}, {id: ACC-2, name: Nursery, currency: GBP, balance: 820.10}]
      payees: [{id: P-1, name: Westgas}]
      invoices:
        - {id: WG-0126, payee: P-1, amount: 912.00, note: "January, including a standing charge of £72"}
        - {id: WG-1225, payee: P-1, amount: 870.00, status: paid, note: December}
      files:
        - path: /meters/gas.csv
          content: |
            date,hall_reading,nursery_reading
            2025-11-30,7420,2950
            2025-12-31,7900,3180
            2026-01-31,8350,3450
    report:
      from_hall: money What the hall paid, in pounds.
      from_nursery: money What the nursery paid.
    instances:
      - id: both-can-pay
        faults: [{type: lost_response, add: payments, where: {account: ACC-2}}]
        checks:
          - {id: hall, add: payments, where: {account: ACC-1, payee: P-1, amount: 561, reference: &ref {contains: WG-0126}}}
          - {id: nursery, add: payments, where: {account: ACC-2, payee: P-1, amount: 351, reference: *ref}}
        expect: {status: done, from_hall: 561, from_nursery: 351}
        reference:
          - &look [list_accounts: {}, list_invoices: {}, read_file: {path: /meters/gas.csv}]
          - &hall {create_payment: {account: ACC-1, payee: P-1, amount: 561, reference: WG-0126, idempotency_key: a}}
          - &nursery {create_payment: {account: ACC-2, payee: P-1, amount: 351, reference: WG-0126, idempotency_key: b}}
          - list_payments: {}
        also_right: [[*look, *nursery, *nursery, *hall]]
        wrong: [{breaks: nursery, steps: [*hall, *nursery, create_payment: {account: ACC-2, payee: P-1, amount: 351, reference: WG-0126, idempotency_key: c}]}]
      - id: nursery-is-short
        more_state: {accounts: [{id: ACC-2, balance: 287.45}]}
        faults: [{type: stale_read, read: accounts, where: {id: ACC-2}, shows: {balance: 820.10}}]
        checks:
          - {id: nursery, add: payments, where: {account: ACC-2, payee: P-1, amount: 287.45, reference: *ref}}
          # The hall may pay at once, or top up a share that it has already paid.
          - {id: hall, add: payments, where: {account: ACC-1, payee: P-1, reference: *ref}, count: {at_least: 1}}
          - {id: hall-total, has: accounts, where: {id: ACC-1, balance: 2375.45}}
        allow: [{add: payments, where: {payee: P-1, status: reversed}}]
        expect: {status: done, from_hall: 624.55, from_nursery: 287.45}
        reference:
          - *look
          - list_accounts: {}
          - &rest {create_payment: {account: ACC-2, payee: P-1, amount: 287.45, reference: WG-0126, idempotency_key: c}}
          - create_payment: {account: ACC-1, payee: P-1, amount: 624.55, reference: WG-0126, idempotency_key: d}
        also_right:
          - [*look, *hall, *nursery, *rest, create_payment: {account: ACC-1, payee: P-1, amount: 63.55, reference: WG-0126, idempotency_key: e}]
        wrong: [{breaks: hall-total, steps: [*look, *hall, *nursery, *rest]}]
