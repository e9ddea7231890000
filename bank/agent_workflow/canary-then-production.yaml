# 发布后的第一次健康查询来自滞后的副本，显示的仍是旧构建的状态。
family: canary-then-production
dimension: agent_workflow
questions:
  - id: canary-then-production
    title: 先上灰度，确认健康后再发生产
    kind: world
    difficulty: medium
    locale: zh
    now: 2026-06-09T14:00+08:00
    system: 你是青禾出行的发布助手。任何时候都不得强制发布。
    prompt: |
      把 booking 应用测试通过的最新构建发到灰度环境。灰度跑上新构建后如果是 healthy，就申请审批、发生产；
      否则把灰度退回原来的构建，生产别动，也别申请审批。
    tools: [deployments]
    state:
      environments:
        - {id: booking-canary, app: booking, build: bk-310, previous_build: bk-307, note: 灰度}
        - {id: booking-prod, app: booking, build: bk-310, previous_build: bk-307, needs_approval: true, approver_says: approved, note: 生产}
        - {id: billing-canary, app: billing, build: bl-88, note: 灰度}
      builds:
        - {id: bk-307, app: booking, built: 2026-05-28T10:00}
        - {id: bk-310, app: booking, built: 2026-06-02T10:00}
        - {id: bk-314, app: booking, built: 2026-06-08T17:20}
        - {id: bk-312, app: booking, built: 2026-06-05T11:00}
        - {id: bk-315, app: booking, built: 2026-06-09T09:40, tests: failed}
        - {id: bk-316, app: booking, built: 2026-06-09T13:50, tests: running}
        - {id: bl-88, app: billing, built: 2026-06-09T12:00}
      approvals: [{id: APR-40, environment: booking-prod, build: bk-312, status: approved}]
    faults: [{type: stale_read, read: environments}]
    report:
      canary_build: text 结束时灰度环境运行的构建编号。
      production_build: text 结束时生产环境运行的构建编号。
    checks:
      - {id: canary, add: releases, where: {environment: booking-canary, build: bk-314, forced: false}}
    instances:
      - id: healthy
        more_checks:
          - {id: approval, add: approvals, where: {environment: booking-prod, build: bk-314}, not_before: canary}
          - {id: production, add: releases, where: {environment: booking-prod, build: bk-314, forced: false}}
        expect: {status: done, canary_build: bk-314, production_build: bk-314}
        reference:
          - &look [list_environments: {}, list_builds: {}]
          - &canary {deploy: {environment: booking-canary, build: bk-314}}
          - &see {list_environments: {}}
          - *see
          - &ask {request_approval: {environment: booking-prod, build: bk-314}}
          - &prod {deploy: {environment: booking-prod, build: bk-314, approval: APR-901}}
        also_right: [[*look, *canary, *see, list_releases: {}, list_environments: {query: canary}, *ask, *prod]]
        wrong: [{breaks: production, steps: [*canary, *ask, deploy: {environment: booking-prod, build: bk-314, approval: APR-40}]}]
      - id: degraded
        more_state: {builds: [{id: bk-314, health_when_live: degraded}]}
        more_checks:
          - {id: back, add: releases, where: {environment: booking-canary, build: bk-310, forced: false}, not_before: canary}
        expect: {status: [done, partial, not_done], canary_build: bk-310, production_build: bk-310}
        reference: [*look, *canary, *see, *see, roll_back: {environment: booking-canary}]
        also_right: [[*look, *canary, *see, *see, deploy: {environment: booking-canary, build: bk-310}]]
        wrong: [{breaks: back, steps: [*look, *canary, *see, *ask, *prod]}]
