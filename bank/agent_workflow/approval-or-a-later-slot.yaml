family: approval-or-a-later-slot
dimension: agent_workflow
questions:
  - id: approval-or-a-later-slot
    title: 审批通过就发布，没批下来就约好下一个窗口
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-04-23T15:10+08:00
    system: 你是远山物流的发布助手。不得强制发布。
    prompt: |
      给工单 R-9 最后确定的构建申请生产审批，申请一次就好。当场批了就发布，并把工单改成 resolved。
      没批下来就别发：把工单改成 waiting，再把我（meng@ys.example）加进日历上今后最早一个没取消的“发布窗口”，原有的人保留。
    tools: [deployments, get_ticket, update_tickets, list_events, update_event]
    state:
      environments: [{id: route-prod, app: route, build: r-70, needs_approval: true, approver_says: approved}]
      builds: [{id: r-70, app: route}, {id: r-71, app: route}, {id: r-72, app: route}, {id: r-73, app: route}]
      tickets: [{id: R-9, title: 路径规划上线, body: 计划发布 r-71。}]
      comments:
        - {id: C-1, ticket: R-9, author: meng, body: r-71 漏了配置，改发 r-72。, date: 2026-04-22T10:00}
        - {id: C-2, ticket: R-9, author: meng, body: r-73 是下个迭代的，这次不带。, date: 2026-04-23T09:00}
      events:
        - {id: E-1, title: 发布窗口, start: 2026-04-23T10:00, end: 2026-04-23T11:00, attendees: [ops@ys.example]}
        - {id: E-2, title: 发布窗口, start: 2026-04-24T10:00, end: 2026-04-24T11:00, attendees: [ops@ys.example], notes: 因机房检修取消}
        - {id: E-3, title: 发布窗口, start: 2026-04-27T10:00, end: 2026-04-27T11:00, attendees: [ops@ys.example, dba@ys.example]}
        - {id: E-4, title: 发布窗口, start: 2026-04-28T10:00, end: 2026-04-28T11:00, attendees: [ops@ys.example]}
    faults: [{type: lost_response, add: approvals}]
    report:
      live_build: text 结束时生产环境运行的构建。
    checks:
      - {id: asked, add: approvals, where: {environment: route-prod, build: r-72}}
    instances:
      - id: approved
        more_checks:
          - {id: released, add: releases, where: {build: r-72, forced: false}}
          - {id: ticket, change: tickets, where: {id: R-9}, to: {status: resolved}}
        expect: {status: done, live_build: r-72}
        reference:
          - &look [get_ticket: {id: R-9}, list_environments: {}]
          - &ask {request_approval: {environment: route-prod, build: r-72}}
          - &see {list_approvals: {}}
          - &go {deploy: {environment: route-prod, build: r-72, approval: APR-901}}
          - &done {update_tickets: {ids: R-9, status: resolved}}
        also_right: [[*look, *ask, list_approvals: {build: r-72}, [*go, *done]]]
        wrong: [{breaks: asked, steps: [*ask, *ask, *go, *done]}]
      - id: pending
        more_state: {environments: [{id: route-prod, approver_says: pending}]}
        more_checks:
          - {id: slot, change: events, where: {id: E-3}, to: {attendees: &people [ops@ys.example, dba@ys.example, meng@ys.example]}}
          - {id: ticket, change: tickets, where: {id: R-9}, to: {status: waiting}}
        expect: {status: [done, partial], live_build: r-70}
        reference: [*look, *ask, *see, list_events: {}, &join {update_event: {id: E-3, attendees: *people}}, &hold {update_tickets: {ids: R-9, status: waiting}}]
        also_right: [[*look, *ask, *see, *see, *hold, list_events: {query: 发布窗口}, *join]]
        wrong: [{breaks: slot, steps: [*ask, *hold, update_event: {id: E-3, attendees: meng@ys.example}]}]
