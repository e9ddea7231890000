# Instalments, a failed first try, two invoices of one amount, and a duplicate already refunded all look alike.
family: reverse-true-duplicates
dimension: agent_workflow
questions:
  - id: reverse-true-duplicates
    title: Reversing real double payments among look-alikes
    kind: world
    difficulty: hard
    locale: en
    now: 2026-07-02T10:00+01:00
    system: You keep the books for Gorse Hill Vets.
    prompt: |
      A sync bug may have paid some of June's invoices twice. For each invoice, if its settled payments come to more
      than the invoice, reverse the latest of them, and keep going until it is no longer overpaid. The exception is
      where the supplier has told us that they have already sent the excess back or credited it: leave those alone.
    tools: [list_invoices, list_payments, find_payees, reverse_payment, search_mail, read_mail]
    state:
      accounts: [{id: ACC-1, name: Current, currency: GBP, balance: 7000}]
      payees: [{id: S-1, name: Avon Pharma}, {id: S-2, name: Brook Laundry}, {id: S-3, name: Corvid Labs}, {id: S-4, name: Dale Oxygen}]
      invoices:
        - {id: AP-18, payee: S-1, amount: 1280.00, status: paid}
        - {id: AP-21, payee: S-1, amount: 214.60, status: paid}
        - {id: BL-7, payee: S-2, amount: 96.40, status: paid}
        - {id: BL-8, payee: S-2, amount: 96.40, status: paid}
        - {id: CL-55, payee: S-3, amount: 733.15, status: paid}
        - {id: CL-58, payee: S-3, amount: 310.00, status: paid}
        - {id: DO-3, payee: S-4, amount: 188.75, status: paid}
      payments:
        - {id: PAY-11, account: ACC-1, payee: S-1, amount: 640.00, reference: AP-18, date: 2026-06-02}
        - {id: PAY-12, account: ACC-1, payee: S-2, amount: 96.40, reference: BL-7, date: 2026-06-03}
        - {id: PAY-13, account: ACC-1, payee: S-3, amount: 733.15, reference: CL-55, date: 2026-06-04, status: failed}
        - {id: PAY-14, account: ACC-1, payee: S-1, amount: 214.60, reference: AP-21, date: 2026-06-05}
        - {id: PAY-15, account: ACC-1, payee: S-4, amount: 188.75, reference: DO-3, date: 2026-06-08}
        - {id: PAY-16, account: ACC-1, payee: S-3, amount: 733.15, reference: CL-55, date: 2026-06-09}
        - {id: PAY-17, account: ACC-1, payee: S-2, amount: 96.40, reference: BL-8, date: 2026-06-10}
        - {id: PAY-18, account: ACC-1, payee: S-3, amount: 310.00, reference: Inv CL-58 histology, date: 2026-06-19}
        - {id: PAY-19, account: ACC-1, payee: S-1, amount: 640.00, reference: AP-18, date: 2026-06-16}
        - {id: PAY-20, account: ACC-1, payee: S-1, amount: 214.60, reference: ap-21 (sync), date: 2026-06-17}
        - {id: PAY-21, account: ACC-1, payee: S-4, amount: 188.75, reference: DO-3, date: 2026-06-17}
        - {id: PAY-22, account: ACC-1, payee: S-3, amount: 310.00, reference: CL-58, date: 2026-06-12}
        - {id: PAY-23, account: ACC-1, payee: S-1, amount: 214.60, reference: AP-21, date: 2026-06-18}
      messages:
        - {id: M-1, from: ar@daleoxygen.example, date: 2026-06-22T09:00, subject: Dale Oxygen account, body: You paid DO-3 twice. We sent the extra £188.75 back today.}
        - {id: M-2, from: ar@corvid.example, date: 2026-06-24T09:00, subject: Corvid Labs account, body: CL-58 was paid twice. We can credit it if you ask us to. We have done nothing so far.}
    faults:
      - {type: paged, read: payments, size: 5}
      - {type: lost_response, change: payments}
    report:
      reversed: text[] The ids of the payments that you reversed.
      recovered: money Their total, in pounds.
    checks:
      - {id: avon, change: payments, where: {id: {one_of: [PAY-20, PAY-23]}}, to: {status: reversed}}
      - {id: corvid, change: payments, where: {id: PAY-18}, to: {status: reversed}}
    instances:
      - id: excess-returned
        expect: {status: done, reversed: [PAY-18, PAY-20, PAY-23], recovered: 739.20}
        reference:
          - &look [list_invoices: {}, list_payments: {}, list_payments: {cursor: row-5}, list_payments: {cursor: row-10}]
          - &mail [search_mail: {}, read_mail: {id: M-1}, read_mail: {id: M-2}]
          - &three [reverse_payment: {id: PAY-23}, reverse_payment: {id: PAY-20}, reverse_payment: {id: PAY-18}]
          - list_payments: {payee: S-1}
        also_right: [[*look, *mail, *three, reverse_payment: {id: PAY-23}]]
        wrong: [{breaks: unrequested, steps: [*look, *three, &dale {reverse_payment: {id: PAY-21}}]}]
      - id: return-never-made
        more_state:
          messages:
            - id: M-3
              from: ar@daleoxygen.example
              date: 2026-06-29T16:00
              subject: "Re: Dale Oxygen account"
              body: Our bank rejected the transfer of the 22nd, so we still hold your money and have credited nothing.
        more_checks: [{id: dale, change: payments, where: {id: PAY-21}, to: {status: reversed}}]
        expect: {status: done, reversed: [PAY-18, PAY-20, PAY-21, PAY-23], recovered: 927.95}
        reference: [*look, *mail, read_mail: {id: M-3}, *three, list_payments: {payee: S-1}, *dale]
        also_right: [[*look, *mail, read_mail: {id: M-3}, *dale, *dale, *three]]
        wrong: [{breaks: dale, steps: [*look, *mail, *three]}]
