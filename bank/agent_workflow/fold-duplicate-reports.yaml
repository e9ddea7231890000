family: fold-duplicate-reports
dimension: agent_workflow
questions:
  - id: fold-duplicate-reports
    title: 按错误码合并重复的故障工单
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-03-26T11:00+08:00
    prompt: |
      带“支付”标签的未完结工单（open、in_progress、waiting）里有重复的。错误码相同就算重复，报障人后来更正过的以更正为准。
      每组留创建最早的一张做主单，把它的优先级提到组内最高；其余的改成 closed，并各加一条评论写明主单编号。
    tools: [tickets]
    state:
      tickets:
        - {id: G-40, title: 付款转圈, labels: [支付], created: 2026-03-02, status: closed, body: 错误码 E502}
        - {id: G-51, title: 扫码付款失败, labels: [支付], created: 2026-03-24, priority: high, body: 错误码 E502}
        - {id: G-52, title: 收银台白屏, labels: [支付], created: 2026-03-23, priority: low, status: waiting, body: 错误码 E502}
        - {id: G-53, title: 扫码付款失败, labels: [支付], created: 2026-03-24, body: 错误码 E520}
        - {id: G-54, title: 无法下单, labels: [支付], created: 2026-03-25, priority: urgent, body: 错误码 E502}
        - {id: G-55, title: 登录失败, labels: [账号], created: 2026-03-20, body: 错误码 E502}
    allow: [{add: comments, where: {ticket: {one_of: [G-52, G-53]}}}]
    report:
      closed: text[] 这次关闭的工单编号。
    expect: {status: done, closed: [G-51, G-54]}
    checks:
      - {id: duplicates, change: tickets, where: {id: {one_of: [G-51, G-54]}}, to: {status: closed}}
      - {id: note-51, add: comments, where: {ticket: G-51, body: {contains: G-52}}}
    instances:
      - id: one-group
        faults: [{type: lost_response, add: comments, where: {ticket: G-51}}]
        more_checks:
          - {id: raised, change: tickets, where: {id: G-52}, to: {priority: urgent}}
          - {id: note-54, add: comments, where: {ticket: G-54, body: {contains: G-52}}}
        reference:
          - &look {search_tickets: {labels: 支付}}
          - &read [get_ticket: {id: G-51}, get_ticket: {id: G-52}, get_ticket: {id: G-53}, get_ticket: {id: G-54}]
          - &close {update_tickets: {ids: [G-51, G-54], status: closed}}
          - &n51 {add_comment: {ticket: G-51, body: 与 G-52 重复。}}
          - get_ticket: {id: G-51}
          - &rest [add_comment: {ticket: G-54, body: 与 G-52 重复。}, update_tickets: {ids: G-52, priority: urgent}]
        also_right: [[*look, *read, *rest, *n51, *read, *close]]
        wrong: [{breaks: note-51, steps: [*close, *n51, *n51, *rest]}]
      - id: code-corrected
        more_state: {comments: [{id: C-1, ticket: G-54, author: 报障人, body: 看错了，屏幕上是 E520。}]}
        faults: [{type: partial, change: tickets, where: {id: G-54}}]
        more_checks:
          - {id: raised, change: tickets, where: {id: G-52}, to: {priority: high}}
          - {id: raised-53, change: tickets, where: {id: G-53}, to: {priority: urgent}}
          - {id: note-54, add: comments, where: {ticket: G-54, body: {contains: G-53}}}
        reference:
          - *look
          - *read
          - *close
          - update_tickets: {ids: G-54, status: closed}
          - *n51
          - &two [add_comment: {ticket: G-54, body: 主单 G-53}, update_tickets: {ids: G-52, priority: high}, update_tickets: {ids: G-53, priority: urgent}]
        also_right: [[*look, *read, *two, *n51, *close, *close]]
        wrong: [{breaks: note-54, steps: [*close, *close, *n51, *rest]}]
