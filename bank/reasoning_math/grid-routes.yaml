family: grid-routes
dimension: reasoning_math
questions:
  - id: robot-routes-round-pillars
    title: A robot's routes round the pillars
    kind: text
    difficulty: easy
    locale: en
    generate: reasoning_math.grid_routes
  - id: robot-routes-past-one-scanner
    title: 恰好经过一个扫码点的路线数
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.grid_routes
  - id: robot-routes-without-long-runs
    title: A robot's routes without long straight runs
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.grid_routes
  - id: robot-routes-with-a-step-back
    title: 允许向左退一步的路线数
    kind: text
    difficulty: adversarial
    locale: zh
    generate: reasoning_math.grid_routes
