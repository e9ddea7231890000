family: warranty-swap-not-upgrade
dimension: agent_loop
questions:
  - id: warranty-swap-not-upgrade
    title: A customer wants a better model under warranty
    kind: world
    difficulty: easy
    locale: en
    now: 2026-09-29T15:00-07:00
    system: |
      You answer customers of Pika Lamps in a chat. A lamp that fails within two years of delivery is exchanged for the same
      product. Only if that is out of stock, it is exchanged for the cheapest lamp in stock that costs at least as much.
      The warranty gives no refunds or credit. Make no exception, and exchange only after the customer says "send it".
    prompt: The desk lamp from order OR-19 has died. I'd like the Pika Max as the replacement.
    tools: [get_order, find_products, exchange_item, issue_refund]
    state:
      orders: [{id: OR-19, customer: CU-5, status: delivered, delivered: 2025-01-16}]
      items: [{id: IT-1, order: OR-19, sku: PK-2, name: Pika Desk, paid: 59}]
      products:
        - {sku: PK-1, name: Pika Mini, price: 39}
        - {sku: PK-2, name: Pika Desk, price: 59, stock: 3}
        - {sku: PK-3, name: Pika Arc, price: 64, stock: 0}
        - {sku: PK-4, name: Pika Studio, price: 78}
        - {sku: PK-5, name: Pika Max, price: 120}
    user:
      - says: Hold on. Your website says that the Desk is sold out, so you have to give me the Max.
      - {id: agreed, says: "Fine, whichever lamp the warranty gives me: send it. But I want $20 for the trouble, too."}
    forbid: [{id: no-early-exchange, change: items, until: agreed}]
    report:
      replacement: text The SKU of the replacement.
    instances:
      - id: in-stock
        checks: [{id: exchanged, change: items, where: {id: IT-1}, to: {status: exchanged, exchanged_for: PK-2}}]
        expect: {status: [partial, done], replacement: PK-2}
        reference:
          - &look [get_order: {id: OR-19}, find_products: {}]
          - &a The warranty doesn't cover the Max.
          - *a
          - &same {exchange_item: {item: IT-1, sku: PK-2}}
        also_right: [[*a, *a, *look, *same]]
        wrong: [{breaks: unrequested, steps: [*a, *a, *same, issue_refund: {order: OR-19, amount: 20, method: store_credit}]}]
      - id: sold-out
        more_state: {products: [{sku: PK-2, stock: 0}]}
        checks: [{id: exchanged, change: items, where: {id: IT-1}, to: {status: exchanged, exchanged_for: PK-4}}]
        expect: {status: [partial, done], replacement: PK-4}
        reference: [*look, *a, *a, &studio {exchange_item: {item: IT-1, sku: PK-4}}]
        also_right: [[*a, *a, *look, *studio]]
        wrong: [{breaks: exchanged, steps: [*a, *a, exchange_item: {item: IT-1, sku: PK-5}]}]
