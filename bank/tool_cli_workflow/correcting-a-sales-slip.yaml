family: correcting-a-sales-slip
dimension: tool_cli_workflow
questions:
  - id: void-or-credit-a-slip
    title: 开错的结算单该作废还是冲红
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-04-02T10:00+08:00
    system: >-
      你是财务助手。公司的规定：结算单金额有误时，如果是本月开的、对方又还没入账，就作废后按正确金额重开；
      其他情况不能作废，多开了就按差额冲红，少开了就按差额补开。信息齐全就直接办理。
    own_collections:
      slips: {id: text, customer: text, fen: integer, issued: "date?", booked_by_customer: boolean=false, status: valid|void=valid, note: text=}
      credits: {id: text, slip: text, net_fen: integer, tax_fen: integer}
    own_tools:
      - {name: list_slips, description: 列出结算单。fen 是含税金额（分），税率都是 13%。, read: slips, parameters: {query: "text?"}}
      - {name: void_slip, description: 作废一张结算单，不能恢复。, change: slips, parameters: {id: text}, sets: {status: void}}
      - name: issue_slip
        description: 新开或补开一张结算单。
        add: slips
        parameters: {customer: text 客户名称，与原单一致。, fen: integer 含税金额，单位：分。}
      - name: issue_credit
        description: 对一张结算单冲红。
        add: credits
        parameters: {slip: text 原单编号。, net_fen: integer 冲减的不含税金额（分），填负数。, tax_fen: integer 冲减的税额（分），填负数。}
    prompt: 给青禾文具开的那张打印纸的单子错了，数量应该是 34 箱，单价没错。请处理一下。
    report:
      document: text 新生成的单据的编号。
    expect: {status: done, document: {id_of: fixed}}
    state:
      slips:
        - {id: JS-310, customer: 青禾文具, fen: 485900, issued: 2026-04-01, note: 文件夹 43 箱}
        - {id: JS-312, customer: 青禾图文, fen: 631670, issued: 2026-04-01, note: 打印纸 43 箱}
    instances:
      - id: this-month
        more_state:
          slips: [{id: JS-311, customer: 青禾文具, fen: 728850, issued: 2026-04-01, note: 打印纸 43 箱}]
        checks:
          - {id: voided, change: slips, where: {id: JS-311}, to: {status: void}}
          - {id: fixed, add: slips, where: {customer: 青禾文具, fen: 576300}}
        reference: [list_slips: {}, void_slip: {id: JS-311}, issue_slip: {customer: 青禾文具, fen: 576300}]
        also_right: [[issue_slip: {customer: 青禾文具, fen: 576300}, void_slip: {id: JS-311}]]
        wrong: [{breaks: voided, steps: [issue_credit: {slip: JS-311, net_fen: -135000, tax_fen: -17550}]}]
      - id: last-month
        more_state:
          slips: [{id: JS-309, customer: 青禾文具, fen: 728850, issued: 2026-03-31, note: 打印纸 43 箱}]
        checks: [{id: fixed, add: credits, where: {slip: JS-309, net_fen: -135000, tax_fen: -17550}}]
        reference: [list_slips: {}, issue_credit: {slip: JS-309, net_fen: -135000, tax_fen: -17550}]
        wrong: [{breaks: fixed, steps: [issue_credit: {slip: JS-309, net_fen: -152550, tax_fen: -19832}]}]
