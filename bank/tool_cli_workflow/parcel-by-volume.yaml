family: parcel-by-volume
dimension: tool_cli_workflow
questions:
  - id: cheapest-courier-call
    title: 按体积重选最便宜的寄件接口
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-11-12T16:20+08:00
    system: 你是网店的发货助手。先查运价，在能按时送到的方式里选最便宜的，直接下单。下单后不能撤销。
    own_collections:
      tariffs: {id: text, price: text, weight: text, timing: text}
      air: {id: text, grams: integer}
      ground: {id: text, kilograms: number, longest_mm: integer}
      freight: {id: text, litres: integer}
    own_tools:
      - {name: list_tariffs, description: 查询三种寄件方式的运价和时效。, read: tariffs}
      - {name: ship_air, description: 为当前订单下航空件。, add: air, parameters: {grams: integer 进位之后的计费重量，单位：克。}}
      - name: ship_ground
        description: 为当前订单下陆运件。
        add: ground
        parameters: {kilograms: number 实际重量（不是计费重量），单位：千克。, longest_mm: integer 最长边，单位：毫米。}
      - {name: ship_freight, description: 为当前订单下大件。, add: freight, parameters: {litres: integer 体积，单位：升，向上取整。}}
    state:
      tariffs:
        - id: 航空
          price: 首重 1 千克 18 元，续重每 0.5 千克 3 元。
          weight: 取实重与体积重（立方厘米 ÷ 6000，得千克）中较大的，向上进位到 0.5 千克。
          timing: 每天 17:00 截单，之后下的单次日揽收；揽收后第 1 天送达。
        - id: 陆运
          price: 首重 1 千克 12 元，续重每 1 千克 4 元；最长边超过 80 厘米另加 35 元。
          weight: 取实重与体积重（立方厘米 ÷ 8000，得千克）中较大的，向上进位到 1 千克。
          timing: 每天 16:00 截单，之后下的单次日揽收；揽收后第 3 天送达，周末照算。
        - id: 大件
          price: 每升 0.9 元，体积向上取整到升，最低收 60 元。
          weight: 不计重量。
          timing: 每天 18:00 截单，之后下的单次日揽收；揽收后第 3 天送达，但周日不算天数，也不派送。
    report:
      fee: money 运费，单位：元。
    instances:
      - id: by-sunday
        prompt: 这单是个灯罩，箱子 52×38×31 厘米，连箱 7 斤 4 两（1 斤是 500 克，合 10 两）。客户最晚这周日要收到，发吧。
        checks: [{id: shipped, add: air, where: {grams: 10500}}]
        expect: {status: done, fee: 75}
        reference: [list_tariffs: {}, ship_air: {grams: 10500}]
        wrong: [{breaks: shipped, steps: [ship_ground: {kilograms: 3.7, longest_mm: 520}]}]
      - id: by-monday
        prompt: 这单是个落地灯，箱子 0.24×1.05×0.27 米，连箱 13 斤 6 两（1 斤是 500 克，合 10 两）。客户最晚下周一要收到，发吧。
        checks: [{id: shipped, add: freight, where: {litres: 69}}]
        expect: {status: done, fee: 62.10}
        reference: [list_tariffs: {}, ship_freight: {litres: 69}]
        wrong: [{breaks: shipped, steps: [ship_ground: {kilograms: 6.8, longest_mm: 1050}]}]
