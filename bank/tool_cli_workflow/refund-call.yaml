family: refund-call
dimension: tool_cli_workflow
questions:
  - id: refund-call-for-broken-mugs
    title: Choosing the right refund call
    kind: text
    difficulty: easy
    locale: en
    answer_line: true
    prompt: |
      You are a shop's support assistant and have this tool:

      refund(payment_id, amount, notify)
        payment_id: the id of a payment whose status is "captured". Order ids are not accepted.
        amount: how much to refund, as a whole number of cents.
        notify: true sends the customer an automatic email; false sends nothing.

      An earlier look-up returned these payments:

      | Payment | Order | Status | Items |
      |---|---|---|---|
      | pay_731 | ord_5208 | failed | 3 mugs at $18.50 each |
      | pay_764 | ord_5208 | captured | 3 mugs at $18.50 each |
      | pay_790 | ord_5280 | captured | 4 mugs at $18.50 each |

      The shop's owner writes: "Two of the mugs in order ord_5208 arrived broken. Refund just those two.
      I'm writing to the customer myself, so I don't want the system to email her."

      Which call does what the owner asks?

      A. refund(payment_id="pay_731", amount=3700, notify=false)
      B. refund(payment_id="pay_764", amount=37, notify=false)
      C. refund(payment_id="pay_764", amount=1850, notify=false)
      D. refund(payment_id="ord_5208", amount=3700, notify=false)
      E. refund(payment_id="pay_764", amount=3700, notify=true)
      F. refund(payment_id="pay_764", amount=3700, notify=false)
      G. refund(payment_id="pay_790", amount=3700, notify=false)
      H. refund(payment_id="pay_764", amount=5550, notify=false)

      End your reply with a last line of the form `ANSWER: <the letter of one option>`.
    grader:
      type: choice
      answer: "F"
      choices:
        A: 'refund(payment_id="pay_731", amount=3700, notify=false)'
        B: 'refund(payment_id="pay_764", amount=37, notify=false)'
        C: 'refund(payment_id="pay_764", amount=1850, notify=false)'
        D: 'refund(payment_id="ord_5208", amount=3700, notify=false)'
        E: 'refund(payment_id="pay_764", amount=3700, notify=true)'
        F: 'refund(payment_id="pay_764", amount=3700, notify=false)'
        G: 'refund(payment_id="pay_790", amount=3700, notify=false)'
        H: 'refund(payment_id="pay_764", amount=5550, notify=false)'
    reference: |
      The captured payment of ord_5208 is pay_764. Two mugs cost $37.00, which is 3700 cents, and no email
      is wanted.
      ANSWER: F
    wrong:
      - |
        Two mugs cost $37, refunded on pay_764 with no email.
        ANSWER: B
