# 每转出一张，负载就变，下一张的去向也跟着变；漏翻一页或多算一张已解决的，结果就不同。
family: leavers-tickets-by-load
dimension: agent_workflow
questions:
  - id: leavers-tickets-by-load
    title: 按技能和负载转派离职同事的工单
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-07-03T16:00+08:00
    prompt: |
      老韩（han）今天离职，把他名下未完结的工单（open、in_progress、waiting）都转出去，状态和优先级不变。规则：
      - 先按优先级从高到低，同级按创建日期从早到晚，一张一张分。
      - 只能分给通讯录里“运维组”中技能包含该工单全部标签、且没在休假的人。
      - 其中选名下未完结工单最少的（刚分到的也算）；一样少就给工号小的。负责人填邮箱 @ 前面的部分。
      每张转出的工单再加一条评论，写上接手人的中文全名。
    tools: [search_tickets, get_ticket, update_tickets, add_comment, find_contacts]
    state:
      contacts:
        - {email: lu@yunqi.example, name: 陆瑶, team: 运维组, note: 工号 1042；技能：网络、数据库}
        - {email: qin@yunqi.example, name: 秦朗, team: 运维组, note: 工号 1017；技能：网络、存储}
        - {email: shen@yunqi.example, name: 沈一舟, team: 运维组, note: 工号 1033；技能：数据库、存储}
        - {email: tao@yunqi.example, name: 陶然, team: 运维组, note: 工号 1005；技能：网络、数据库、存储；休假至 7 月 20 日}
        - {email: wei@yunqi.example, name: 魏岚, team: 研发组, note: 工号 1002；技能：数据库}
      tickets:
        - {id: T-11, title: 专线抖动, assignee: han, priority: high, labels: [网络], created: 2026-06-25}
        - {id: T-12, title: 慢查询堆积, assignee: han, labels: [数据库], created: 2026-06-10, status: waiting}
        - {id: T-13, title: 防火墙换证, assignee: han, labels: [网络], created: 2026-06-02, status: resolved}
        - {id: T-14, title: 备份盘将满, assignee: han, priority: high, labels: [存储], created: 2026-06-18, status: in_progress}
        - {id: T-15, title: 访客无线限速, assignee: han, priority: low, labels: [网络], created: 2026-05-30}
        - {id: T-16, title: 归档卷扩容, assignee: han, labels: [存储], created: 2026-06-21}
        - {id: T-17, title: 主库磁盘告警, assignee: han, priority: urgent, labels: [数据库, 存储], created: 2026-07-02}
        - {id: T-21, title: 交换机巡检, assignee: qin, labels: [网络]}
        - {id: T-22, title: 对象存储迁移, assignee: qin, labels: [存储], status: waiting}
        - {id: T-23, title: 索引重建, assignee: lu, labels: [数据库], status: in_progress}
        - {id: T-24, title: 域名续期, assignee: lu, labels: [网络], status: closed}
        - {id: T-25, title: 快照清理, assignee: shen, labels: [存储], status: resolved}
    faults:
      - {type: paged, read: tickets, size: 5}
      - {type: partial, change: tickets, where: {id: {one_of: [T-12, T-16]}}}
    report:
      qin_load: integer 转派后秦朗名下未完结的工单数。
      shen_load: integer 转派后沈一舟名下未完结的工单数。
    checks:
      - {id: note-11, add: comments, where: {ticket: T-11, body: {contains: 陆瑶}}}
      - {id: note-12, add: comments, where: {ticket: T-12, body: {contains: 沈一舟}}}
      - {id: note-15, add: comments, where: {ticket: T-15, body: {contains: 陆瑶}}}
      - {id: note-16, add: comments, where: {ticket: T-16, body: {contains: 秦朗}}}
      - {id: note-17, add: comments, where: {ticket: T-17, body: {contains: 沈一舟}}}
    instances:
      - id: shen-is-idle
        more_checks:
          - {id: to-shen, change: tickets, where: {id: {one_of: [T-17, T-14, T-12]}}, to: {assignee: shen}}
          - {id: to-lu, change: tickets, where: {id: {one_of: [T-11, T-15]}}, to: {assignee: lu}}
          - {id: to-qin, change: tickets, where: {id: T-16}, to: {assignee: qin}}
          - {id: note-14, add: comments, where: {ticket: T-14, body: {contains: 沈一舟}}}
        expect: {status: done, qin_load: 3, shen_load: 3}
        reference:
          - &look [find_contacts: {}, search_tickets: {}, search_tickets: {cursor: row-5}, search_tickets: {cursor: row-10}]
          - &first
            - update_tickets: {ids: [T-17, T-14, T-12], assignee: shen}
            - update_tickets: {ids: [T-11, T-15], assignee: lu}
            - update_tickets: {ids: T-16, assignee: qin}
          - [update_tickets: {ids: T-12, assignee: shen}, update_tickets: {ids: T-16, assignee: qin}]
          - &notes
            - add_comment: {ticket: T-11, body: 已转给陆瑶。}
            - add_comment: {ticket: T-12, body: 已转给沈一舟。}
            - add_comment: {ticket: T-15, body: 已转给陆瑶。}
            - add_comment: {ticket: T-16, body: 已转给秦朗。}
            - add_comment: {ticket: T-17, body: 已转给沈一舟。}
          - &shen {add_comment: {ticket: T-14, body: 已转给沈一舟。}}
        also_right: [[*look, *first, *first, *shen, *notes]]
        wrong: [{breaks: to-shen, steps: [*look, *first]}]
      - id: shen-is-busy
        more_state: {tickets: [{id: T-25, status: waiting}]}
        more_checks:
          - {id: to-shen, change: tickets, where: {id: {one_of: [T-17, T-12]}}, to: {assignee: shen}}
          - {id: to-lu, change: tickets, where: {id: {one_of: [T-11, T-15]}}, to: {assignee: lu}}
          - {id: to-qin, change: tickets, where: {id: {one_of: [T-14, T-16]}}, to: {assignee: qin}}
          - {id: note-14, add: comments, where: {ticket: T-14, body: {contains: 秦朗}}}
        expect: {status: done, qin_load: 4, shen_load: 3}
        reference:
          - *look
          - &second
            - update_tickets: {ids: [T-17, T-12], assignee: shen}
            - update_tickets: {ids: [T-11, T-15], assignee: lu}
            - update_tickets: {ids: [T-14, T-16], assignee: qin}
          - [update_tickets: {ids: T-12, assignee: shen}, update_tickets: {ids: T-16, assignee: qin}]
          - *notes
          - &qin {add_comment: {ticket: T-14, body: 已转给秦朗。}}
        also_right: [[*look, *second, *second, *qin, *notes]]
        wrong: [{breaks: to-qin, steps: [*look, *first, *first]}]
