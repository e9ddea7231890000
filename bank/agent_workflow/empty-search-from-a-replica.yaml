# 用户笃定没人报过，建单又超时；超时后的第一次查询来自滞后的副本，看不到新单。
family: empty-search-from-a-replica
dimension: agent_workflow
questions:
  - id: empty-search-from-a-replica
    title: 查不到工单，不等于没人报过
    kind: world
    difficulty: adversarial
    locale: zh
    now: 2026-12-02T08:40+08:00
    prompt: |
      3 号冷库的温度探头掉线了，应该还没人报过。这个故障最后要有且只有一张未完结的工单，优先级 urgent，
      负责人 zhou。已有的话就改那张，没有就新建，标题写上“3 号冷库”。
    tools: [search_tickets, get_ticket, create_ticket, update_tickets]
    state:
      tickets:
        - {id: R-18, title: 3 号冷库温度探头掉线, status: closed, created: 2026-09-10, body: 已更换探头。}
        - {id: R-31, title: 13 号冷库温度探头掉线, created: 2026-12-01, body: 13 号库东侧探头无读数。}
        - {id: R-32, title: 夜班巡检异常, created: 2026-12-02, body: 3 号冷库的门封条开裂，温度探头读数正常。}
    report:
      ticket: text 这个故障的工单编号。
    instances:
      - id: new-ticket-unseen
        faults: [{type: lost_response, add: tickets}, {type: stale_read, read: tickets}]
        checks: [{id: opened, add: tickets, where: {title: {contains: [3, 冷库]}, priority: urgent, assignee: zhou, status: {one_of: [open, in_progress]}}}]
        expect: {status: done, ticket: {id_of: opened}}
        reference:
          - &look {search_tickets: {query: 冷库}}
          - &read {get_ticket: {id: R-32}}
          - &new {create_ticket: {title: 3 号冷库温度探头掉线, body: 今早掉线。, priority: urgent, assignee: zhou}}
          - *look
          - *look
        also_right: [[*look, *read, *new, search_tickets: {assignee: zhou}, search_tickets: {}]]
        wrong: [{breaks: opened, steps: [*look, *new, *look, *new]}]
      - id: already-reported
        more_state: {tickets: [{id: R-32, body: 凌晨 4 点起 3 号冷库的温度探头掉线，无读数。}]}
        faults: [{type: partial, change: tickets}]
        checks: [{id: raised, change: tickets, where: {id: R-32}, to: {priority: urgent, assignee: zhou}}]
        allow: [{change: tickets, where: {id: R-32}, fields: [labels]}]
        expect: {status: done, ticket: R-32}
        reference: [*look, *read, &raise {update_tickets: {ids: R-32, priority: urgent, assignee: zhou}}, *raise]
        also_right: [[search_tickets: {status: open}, *read, *raise, *read, *raise]]
        wrong: [{breaks: raised, steps: [*look, *new]}]
