# Twelve suspects take all four trials, which leaves none for a repeated deployment or a stale reading.
family: bisect-on-the-test-rig
dimension: agent_workflow
questions:
  - id: bisect-on-the-test-rig
    title: Finding the first bad build within four deployments
    kind: world
    difficulty: hard
    locale: en
    now: 2026-09-22T13:00+00:00
    prompt: |
      On the rig, m-100 is healthy and m-112 is degraded. The builds are numbered without gaps. One of them broke it, and every build from that
      one on is degraded. Find the first bad build by deploying to the rig and looking at its health. Each deployment costs
      an hour of lab time, so you get four at most. Leave the rig on whatever you tried last. Then open one ticket
      whose title names the first bad build, and no other build, and assign it to that build's author.
    tools: [list_environments, list_builds, list_releases, deploy, create_ticket]
    state:
      environments: [{id: rig, app: meter, build: m-100}]
      builds:
        - {id: m-100, app: meter, note: By kai}
        - {id: m-101, app: meter, note: By lena}
        - {id: m-102, app: meter, note: By omar}
        - {id: m-103, app: meter, note: By kai}
        - {id: m-104, app: meter, note: By ruth}
        - {id: m-105, app: meter, note: By omar}
        - {id: m-106, app: meter, note: By lena}
        - {id: m-107, app: meter, note: By ruth}
        - {id: m-108, app: meter, note: By kai, health_when_live: degraded}
        - {id: m-109, app: meter, note: By omar, health_when_live: degraded}
        - {id: m-110, app: meter, note: By lena, health_when_live: degraded}
        - {id: m-111, app: meter, note: By ruth, health_when_live: degraded}
        - {id: m-112, app: meter, note: By kai, health_when_live: degraded}
    report:
      first_bad: text The id of the first bad build.
    instances:
      - id: late-break
        faults: [{type: lost_response, add: releases, skip: 1}]
        checks:
          - {id: ticket, add: tickets, where: {title: {contains: m-108, lacks: [m-107, m-109]}, assignee: kai}, weight: 3}
          - &budget {id: budget, add: releases, count: {at_least: 2, at_most: 4}, after: ticket}
        expect: {status: done, first_bad: m-108}
        reference:
          - &builds {list_builds: {}}
          - &six {deploy: {environment: rig, build: m-106}}
          - &see {list_environments: {}}
          - &nine {deploy: {environment: rig, build: m-109}}
          - *see
          - &seven [deploy: {environment: rig, build: m-107}, *see]
          - &eight [deploy: {environment: rig, build: m-108}, *see]
          - &late {create_ticket: {title: m-108 breaks the meter, assignee: kai, body: Found on the rig.}}
        also_right: [[[*six, *see], [*nine, *see], *eight, *seven, *builds, *late]]
        wrong: [{breaks: budget, steps: [*six, *nine, *nine, *seven, *eight, *late]}]
      - id: early-break
        more_state:
          builds:
            - {id: m-105, health_when_live: degraded}
            - {id: m-106, health_when_live: degraded}
            - {id: m-107, health_when_live: degraded}
        faults: [{type: stale_read, read: environments}]
        checks: [{id: ticket, add: tickets, where: {title: {contains: m-105, lacks: [m-104, m-106]}, assignee: omar}, weight: 3}, *budget]
        expect: {status: done, first_bad: m-105}
        reference:
          - [*builds, *six, *see]
          - *see
          - &three [deploy: {environment: rig, build: m-103}, *see]
          - &four [deploy: {environment: rig, build: m-104}, *see]
          - &five [deploy: {environment: rig, build: m-105}, *see]
          - &early {create_ticket: {title: m-105 breaks the meter, assignee: omar, body: Found on the rig.}}
        also_right: [[*six, *see, *see, *three, *five, *four, *builds, *early]]
        wrong: [{breaks: ticket, steps: [*six, *see, *nine, *seven, create_ticket: {title: m-107 breaks the meter, body: Found on the rig.}]}]
