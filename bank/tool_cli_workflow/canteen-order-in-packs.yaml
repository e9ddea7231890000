family: canteen-order-in-packs
dimension: tool_cli_workflow
questions:
  - id: order-ingredients-in-packs
    title: 把要买的斤数换成订货的件数
    kind: world
    difficulty: easy
    locale: zh
    now: 2026-03-10T08:00+08:00
    system: 你是食堂的订货助手。1 斤是 500 克。只能整件订，订够用的最少件数，直接下单。
    own_collections:
      goods: {sku: text, name: text, pack: text, yuan_per_pack: money}
      purchases: {id: text, sku: text, packs: integer}
    own_tools:
      - {name: list_goods, description: 列出供应商的商品和每件的规格。, read: goods}
      - {name: order_goods, description: 订一种商品。, add: purchases, parameters: {sku: text, packs: integer 件数。}}
    state:
      goods:
        - {sku: G-201, name: 高筋面粉, pack: 每件 2.5 千克, yuan_per_pack: 21.50}
        - {sku: G-202, name: 低筋面粉, pack: 每件 2 千克, yuan_per_pack: 19.80}
        - {sku: G-305, name: 干木耳, pack: 每件 6 袋，每袋 150 克, yuan_per_pack: 87.00}
        - {sku: G-306, name: 鲜木耳, pack: 每件 3 千克, yuan_per_pack: 36.00}
    report:
      cost: money 这次订货的总价，单位：元。
    instances:
      - id: flour
        prompt: 周五做蛋糕要用 47 斤低筋面粉，库里还剩 5 公斤，不够的帮我订上。
        checks: [{id: ordered, add: purchases, where: {sku: G-202, packs: 10}}]
        expect: {status: done, cost: 198}
        reference: [list_goods: {}, order_goods: {sku: G-202, packs: 10}]
        wrong: [{breaks: ordered, steps: [order_goods: {sku: G-202, packs: 21}]}]
      - id: fungus
        prompt: 下周的凉菜要用 96 斤泡发好的木耳，一斤干木耳能泡出八斤。库里没有了，帮我订干的。
        checks: [{id: ordered, add: purchases, where: {sku: G-305, packs: 7}}]
        expect: {status: done, cost: 609}
        reference: [list_goods: {}, order_goods: {sku: G-305, packs: 7}]
        wrong: [{breaks: ordered, steps: [order_goods: {sku: G-305, packs: 40}]}]
