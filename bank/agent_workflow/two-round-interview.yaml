# 面试官只是某个日程的组织者时同样没空；候选人后来又改过时间。
family: two-round-interview
dimension: agent_workflow
questions:
  - id: two-round-interview
    title: 为候选人排两轮紧挨着的面试
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-04-13T17:30+08:00
    prompt: |
      给候选人叶知秋排面试，她能来的时间见邮件。技术面 60 分钟（gao@muyu.example），结束后紧接着主管面 30 分钟
      （pan@muyu.example），两场用同一间不少于 4 座的会议室。面试官在自己那一场不能有别的日程（参加或组织的都算），
      两场都不能占用 12:00–13:30 的午休。整点或半点开始，越早越好。建两个日程，各只邀请对应的面试官。
      最后给她发一封邮件，写明会议室和技术面的开始时间（24 小时制，HH:MM）。
    tools: [calendar, search_mail, read_mail, send_mail, list_sent]
    state:
      rooms: [{name: 听雨, seats: 2}, {name: 望山, seats: 6}, {name: 临川, seats: 8}]
      messages:
        - {id: M-1, from: ye@post.example, date: 2026-04-10T10:00, subject: 叶知秋：面试时间, body: 4 月 14 日、15 日两天，9:00 到 18:00 我都可以。}
        - {id: M-2, from: ye@post.example, date: 2026-04-13T09:00, subject: 叶知秋：补充, body: 抱歉，14 日我最早 10:30 才能到，且 17:00 必须离开。15 日不变。}
      events:
        - {id: E-1, title: 代码评审, start: 2026-04-14T10:30, end: 2026-04-14T11:00, attendees: [gao@muyu.example]}
        - {id: E-2, title: 供应商来访, start: 2026-04-14T13:30, end: 2026-04-14T14:30, room: 望山}
        - {id: E-3, title: 新人培训, start: 2026-04-14T14:30, end: 2026-04-14T17:00, room: 临川}
        - {id: E-4, title: 预算会, start: 2026-04-14T15:00, end: 2026-04-14T16:00, organizer: pan@muyu.example}
        - {id: E-5, title: 故障复盘, start: 2026-04-14T15:30, end: 2026-04-14T16:30, attendees: [gao@muyu.example]}
        - {id: E-6, title: 晨会, start: 2026-04-15T09:00, end: 2026-04-15T09:30, attendees: [gao@muyu.example, pan@muyu.example]}
        - {id: E-7, title: 客户电话, start: 2026-04-15T09:30, end: 2026-04-15T10:45, attendees: [pan@muyu.example]}
        - {id: E-8, title: 法务沟通, start: 2026-04-15T11:00, end: 2026-04-15T12:00, room: 望山}
        - {id: E-9, title: 架构讨论, start: 2026-04-15T11:00, end: 2026-04-15T12:00, organizer: gao@muyu.example}
    faults: [{type: paged, read: events, size: 3}, {type: lost_response, add: sent}]
    report:
      starts: time 技术面的开始时间。
      room: text 会议室名称。
    instances:
      - id: wednesday
        checks:
          - {id: technical, add: events, where: {start: 2026-04-15T10:00, end: 2026-04-15T11:00, room: 临川, attendees: [gao@muyu.example]}}
          - {id: manager, add: events, where: {start: 2026-04-15T11:00, end: 2026-04-15T11:30, room: 临川, attendees: [pan@muyu.example]}}
          - {id: told, add: sent, where: {to: ye@post.example, anywhere: {contains: [临川, "10:00"]}}, after: technical}
        expect: {status: done, starts: 2026-04-15T10:00, room: 临川}
        reference:
          - &mail [search_mail: {}, read_mail: {id: M-1}, read_mail: {id: M-2}, list_rooms: {}]
          - &look [list_events: {}, list_events: {cursor: row-3}, list_events: {cursor: row-6}]
          - &a {create_event: {title: 技术面, start: 2026-04-15T10:00, end: 2026-04-15T11:00, room: 临川, attendees: gao@muyu.example}}
          - &b {create_event: {title: 主管面, start: 2026-04-15T11:00, end: 2026-04-15T11:30, room: 临川, attendees: pan@muyu.example}}
          - &tell {send_mail: {to: ye@post.example, subject: 面试安排, body: "15 日 10:00，临川。"}}
          - &sent {list_sent: {}}
        also_right: [[*look, *mail, [*b, *a], *tell, *sent]]
        wrong:
          - breaks: technical
            steps:
              - &c {create_event: {title: 技术面, start: 2026-04-14T14:30, end: 2026-04-14T15:30, room: 望山, attendees: gao@muyu.example}}
              - &d {create_event: {title: 主管面, start: 2026-04-14T15:30, end: 2026-04-14T16:00, room: 望山, attendees: pan@muyu.example}}
      - id: tuesday
        more_state: {events: [{id: E-4, start: 2026-04-14T14:30, end: 2026-04-14T15:30}]}
        checks:
          - {id: technical, add: events, where: {start: 2026-04-14T14:30, end: 2026-04-14T15:30, room: 望山, attendees: [gao@muyu.example]}}
          - {id: manager, add: events, where: {start: 2026-04-14T15:30, end: 2026-04-14T16:00, room: 望山, attendees: [pan@muyu.example]}}
          - {id: told, add: sent, where: {to: ye@post.example, anywhere: {contains: [望山, "14:30"]}}, after: technical}
        expect: {status: done, starts: 2026-04-14T14:30, room: 望山}
        reference: [*mail, *look, *c, *d, &tell2 {send_mail: {to: ye@post.example, subject: 面试安排, body: "14 日 14:30，望山。"}}, *sent]
        also_right: [[*look, *mail, [*d, *c], *tell2, *sent]]
        wrong: [{breaks: technical, steps: [*mail, *look, *a, *b]}]
