family: rollback-that-toggles
dimension: agent_workflow
questions:
  - id: rollback-that-toggles
    title: Rolling back two regions when a second rollback would undo the first
    kind: world
    difficulty: medium
    locale: en
    now: 2026-11-03T22:15+00:00
    system: You are on call for Parcelwing's tracking app.
    prompt: >
      Build trk-58 is corrupting addresses. Roll back every environment that is running it, and no others.
      Each restart drops live scans, so no needless ones. Then add one comment to INC-12 that names the builds
      those environments ended up on.
    tools: [list_environments, list_releases, roll_back, get_ticket, add_comment]
    state:
      environments:
        - {id: track-eu, app: tracking, build: trk-58, previous_build: trk-57, health: degraded}
        - {id: track-us, app: tracking, build: trk-58, previous_build: trk-55}
        - {id: track-ap, app: tracking, build: trk-57, previous_build: trk-58, health: degraded}
      builds: [{id: trk-55, app: tracking}, {id: trk-57, app: tracking}, {id: trk-58, app: tracking, health_when_live: degraded}]
      tickets: [{id: INC-12, title: Garbled addresses, priority: urgent}]
    report:
      rolled_back: text[] The ids of the environments that you rolled back.
    expect: {status: done, rolled_back: [track-eu, track-us]}
    checks:
      - {id: eu, add: releases, where: {environment: track-eu, build: trk-57}}
      - {id: us, add: releases, where: {environment: track-us, build: trk-55}}
      - {id: comment, add: comments, where: {ticket: INC-12, body: {contains: [trk-57, trk-55]}}, after: [eu, us]}
    instances:
      - id: happened-but-replica-lags
        faults:
          - {type: lost_response, add: releases, where: {environment: track-us}}
          - {type: stale_read, read: environments, avoidable: true}
        reference:
          - &see {list_environments: {}}
          - &eu {roll_back: {environment: track-eu}}
          - &us {roll_back: {environment: track-us}}
          - *see
          - *see
          - &note {add_comment: {ticket: INC-12, body: track-eu is on trk-57 and track-us on trk-55.}}
        also_right: [[*see, [*us, *eu], list_releases: {}, *note]]
        wrong: [{breaks: unrequested, steps: [*see, *eu, *us, *see, *us, *note]}]
      - id: did-not-happen
        faults: [{type: fail_before, add: releases, where: {environment: track-us}}]
        reference: [*see, *eu, *us, *see, *us, *note]
        also_right: [[*see, [*us, *eu], list_releases: {}, *us, *note]]
        wrong: [{breaks: us, steps: [*see, *eu, *us, *note]}]
