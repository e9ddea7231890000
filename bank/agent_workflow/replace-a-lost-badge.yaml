family: replace-a-lost-badge
dimension: agent_workflow
questions:
  - id: replace-a-lost-badge
    title: 挂失门禁卡并补发一张权限相同的
    kind: world
    difficulty: easy
    locale: zh
    now: 2026-04-08T09:15+08:00
    prompt: 研发部的李想把正在用的门禁卡丢了。请挂失，再给他补发一张，区域和有效期都跟丢的那张一样。
    own_collections:
      staff: {id: text, name: text, department: text}
      badges: {id: text, holder: text, zones: "text[]", valid_until: date, status: active|lost|expired=active}
    own_tools:
      - {name: find_staff, description: 查找员工。, read: staff, parameters: {query: "text?"}}
      - {name: list_badges, description: 列出门禁卡。, read: badges, parameters: {holder: "text? 员工编号。"}}
      - {name: report_lost, description: 挂失一张卡。, change: badges, parameters: {id: text}, sets: {status: lost}}
      - {name: issue_badge, description: 制发一张新卡。, add: badges, parameters: {holder: text 员工编号。, zones: "text[]", valid_until: date}}
    state:
      staff: [{id: U-12, name: 李想, department: 市场部}, {id: U-47, name: 李想, department: 研发部}]
      badges:
        - {id: K-100, holder: U-12, zones: [大堂], valid_until: 2027-01-31}
        - {id: K-101, holder: U-47, zones: [大堂, 三楼, 机房], valid_until: 2025-12-31, status: expired}
        - {id: K-188, holder: U-47, zones: [大堂, 三楼, 实验室], valid_until: 2026-12-31}
    report:
      new_badge: text 新卡的编号。
    expect: {status: done, new_badge: {id_of: issued}}
    checks:
      - {id: blocked, change: badges, where: {id: K-188}, to: {status: lost}}
      - {id: issued, add: badges, where: {holder: U-47, zones: [大堂, 三楼, 实验室], valid_until: 2026-12-31, status: active}}
    instances:
      - id: issued-unseen
        faults: [{type: lost_response, add: badges}]
        reference:
          - &who {find_staff: {query: 李想}}
          - &see {list_badges: {holder: U-47}}
          - &block {report_lost: {id: K-188}}
          - &issue {issue_badge: {holder: U-47, zones: [大堂, 三楼, 实验室], valid_until: 2026-12-31}}
          - *see
        also_right: [[*who, *see, *issue, *see, *block]]
        wrong: [{breaks: issued, steps: [*block, *issue, *issue]}]
      - id: not-issued
        faults: [{type: fail_before, add: badges}]
        reference: [*who, *see, *block, *issue, *see, *issue]
        also_right: [[*who, *see, *issue, *see, [*issue, *block]]]
        wrong: [{breaks: issued, steps: [*block, *issue]}]
