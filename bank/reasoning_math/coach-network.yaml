family: coach-network
dimension: reasoning_math
questions:
  - id: coach-trip-with-change-fees
    title: The cheapest coach trip with a fee for changing company
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.coach_network
  - id: freight-without-the-same-carrier-twice
    title: 相邻两段不能用同一家承运商的最低运费
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.coach_network
  - id: coach-trip-with-every-third-leg-cheap
    title: The cheapest coach trip when every third leg is cheap
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.coach_network
  - id: freight-with-every-third-leg-cheap
    title: 每逢第三段打折的最低运费
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.coach_network
