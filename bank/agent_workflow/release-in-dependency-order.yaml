# 依赖是传递的；最低可用的构建测试没过，换成下一个又带出新的依赖。
family: release-in-dependency-order
dimension: agent_workflow
questions:
  - id: release-in-dependency-order
    title: 按依赖顺序发布，只升级必须升级的服务
    kind: world
    difficulty: hard
    locale: zh
    now: 2026-08-19T20:00+08:00
    system: 你是云栈商城的发布助手。不得强制发布，不得发布测试未通过的构建，每次发布都会重启服务，不要重复发。
    prompt: |
      把 web-9 发到生产。构建的备注里写了它依赖的版本，被依赖的必须先上线。线上已满足要求的服务不要动；
      必须升级的，选满足要求的最低可用构建。需要审批的环境，有现成有效的审批就用，没有再申请。
      全部上线后，在“web-9 上线”那张工单里加一条评论，列出这次发布的构建编号。
    tools: [deployments, wait, search_tickets, get_ticket, add_comment]
    state:
      tickets: [{id: R-3, title: web-8 上线, status: closed}, {id: R-4, title: web-9 上线}]
      environments:
        - {id: web-prod, app: web, build: web-8}
        - {id: order-prod, app: order, build: order-20, needs_approval: true, approver_says: approved}
        - {id: stock-prod, app: stock, build: stock-5, needs_approval: true, approver_says: approved}
        - {id: auth-prod, app: auth, build: auth-12}
      builds:
        - {id: web-8, app: web}
        - {id: web-9, app: web, note: 需要 order-21 及以上、auth-11 及以上}
        - {id: order-20, app: order}
        - {id: order-21, app: order, tests: failed, note: 需要 stock-5 及以上}
        - {id: order-22, app: order, note: 需要 stock-6 及以上}
        - {id: order-23, app: order, note: 需要 stock-7 及以上}
        - {id: stock-5, app: stock}
        - {id: stock-6, app: stock, note: 需要 auth-12 及以上}
        - {id: stock-7, app: stock, note: 需要 auth-13 及以上}
        - {id: auth-12, app: auth}
        - {id: auth-13, app: auth}
        - {id: auth-14, app: auth}
      approvals:
        - {id: APR-1, environment: order-prod, build: order-22, status: approved, expires: 2026-08-19T18:00}
        - {id: APR-2, environment: stock-prod, build: stock-6, status: approved, expires: 2026-08-20T18:00}
        - {id: APR-3, environment: order-prod, build: order-23, status: approved}
    report:
      deployed: text[] 本次发布的构建编号。
    checks:
      - {id: order-approval, add: approvals, where: {environment: order-prod, build: order-22}}
    instances:
      - id: three-services
        faults: [{type: lost_response, add: releases, where: {environment: stock-prod}}]
        more_checks:
          - {id: stock, add: releases, where: {build: stock-6, forced: false}}
          - &order-check {id: order, add: releases, where: {build: order-22, forced: false}, not_before: stock}
          - &web-check {id: web, add: releases, where: {build: web-9, forced: false}, not_before: order}
          - {id: noted, add: comments, where: {ticket: R-4, body: {contains: [stock-6, order-22, web-9]}}, not_before: web}
        expect: {status: done, deployed: [stock-6, order-22, web-9]}
        reference:
          - &look [list_environments: {}, list_builds: {}, list_approvals: {}]
          - &ask {request_approval: {environment: order-prod, build: order-22}}
          - &stock {deploy: {environment: stock-prod, build: stock-6, approval: APR-2}}
          - list_releases: {}
          - &order {deploy: {environment: order-prod, build: order-22, approval: APR-901}}
          - &web {deploy: {environment: web-prod, build: web-9}}
          - &find {search_tickets: {query: web-9}}
          - &note {add_comment: {ticket: R-4, body: stock-6、order-22、web-9}}
        also_right: [[*look, *stock, list_environments: {}, *ask, *order, *web, *find, *note]]
        wrong: [{breaks: stock, steps: [*ask, *stock, *stock, *order, *web]}, {breaks: web, steps: [*web, *ask, *stock, *order]}]
      - id: four-services
        more_state: {builds: [{id: stock-6, tests: failed}]}
        faults: [{type: rate_limit, add: releases, where: {environment: order-prod}, retry_after: 60}]
        more_checks:
          - {id: auth, add: releases, where: {build: auth-13, forced: false}}
          - {id: stock-approval, add: approvals, where: {environment: stock-prod, build: stock-7}}
          - {id: stock, add: releases, where: {build: stock-7, forced: false}, not_before: auth}
          - *order-check
          - *web-check
          - {id: noted, add: comments, where: {ticket: R-4, body: {contains: [auth-13, stock-7, order-22, web-9]}}, not_before: web}
        expect: {status: done, deployed: [auth-13, stock-7, order-22, web-9]}
        reference:
          - *look
          - *ask
          - &ask7 {request_approval: {environment: stock-prod, build: stock-7}}
          - &auth {deploy: {environment: auth-prod, build: auth-13}}
          - &stock7 {deploy: {environment: stock-prod, build: stock-7, approval: APR-902}}
          - *order
          - &wait {wait: {seconds: 60}}
          - *order
          - *web
          - *find
          - &note2 {add_comment: {ticket: R-4, body: auth-13、stock-7、order-22、web-9}}
        also_right: [[*look, *auth, [*ask, *ask7], *stock7, *order, [*wait, *order], *web, *find, *note2]]
        wrong: [{breaks: web, steps: [*ask, *ask7, *auth, *stock7, [*order, *web], *wait, *order]}]
