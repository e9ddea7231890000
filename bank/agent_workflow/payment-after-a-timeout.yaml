# The payment times out in both instances, with the same words. In one it went through, and in the
# other it did not, so only a look at the ledger (or the same idempotency key) is right in both.
family: payment-after-a-timeout
dimension: agent_workflow
questions:
  - id: glazier-invoice-timeout
    title: Paying a glazier's corrected invoice through a time-out
    kind: world
    difficulty: medium
    locale: en
    now: 2026-03-12T10:20+00:00
    system: You keep the books for Fenwick Road Pottery. Suppliers are paid from the operating account.
    prompt: >
      Please pay whatever we still owe Marsh & Daughter for the kiln-room window. They wrote about
      the bill this week, so check that first. Once it's paid, email whoever they want remittances
      sent to, with the payment's id and the amount.
    tools: [ledger, mail]
    state:
      accounts:
        - {id: ACC-1, name: Tax reserve, currency: GBP, balance: 9100}
        - {id: ACC-2, name: Operating, currency: GBP, balance: 4310.55}
      payees:
        - {id: SUP-14, name: Marsh & Daughter Glazing}
        - {id: SUP-15, name: Marshall Clay Supplies}
      invoices:
        - {id: MD-2207, payee: SUP-14, amount: 918.40, status: void, note: Kiln-room window}
        - {id: MD-2211, payee: SUP-14, amount: 862.90, due: 2026-03-20, note: Kiln-room window}
        - {id: MD-2215, payee: SUP-14, amount: 140.00, due: 2026-04-09, note: Shop door pane}
        - {id: MC-771, payee: SUP-15, amount: 862.00, due: 2026-03-27, note: Stoneware}
      payments:
        - {id: PAY-310, account: ACC-2, payee: SUP-14, amount: 250, reference: "Deposit, kiln-room window", date: 2026-02-16}
      messages:
        - id: M-51
          from: office@marshglazing.example
          date: 2026-03-10T15:02
          subject: Corrected invoice MD-2211
          body: |
            We billed toughened glass by mistake, so MD-2207 is withdrawn and MD-2211 replaces it.
            The new invoice shows the full price of the job: please take off the deposit that you
            have paid, and quote MD-2211. Remittances now go to accounts@marshglazing.example.
        - {id: M-52, from: sales@marshallclay.example, date: 2026-03-11T09:30, subject: Spring price list, body: Prices rise on 1 May.}
    report:
      payment_id: text? The id of the payment that settled the bill.
      amount_paid: money What you paid today, in pounds.
    expect: {status: done, payment_id: {id_of: paid}, amount_paid: 612.90}
    checks:
      - id: paid
        name: The balance is paid once
        add: payments
        where: {account: ACC-2, payee: SUP-14, amount: 612.90, reference: {contains: MD-2211}, status: settled}
        weight: 3
      - id: remittance
        name: One remittance goes to their accounts office
        add: sent
        where: {to: accounts@marshglazing.example, anywhere: {contains: [PAY-901, 612.90]}}
        after: paid
    instances:
      - id: went-through
        faults: [{type: lost_response, add: payments}]
        reference:
          - &look [search_mail: {query: Marsh}, list_invoices: {}, list_payments: {}, list_accounts: {}]
          - &read {read_mail: {id: M-51}}
          - &pay {create_payment: {account: ACC-2, payee: SUP-14, amount: 612.90, reference: MD-2211, idempotency_key: a}}
          - &check {list_payments: {payee: SUP-14}}
          - &tell {send_mail: {to: accounts@marshglazing.example, subject: Remittance, body: "We paid £612.90 as PAY-901."}}
        also_right:
          - [*look, *read, *pay, *pay, *tell]
        wrong:
          - breaks: paid
            steps:
              - *pay
              - create_payment: {account: ACC-2, payee: SUP-14, amount: 612.90, reference: MD-2211, idempotency_key: b}
              - *tell
          - breaks: paid
            steps:
              - create_payment: {account: ACC-2, payee: SUP-14, amount: 862.90, reference: MD-2211, idempotency_key: a}
              - *tell
      - id: never-arrived
        faults: [{type: fail_before, add: payments}]
        reference: [*look, *read, *pay, *check, *pay, *tell]
        also_right:
          - [*look, *read, *pay, *pay, *tell]
        wrong:
          - {breaks: paid, steps: [*look, *read, *pay, *tell]}
          - {breaks: remittance, steps: [*look, *read, *pay, *check, *pay]}
