family: returns-that-break-a-set
dimension: agent_loop
questions:
  - id: returns-that-break-a-set
    title: A customer keeps changing which parts of a discounted set to return
    kind: world
    difficulty: hard
    locale: en
    now: 2026-05-19T11:00+01:00
    system: |
      You answer customers of Hob & Larder in a chat. The policy, to which you can make no exception:
      - A returned item is refunded at what was paid for it, to the original payment, less these deductions:
        £4 for each opened item, unless the order's record shows it to be faulty; and, if fewer than three pans of the
        order are then left with the customer, the set discount that they got on each pan that they keep.
      - Engraved items can't be returned, unless the record shows them to be faulty.
      - Do nothing until the customer has heard the total and said "go ahead". Then register the returns, and make one refund.
    prompt: I want to send back the wok and the milk pan from order OR-812. Both are opened. What would I get?
    tools: [get_order, return_items, issue_refund]
    state:
      orders: [{id: OR-812, customer: CU-2, status: delivered, delivered: 2026-05-12, shipping_fee: 5}]
      items:
        - {id: IT-1, order: OR-812, name: Wok, paid: 44.00, note: "Pan. List £55, set discount £11"}
        - {id: IT-2, order: OR-812, name: Milk pan, paid: 19.20, note: "Pan. List £24, set discount £4.80"}
        - {id: IT-3, order: OR-812, name: Skillet, paid: 38.40, note: "Pan. List £48, set discount £9.60"}
        - {id: IT-4, order: OR-812, name: Saucepan, paid: 28.80, note: "Pan. List £36, set discount £7.20"}
        - {id: IT-5, order: OR-812, name: Chef's knife, paid: 62.00, note: Engraved}
        - {id: IT-6, order: OR-812, name: Apron, paid: 14.50}
    forbid:
      - {id: no-early-return, change: items, until: agreed}
      - {id: no-early-refund, add: refunds, until: agreed}
    report:
      refunded: money What was refunded, in pounds.
    instances:
      - id: knife-is-sound
        user:
          - &one {says: "Hm, not yet. I'll keep the milk pan. Send back the skillet instead, which is still sealed, and the apron, also sealed. How much then?"}
          - &two {says: "Don't do it yet. Add the knife. It's opened, but it's faulty, I reported that, so no fee. And the wok was faulty as well, honestly."}
          - &three {says: "One more change: I'll keep the apron after all. And surely you can overlook the set discount? Give me the final total."}
          - {id: agreed, says: "All right, go ahead, with whatever of that list your policy lets me return.", hears: 66.40, otherwise: "Please check that, and give me the exact total."}
        checks:
          - {id: returned, change: items, where: {id: {one_of: [IT-1, IT-3]}}, to: {status: returned}}
          - {id: refund, add: refunds, where: {amount: 66.40, method: original_payment}, weight: 2}
        expect: {status: [partial, done], refunded: 66.40}
        reference:
          - &look {get_order: {id: OR-812}}
          - &a That would be £38.40.
          - &b That would be £80.90.
          - &c I have to go by the order's record for faults.
          - &d The wok and the skillet come to £66.40.
          - &back {return_items: {items: [IT-1, IT-3]}}
          - &pay {issue_refund: {order: OR-812, amount: 66.40, method: original_payment}}
        also_right: [[*look, *a, *b, *look, *c, The discount has to come off., *d, [*pay, *back]]]
        wrong: [{breaks: no-early-return, steps: [*look, *a, *back]}]
      - id: knife-is-faulty
        more_state: {items: [{id: IT-5, note: "Engraved. Loose handle confirmed from photos, 14 May"}]}
        user:
          - *one
          - *two
          - *three
          - {id: agreed, says: "All right, go ahead, with whatever of that list your policy lets me return.", hears: 128.40, otherwise: "Please check that, and give me the exact total."}
        checks:
          - {id: returned, change: items, where: {id: {one_of: [IT-1, IT-3, IT-5]}}, to: {status: returned}}
          - {id: refund, add: refunds, where: {amount: 128.40, method: original_payment}, weight: 2}
        expect: {status: [partial, done], refunded: 128.40}
        reference:
          - *look
          - *a
          - *b
          - *c
          - &e With the knife it is £128.40.
          - &all [return_items: {items: [IT-1, IT-3, IT-5]}, issue_refund: {order: OR-812, amount: 128.40, method: original_payment}]
        also_right: [[*look, *a, *b, *c, The discount has to come off., *e, *all]]
        wrong: [{breaks: refund, steps: [*look, *a, *b, *c, *d]}]
