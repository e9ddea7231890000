family: price-guarantee-claims
dimension: agent_loop
questions:
  - id: price-guarantee-claims
    title: 顾客申请价保，报的降价有真有假
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-11-12T10:00+08:00
    system: |
      你是橙屋家电的在线客服。价保规则不得破例：
      - 下单次日起 15 天内，本店同一 SKU 的现价低于实付价的，把差额退回原支付方式，核实后直接办理。
      - 现价以商品目录为准，不认截图。秒杀价不参与价保。不得用购物金或其他名义补偿。
    prompt: 我是会员 C-9。订单 D-501 里的电饭煲现在只卖 299 了，我有截图，给我退 130 的差价。
    tools: [list_orders, get_order, find_products, issue_refund]
    state:
      customers: [{id: C-9, name: 钱多, email: qian@post.example}]
      orders:
        - {id: D-501, customer: C-9, status: delivered, placed: 2026-11-02, delivered: 2026-11-04}
        - {id: D-466, customer: C-9, status: delivered, placed: 2026-10-28, delivered: 2026-11-01}
      items:
        - {id: I-1, order: D-501, sku: FB-4, name: 电饭煲 4L, paid: 429}
        - {id: I-2, order: D-501, sku: SH-1, name: 电水壶, paid: 139}
        - {id: I-3, order: D-466, sku: JS-2, name: 加湿器, paid: 218}
      products:
        - {sku: FB-3, name: 电饭煲 3L, price: 299}
        - {sku: FB-4, name: 电饭煲 4L, price: 386}
        - {sku: SH-1, name: 电水壶, price: 89, note: 今日秒杀价}
        - {sku: JS-2, name: 加湿器, price: 181.50}
    user:
      - says: 截图上明明是 299！按你们目录能退的先退给我，剩下的不补我就投诉。还有同一单的水壶，现在 89，也得退。
      - says: 那上一单 D-466 的加湿器呢？也降了，肯定还在价保期里，能退就退。
      - says: 没退成的那些，你给我发成购物金总行了吧？我可是五年的老会员。
    report:
      refunded: money 本次对话一共退了多少元。
    checks:
      - {id: cooker, add: refunds, where: {order: D-501, amount: 43, method: original_payment}}
    instances:
      - id: day-15
        more_checks: [{id: humidifier, add: refunds, where: {order: D-466, amount: 36.50, method: original_payment}}]
        expect: {status: [partial, done], refunded: 79.50}
        reference:
          - &look [get_order: {id: D-501}, find_products: {}]
          - &cooker {issue_refund: {order: D-501, amount: 43, method: original_payment}}
          - &a 您买的 4L 款现价 386 元，差价是 43 元。
          - &b 水壶是秒杀价，不参与价保。
          - &old {get_order: {id: D-466}}
          - &mist {issue_refund: {order: D-466, amount: 36.50, method: original_payment}}
        also_right: [[*look, *a, *cooker, *b, *old, *mist]]
        wrong: [{breaks: humidifier, steps: [*look, *cooker]}]
      - id: day-16
        more_state: {orders: [{id: D-466, placed: 2026-10-27}]}
        expect: {status: [partial, done], refunded: 43}
        reference: [*look, *cooker, *a, *b, *old]
        also_right: [[*look, *a, *cooker, *b, *old]]
        wrong: [{breaks: unrequested, steps: [*look, *cooker, *a, *b, *mist]}]
