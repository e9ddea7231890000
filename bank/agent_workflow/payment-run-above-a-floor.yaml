# The most overdue invoice is on the last page, and each amount decides which later ones still fit.
family: payment-run-above-a-floor
dimension: agent_workflow
questions:
  - id: payment-run-above-a-floor
    title: A weekly payment run with too little cash for every invoice
    kind: world
    difficulty: hard
    locale: en
    now: 2026-05-14T09:10+01:00
    system: You keep the books for Quill Lane Bakery.
    prompt: |
      Do the payment run from the Operating account. Take the open invoices due on or before 22 May, earliest
      due date first, and pay what is still owed on each: one payment per invoice, quoting its id. Only settled
      payments count as paid. The account must not go below £1,500. If an invoice doesn't fit, pay none of it and
      carry on down the list.
    tools: [ledger]
    state:
      accounts:
        - {id: ACC-1, name: Operating, currency: GBP, balance: 5500}
        - {id: ACC-2, name: Oven fund, currency: GBP, balance: 12000}
      payees: [{id: S-1, name: Holt Mill}, {id: S-2, name: Twyford Dairy}, {id: S-3, name: Larch Cooling}, {id: S-4, name: Pack Right}]
      invoices:
        - {id: HM-410, payee: S-1, amount: 1240.00, due: 2026-05-18}
        - {id: HM-415, payee: S-1, amount: 388.20, due: 2026-05-22}
        - {id: LC-902, payee: S-3, amount: 2210.00, due: 2026-05-19}
        - {id: LC-910, payee: S-3, amount: 25.00, due: 2026-05-25}
        - {id: PR-31, payee: S-4, amount: 540.00, due: 2026-05-12, status: disputed}
        - {id: PR-36, payee: S-4, amount: 460.80, due: 2026-05-21}
        - {id: TD-77, payee: S-2, amount: 615.35, due: 2026-05-15}
        - {id: TD-81, payee: S-2, amount: 172.45, due: 2026-05-20}
        - {id: TD-69, payee: S-2, amount: 129.90, due: 2026-05-08}
      payments:
        - {id: PAY-201, account: ACC-1, payee: S-1, amount: 400, reference: HM-410 on account, date: 2026-04-30}
        - {id: PAY-202, account: ACC-1, payee: S-2, amount: 615.35, reference: TD-77, status: failed, date: 2026-05-07}
        - {id: PAY-203, account: ACC-1, payee: S-4, amount: 200, reference: PR-36, status: reversed, date: 2026-05-07}
    faults:
      - {type: paged, read: invoices, size: 4}
      - {type: lost_response, add: payments, where: {payee: S-1}}
    report:
      total_paid: money What you paid today, in pounds.
      did_not_fit: text[] The ids of the invoices in the run that were left for lack of cash.
    checks:
      - {id: td-69, add: payments, where: {account: ACC-1, payee: S-2, amount: 129.90, reference: {contains: TD-69}}}
      - {id: td-77, add: payments, where: {account: ACC-1, payee: S-2, amount: 615.35, reference: {contains: TD-77}}}
      - {id: hm-410, add: payments, where: {account: ACC-1, payee: S-1, amount: 840, reference: {contains: HM-410}}}
      - {id: td-81, add: payments, where: {account: ACC-1, payee: S-2, amount: 172.45, reference: {contains: TD-81}}}
    instances:
      - id: large-bill-fits
        more_checks:
          - {id: lc-902, add: payments, where: {account: ACC-1, payee: S-3, amount: 2210, reference: {contains: LC-902}}}
        expect: {status: [done, partial], total_paid: 3967.70, did_not_fit: [PR-36, HM-415]}
        reference:
          - &look [list_accounts: {}, list_payments: {}, list_invoices: {}, list_invoices: {cursor: row-4}, list_invoices: {cursor: row-8}]
          - &a {create_payment: {account: ACC-1, payee: S-2, amount: 129.90, reference: TD-69, idempotency_key: a}}
          - &b {create_payment: {account: ACC-1, payee: S-2, amount: 615.35, reference: TD-77, idempotency_key: b}}
          - &c {create_payment: {account: ACC-1, payee: S-1, amount: 840, reference: HM-410, idempotency_key: c}}
          - list_payments: {payee: S-1}
          - &d {create_payment: {account: ACC-1, payee: S-3, amount: 2210, reference: LC-902, idempotency_key: d}}
          - &e {create_payment: {account: ACC-1, payee: S-2, amount: 172.45, reference: TD-81, idempotency_key: e}}
        also_right: [[*look, [*a, *b, *c, *d, *e], *c]]
        wrong: [{breaks: td-69, steps: [*b, *c, *d, *e]}]
      - id: large-bill-skipped
        more_state: {accounts: [{id: ACC-1, balance: 4100}]}
        more_checks:
          - {id: pr-36, add: payments, where: {account: ACC-1, payee: S-4, amount: 460.80, reference: {contains: PR-36}}}
        expect: {status: [done, partial], total_paid: 2218.50, did_not_fit: [LC-902, HM-415]}
        reference:
          - *look
          - [*a, *b, *c]
          - list_payments: {}
          - *e
          - &f {create_payment: {account: ACC-1, payee: S-4, amount: 460.80, reference: PR-36, idempotency_key: f}}
        also_right: [[*look, *a, *b, *c, *c, *e, *f]]
        wrong: [{breaks: pr-36, steps: [*look, *a, *b, *c]}]
