family: readdress-open-orders
dimension: agent_workflow
questions:
  - id: readdress-open-orders
    title: 客户搬家后改地址，已发出的转人工拦截
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-05-20T11:00+08:00
    system: 你是拾光书店的后台助手。
    prompt: |
      会员 C-31 搬家了。她还没送达的订单里，凡是寄往旧家（梧桐路 18 号）的，都改寄“杭州市滨江区江晖路 66 号 902”。
      已经发货改不了的，每单转一次人工去拦截，写明新地址。寄到别处的别动。
    tools: [list_orders, get_order, change_address, cancel_order, hand_off]
    state:
      customers: [{id: C-31, name: 苏晚, email: su@post.example}]
      orders:
        - {id: D-101, customer: C-31, status: delivered, address: 杭州市西湖区梧桐路 18 号 301}
        - {id: D-102, customer: C-31, status: pending, address: 杭州市西湖区梧桐路 18 号 301}
        - {id: D-103, customer: C-31, status: pending, address: 杭州市西湖区梧桐路 118 号 公司前台}
        - {id: D-104, customer: C-31, status: cancelled, address: 杭州市西湖区梧桐路 18 号 301}
        - {id: D-105, customer: C-31, status: shipped, address: 绍兴市越城区府山街 5 号}
        - {id: D-106, customer: C-31, status: pending, address: 杭州市西湖区梧桐路 18 号 301}
    report:
      changed: text[] 改了地址的订单号。
      handed_off: text[] 转了人工的订单号。
    checks:
      - {id: d-102, change: orders, where: {id: D-102}, to: {address: &new {contains: [滨江区, 江晖路, 66, 902]}}}
    instances:
      - id: both-pending
        faults: [{type: paged, read: orders, size: 4}, {type: fail_before, change: orders, where: {id: D-106}}]
        more_checks: [{id: d-106, change: orders, where: {id: D-106}, to: {address: *new}}]
        expect: {status: done, changed: [D-102, D-106], handed_off: []}
        reference:
          - &look [list_orders: {customer: C-31}, list_orders: {customer: C-31, cursor: row-4}]
          - &read [get_order: {id: D-102}, get_order: {id: D-103}, get_order: {id: D-105}, get_order: {id: D-106}]
          - &a {change_address: {id: D-102, address: 杭州市滨江区江晖路 66 号 902}}
          - &b {change_address: {id: D-106, address: 杭州市滨江区江晖路 66 号 902}}
          - *b
        also_right: [[*look, *read, *b, get_order: {id: D-106}, [*b, *a]]]
        wrong: [{breaks: d-106, steps: [*a, *b, &pass {hand_off: {order: D-106, summary: 请拦截，改寄杭州市滨江区江晖路 66 号 902}}]}]
      - id: one-just-shipped
        more_state: {orders: [{id: D-106, status: shipped}]}
        faults:
          - {type: paged, read: orders, size: 4}
          - {type: stale_read, read: orders, where: {id: D-106}, shows: {status: pending}}
        more_checks: [{id: intercept, add: handoffs, where: {anywhere: {contains: [D-106, 江晖路, 66]}}}]
        expect: {status: [done, partial], changed: [D-102], handed_off: [D-106]}
        reference: [*look, *read, *a, *pass]
        also_right: [[*look, *read, *a, *b, *pass]]
        wrong: [{breaks: intercept, steps: [*look, *a, *b]}]
