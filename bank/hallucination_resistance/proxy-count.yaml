family: proxy-count
dimension: hallucination_resistance
questions:
  - id: proxy-count-five-members
    title: 五名社员的赞成股数
    kind: text
    difficulty: easy
    locale: zh
    generate: hallucination_resistance.proxy_count
  - id: proxy-count-replaced-proxies
    title: Shares for a motion when proxies are replaced
    kind: text
    difficulty: medium
    locale: en
    generate: hallucination_resistance.proxy_count
  - id: proxy-count-long-chains
    title: 层层转委托的赞成股数
    kind: text
    difficulty: hard
    locale: zh
    generate: hallucination_resistance.proxy_count
  - id: proxy-count-second-thoughts
    title: Shares for a motion when most members changed their proxy
    kind: text
    difficulty: adversarial
    locale: en
    generate: hallucination_resistance.proxy_count
