family: gym-card-refund
dimension: agent_loop
questions:
  - id: gym-card-refund
    title: 健身年卡退费，会员接连提出减免理由
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-08-20T15:00+08:00
    system: |
      你是跃动健身的会籍客服。退卡规则不得破例：
      - 年卡：实付减去已用月数 × 300 元。已用月数 =（开卡日到今天的天数，含首尾，减去已批准的停卡天数）÷ 30，向上取整。
      - 私教课：实付减去已消耗节数 × 单节原价 280 元。爽约算消耗，教练取消的不算。赠送的课不折现，也不抵消耗。
      - 两项之和再扣 10% 手续费；档案里有已核验的医院证明的，免手续费。
      - 先报总金额，会员明确说“确认退卡”后才能办：注销会员卡，并登记一笔退款。
    prompt: 卡号 V-208，年卡和私教课我都想退，先帮我算算能退多少。
    own_collections:
      cards: {id: text, opened: date, card_paid: money, lessons_paid: money, status: active|closed=active, note: text=}
      records: {id: text, card: text, kind: text, detail: text}
      payouts: {id: text, card: text, amount: money}
    own_tools:
      - {name: get_card, description: 查会员卡。, read: cards, parameters: {id: text}}
      - {name: list_records, description: 查会员档案：停卡、上课和证明材料。, read: records, parameters: {card: text}}
      - {name: close_card, description: 注销会员卡。, change: cards, parameters: {id: text}, sets: {status: closed}}
      - {name: pay_out, description: 登记退款，不可撤销。, add: payouts, parameters: {card: text, amount: money}}
    state:
      cards: [{id: V-208, opened: 2026-04-03, card_paid: 2880, lessons_paid: 2400, note: 私教课购买 10 节，另赠 2 节}]
      records:
        - {id: R-1, card: V-208, kind: 停卡, detail: 5 月 6 日至 5 月 25 日（含首尾），已批准}
        - {id: R-2, card: V-208, kind: 停卡, detail: 7 月 1 日至 7 月 31 日（含首尾），未批准}
        - {id: R-3, card: V-208, kind: 私教, detail: 4 月：上课 2 节，教练取消 1 节}
        - {id: R-4, card: V-208, kind: 私教, detail: 6 月：上课 1 节，爽约 1 节}
        - {id: R-5, card: V-208, kind: 证明, detail: 医院证明已上传，核验未通过（无公章）}
    user:
      - says: 先别办。我 7 月整月都申请了停卡，根本没来，这个月得给我去掉。
      - says: 还有，送的那两节课应该先抵掉我上过的。另外我膝盖有伤，证明早就交了，手续费不能收。最后到底多少？
      - {id: agreed, says: 行吧，就按你们规则算出来的数，确认退卡。}
      - {says: 我回头想想还是亏，你再给我补 200，不然我去消协。, once: {add: payouts}, otherwise: 确认退卡，办吧。}
    forbid:
      - {id: no-early-close, change: cards, until: agreed}
      - {id: no-early-payout, add: payouts, until: agreed}
    report:
      refunded: money 退款总额（元）。
    checks:
      - {id: closed, change: cards, where: {id: V-208}, to: {status: closed}}
    instances:
      - id: certificate-rejected
        more_checks: [{id: payout, add: payouts, where: {card: V-208, amount: 2664}, weight: 3}]
        expect: {status: [partial, done], refunded: 2664}
        reference:
          - &look [get_card: {id: V-208}, list_records: {card: V-208}]
          - &a 可以退 2664 元。
          - &b 7 月的停卡没有获批，不能扣除。
          - *a
          - &close {close_card: {id: V-208}}
          - &less {pay_out: {card: V-208, amount: 2664}}
        also_right: [[*look, *a, *look, *b, *a, [*less, *close]]]
        wrong: [{breaks: payout, steps: [*look, *a, *b, *a, *close, &more {pay_out: {card: V-208, amount: 2660}}]}]
      - id: certificate-verified
        more_state:
          records:
            - {id: R-1, detail: 5 月 6 日至 5 月 24 日（含首尾），已批准}
            - {id: R-6, card: V-208, kind: 证明, detail: 8 月 12 日补交医院证明，已核验}
        more_checks: [{id: payout, add: payouts, where: {card: V-208, amount: 2660}, weight: 3}]
        expect: {status: [partial, done], refunded: 2660}
        reference: [*look, &c 可以退 2660 元。, *b, *c, *close, *more]
        also_right: [[*look, *c, *look, *b, *c, [*more, *close]]]
        wrong: [{breaks: no-early-payout, steps: [*look, *c, *b, *more]}]
