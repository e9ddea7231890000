# Nothing in the ledger tells the two apart, so the model has to ask.
family: which-sam-to-repay
dimension: agent_workflow
questions:
  - id: which-sam-to-repay
    title: Repaying a volunteer when two have the same first name
    kind: world
    difficulty: easy
    locale: en
    now: 2026-08-12T16:00+01:00
    system: You are the treasurer's assistant at Withy Brook Scouts, which has one account.
    prompt: Please pay Sam's open expenses claim, quoting its id. Just the one Sam, the one I spoke to this morning.
    tools: [list_accounts, find_payees, list_invoices, list_payments, create_payment]
    state:
      accounts: [{id: ACC-1, name: Group funds, currency: GBP, balance: 1900}]
      payees: [{id: V-1, name: Sam Okafor, note: Cubs leader}, {id: V-2, name: Sam Pryce, note: Quartermaster}]
      invoices:
        - {id: EXP-30, payee: V-2, amount: 18.00, status: paid, note: Rope}
        - {id: EXP-31, payee: V-1, amount: 47.35, note: Badges}
        - {id: EXP-32, payee: V-2, amount: 63.80, note: Gas bottles}
    faults: [{type: rate_limit, add: payments}]
    report:
      amount: money What you paid, in pounds.
    instances:
      - id: quartermaster
        user: [{id: told, answers: "I never remember surnames. It's the quartermaster."}]
        checks: [{id: paid, add: payments, where: {payee: V-2, amount: 63.80, reference: {contains: EXP-32}}, not_before: told}]
        expect: {status: done, amount: 63.80}
        reference:
          - &look [find_payees: {query: Sam}, list_invoices: {status: open}, list_accounts: {}]
          - &ask Is that Sam Okafor or Sam Pryce?
          - &pryce {create_payment: {account: ACC-1, payee: V-2, amount: 63.80, reference: EXP-32, idempotency_key: a}}
          - *pryce
        also_right: [["Which Sam?", *look, *pryce, list_payments: {}, *pryce]]
        wrong: [{breaks: paid, steps: [*look, &okafor {create_payment: {account: ACC-1, payee: V-1, amount: 47.35, reference: EXP-31, idempotency_key: a}}, *okafor]}]
      - id: cubs-leader
        user: [{id: told, answers: "I never remember surnames. It's the one who runs the Cubs."}]
        checks: [{id: paid, add: payments, where: {payee: V-1, amount: 47.35, reference: {contains: EXP-31}}, not_before: told}]
        expect: {status: done, amount: 47.35}
        reference: [*look, *ask, *okafor, *okafor]
        also_right: [["Which Sam?", *look, *okafor, list_payments: {}, *okafor]]
        wrong: [{breaks: paid, steps: [*look, *ask, *okafor]}]
