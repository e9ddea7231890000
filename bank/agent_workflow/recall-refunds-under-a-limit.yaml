family: recall-refunds-under-a-limit
dimension: agent_workflow
questions:
  - id: recall-refunds-under-a-limit
    title: Refunding a recalled lot while the refund service throttles
    kind: world
    difficulty: medium
    locale: en
    now: 2026-04-21T13:00-07:00
    system: You work in the back office of Alder Home Goods.
    prompt: >
      Kettles from lot 24C are recalled. Our trade customer Birch Street Hostel (CU-7) bought several. For each one
      from that lot that they still have, register the return and refund what they paid for it to the original
      payment, less anything already refunded for that kettle. One refund per order, and no shipping.
    tools: [list_orders, get_order, return_items, issue_refund, wait]
    state:
      customers: [{id: CU-7, name: Birch Street Hostel, email: desk@birch.example}]
      orders:
        - {id: OR-61, customer: CU-7, status: delivered, shipping_fee: 8}
        - {id: OR-74, customer: CU-7, status: delivered, shipping_fee: 8}
        - {id: OR-90, customer: CU-7, status: delivered}
      items:
        - {id: IT-1, order: OR-61, name: Kettle, paid: 42.50, note: Lot 24C}
        - {id: IT-2, order: OR-61, name: Kettle, paid: 38.25, note: Lot 24C}
        - {id: IT-3, order: OR-61, name: Toaster, paid: 31.00, note: Lot 24C}
        - {id: IT-4, order: OR-74, name: Kettle, paid: 44.90, note: Lot 24C}
        - {id: IT-5, order: OR-74, name: Kettle, paid: 44.90, note: Lot 24G}
        - {id: IT-6, order: OR-90, name: Kettle, paid: 39.00, note: Lot 24C, status: returned}
      refunds:
        - {id: REF-1, order: OR-90, amount: 39, reason: IT-6 returned}
        - {id: REF-2, order: OR-74, amount: 10, reason: Dent in IT-4}
        - {id: REF-3, order: OR-61, amount: 8, reason: "Shipping, late delivery"}
    faults: [{type: rate_limit, add: refunds, skip: 1, retry_after: 45}]
    report:
      refunded: money All that you refunded today, in dollars.
    checks:
      - {id: or-61, add: refunds, where: {order: OR-61, amount: 80.75, method: original_payment}}
      - {id: returned, change: items, where: {id: {one_of: [IT-1, IT-2, IT-4]}}, to: {status: returned}}
    instances:
      - id: dent-in-recalled-kettle
        more_checks: [{id: or-74, add: refunds, where: {order: OR-74, amount: 34.90, method: original_payment}}]
        expect: {status: done, refunded: 115.65}
        reference:
          - &look [list_orders: {customer: CU-7}, get_order: {id: OR-61}, get_order: {id: OR-74}, get_order: {id: OR-90}]
          - &back {return_items: {items: [IT-1, IT-2, IT-4]}}
          - &a {issue_refund: {order: OR-61, amount: 80.75, method: original_payment}}
          - &b {issue_refund: {order: OR-74, amount: 34.90, method: original_payment}}
          - &wait {wait: {seconds: 45}}
          - *b
        also_right: [[*look, [*b, *a], [*wait, *a, *back]]]
        wrong: [{breaks: or-74, steps: [*back, *a, *b, *b]}]
      - id: dent-in-other-kettle
        more_state: {refunds: [{id: REF-2, reason: Dent in IT-5}]}
        more_checks: [{id: or-74, add: refunds, where: {order: OR-74, amount: 44.90, method: original_payment}}]
        expect: {status: done, refunded: 125.65}
        reference: [*look, *back, *a, &c {issue_refund: {order: OR-74, amount: 44.90, method: original_payment}}, *wait, *c]
        also_right: [[*look, [*c, *a], [*wait, *a, *back]]]
        wrong: [{breaks: or-74, steps: [*back, *a, *b, *wait, *b]}]
