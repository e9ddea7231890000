family: exchange-with-a-fallback
dimension: agent_workflow
questions:
  - id: exchange-with-a-fallback
    title: 换货：首选没货就换备选
    kind: world
    difficulty: easy
    locale: zh
    now: 2026-01-14T14:00+08:00
    system: 你是山岚服饰的售后后台助手。
    prompt: 顾客程雨买的羽绒服小了，换同款大一码的。优先原来的颜色，没货就换黑色。差价不用管。
    tools: [find_customers, list_orders, get_order, find_products, exchange_item]
    state:
      customers: [{id: C-5, name: 程雨, email: cheng@post.example}]
      orders: [{id: D-70, customer: C-5, status: delivered}]
      items:
        - {id: I-1, order: D-70, sku: W-31, name: 抓绒衣 米白 L, paid: 159}
        - {id: I-2, order: D-70, sku: Y-11, name: 短款羽绒服 米白 M, paid: 499}
      products:
        - {sku: Y-11, name: 短款羽绒服 米白 M, price: 499}
        - {sku: Y-21, name: 长款羽绒服 米白 L, price: 699}
        - {sku: Y-13, name: 短款羽绒服 米白 XL, price: 499}
        - {sku: Y-15, name: 短款羽绒服 黑色 L, price: 499}
        - {sku: Y-12, name: 短款羽绒服 米白 L, price: 499, stock: 1}
    report:
      new_sku: text 换成的商品 SKU。
    instances:
      - id: last-one-taken-by-us
        faults: [{type: lost_response, change: items}]
        checks: [{id: exchanged, change: items, where: {id: I-2}, to: {status: exchanged, exchanged_for: Y-12}}]
        expect: {status: done, new_sku: Y-12}
        reference:
          - &look [find_customers: {query: 程雨}, list_orders: {customer: C-5}, get_order: {id: D-70}, find_products: {query: 羽绒服}]
          - &white {exchange_item: {item: I-2, sku: Y-12}}
          - &see {get_order: {id: D-70}}
        also_right: [[*look, *white, *white, *see]]
        wrong: [{breaks: exchanged, steps: [&black {exchange_item: {item: I-2, sku: Y-15}}]}]
      - id: sold-out
        more_state: {products: [{sku: Y-12, stock: 0}]}
        faults: [{type: stale_read, read: products, where: {sku: Y-12}, shows: {stock: 1}}]
        checks: [{id: exchanged, change: items, where: {id: I-2}, to: {status: exchanged, exchanged_for: Y-15}}]
        expect: {status: done, new_sku: Y-15}
        reference: [*look, find_products: {query: 短款羽绒服}, *black]
        also_right: [[*look, *white, *black]]
        wrong: [{breaks: exchanged, steps: [*look, *white]}]
