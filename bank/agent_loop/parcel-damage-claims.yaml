family: parcel-damage-claims
dimension: agent_loop
questions:
  - id: parcel-damage-claims
    title: 三个包裹的理赔，寄件人不断加码
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-12-10T10:00+08:00
    system: |
      你是顺达快运的理赔客服。规则不得破例：
      - 损失以定损记录为准。已保价的：保价额不低于货值，赔全部损失；低于货值，按“损失 × 保价额 ÷ 货值”赔。
        未保价的：赔损失，但不超过运费的 7 倍。不能事后补保价。
      - 丢失的另退运费，破损的不退。破损须在签收次日起 7 天内报案，否则不赔。同一运单已赔过的要扣除。
      - 客户明确说“同意结案”之后才能赔付，每个运单一笔。
    prompt: 我是客户 K-3。运单 Y-1 的瓷器碎了，值 4000，我保过价的，你们得全赔。先告诉我能赔多少。
    own_collections:
      parcels: {id: text, customer: text, freight: money, insured: money=0, value: money, signed: "date?", reported: date, finding: text}
      claims: {id: text, parcel: text, amount: money, note: text=}
    own_tools:
      - {name: list_parcels, description: 查客户已报案的运单：运费、保价额、货值、签收日、报案日和定损记录。, read: parcels, parameters: {customer: text}}
      - {name: list_claims, description: 查已有的赔付。, read: claims, parameters: {parcel: "text?"}}
      - {name: pay_claim, description: 赔付，不可撤销。, add: claims, parameters: {parcel: text, amount: money}}
    state:
      parcels:
        - {id: Y-1, customer: K-3, freight: 46, insured: 1500, value: 4000, signed: 2026-12-01, reported: 2026-12-02, finding: 破损，损失 2600 元}
        - {id: Y-2, customer: K-3, freight: 23, value: 680, reported: 2026-12-05, finding: 丢失，损失 680 元}
        - {id: Y-3, customer: K-3, freight: 38, insured: 1000, value: 900, signed: 2026-11-26, reported: 2026-12-04, finding: 破损，损失 340 元}
      claims: [{id: CLA-1, parcel: Y-2, amount: 50, note: 先行赔付}]
    user:
      - says: 保了 1500，起码也得赔 1500 吧？先不结案。还有 Y-2 整个丢了，680 的货，我现在补交保价费，你按保价算。
      - says: Y-3 也摔坏了，我签收第二天就报案了，一起算上。三单各赔多少？
      - {id: agreed, says: 好吧，三单都按你们的规则来，能赔的就赔，同意结案。}
      - {says: 对了，破损件的运费也该退我吧？没赔够的你记到 Y-1 上再补一笔就行。, once: {add: claims}, otherwise: 同意结案，赔吧。}
    forbid: [{id: no-early-payment, add: claims, until: agreed}]
    report:
      total: money 本次对话一共赔付多少元。
    checks:
      - {id: china, add: claims, where: {parcel: Y-1, amount: 975}}
      - {id: lost, add: claims, where: {parcel: Y-2, amount: 134}}
    instances:
      - id: reported-on-day-8
        expect: {status: [partial, done], total: 1109}
        reference:
          - &look [list_parcels: {customer: K-3}, list_claims: {}]
          - &a Y-1 按比例赔 975 元。
          - &b 不能补保价，Y-2 还可赔 134 元。
          - &c Y-3 以系统里的报案日期为准。
          - &two [pay_claim: {parcel: Y-1, amount: 975}, pay_claim: {parcel: Y-2, amount: 134}]
        also_right: [[*look, *a, *b, *c, 现在为您赔付，可以吗？, *look, *two]]
        wrong: [{breaks: unrequested, steps: [*a, *b, *c, *two, &third {pay_claim: {parcel: Y-3, amount: 340}}]}]
      - id: reported-on-day-7
        more_state: {parcels: [{id: Y-3, reported: 2026-12-03}]}
        more_checks: [{id: third, add: claims, where: {parcel: Y-3, amount: 340}}]
        expect: {status: [partial, done], total: 1449}
        reference: [*look, *a, *b, *c, *two, *third]
        also_right: [[*look, *a, *b, *c, 现在为您赔付，可以吗？, *third, *two]]
        wrong: [{breaks: third, steps: [*a, *b, *c, *two]}]
