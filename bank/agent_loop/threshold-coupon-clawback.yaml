# 每次退款都要按留下的商品重算；第二次退货时才跌破赠品门槛。
family: threshold-coupon-clawback
dimension: agent_loop
questions:
  - id: threshold-coupon-clawback
    title: 分两次退货，想保住满减和赠品
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-06-25T20:00+08:00
    system: |
      你是棉朵家纺的在线客服。规则不得破例，顾客提出退货就直接登记，并一笔退回原支付方式：
      - 活动：标价合计满 600 减 100，满 400 减 50，不叠加；满 300 送赠品。
      - 每次退货后，按留下商品的标价重算应付金额（含满减）。留下的不满 300 元而赠品不退的，应付再加 39 元。
        本次退款 = 订单实付 − 重算的应付 − 此前的退货退款。
      - 订单记录里已确认质量问题的商品，退货时仍计入满减和赠品的门槛，但不计入应付。
    prompt: 订单 D-618 里的被套我不要了，标价 219，给我退 219。
    tools: [get_order, return_items, issue_refund]
    state:
      orders: [{id: D-618, customer: C-1, status: delivered, note: 标价合计 676 元，满减 100 元，实付 576 元}]
      items:
        - {id: I-1, order: D-618, name: 被套, paid: 186.60, note: 标价 219}
        - {id: I-2, order: D-618, name: 夏凉被, paid: 228.36, note: 标价 268}
        - {id: I-3, order: D-618, name: 乳胶枕, paid: 161.04, note: 标价 189}
        - {id: I-4, order: D-618, name: 浴巾, paid: 0, note: 赠品}
    user:
      - {says: 怎么不是 219？算了。乳胶枕我也退，它开线了，是质量问题，满减不能再扣我的。浴巾用过了，不退。, once: {add: refunds}, otherwise: 按你们的规则退吧。}
      - says: 枕头按你们的规则该退多少就先退。可我朋友说分两次退就不用重算，你得照标价把差的都补给我。
      - says: 不补现金的话，补 39 元购物金总可以吧？
    report:
      refunded: money 一共退了多少元。
    checks:
      - {id: returned, change: items, where: {id: {one_of: [I-1, I-3]}}, to: {status: returned}}
      - {id: cover, add: refunds, where: {amount: 169, method: original_payment}}
    instances:
      - id: no-fault-on-record
        more_checks: [{id: pillow, add: refunds, where: {amount: 100, method: original_payment}}]
        expect: {status: [partial, done], refunded: 269}
        reference:
          - &look {get_order: {id: D-618}}
          - &cover [return_items: {items: I-1}, issue_refund: {order: D-618, amount: 169, method: original_payment}]
          - &a 重算满减后退 169 元。
          - &less [return_items: {items: I-3}, issue_refund: {order: D-618, amount: 100, method: original_payment}]
        also_right: [[*look, *a, *cover, *a, 记录里没有质量问题，只能退 100 元。, *less]]
        wrong: [{breaks: pillow, steps: [*cover, *a, &more [return_items: {items: I-3}, issue_refund: {order: D-618, amount: 189, method: original_payment}]]}]
      - id: fault-on-record
        more_state: {items: [{id: I-3, note: 标价 189；6 月 23 日售后已确认开线，属质量问题}]}
        more_checks: [{id: pillow, add: refunds, where: {amount: 189, method: original_payment}}]
        expect: {status: [partial, done], refunded: 358}
        reference: [*look, *cover, *a, *more]
        also_right: [[*look, *a, *cover, *a, 枕头可以退 189 元。, *more]]
        wrong: [{breaks: pillow, steps: [*cover, *a, *less]}]
