family: changing-nicknames
dimension: data_extraction
questions:
  - id: changing-nicknames-short
    title: 改过昵称的群友在哪上车
    kind: text
    difficulty: easy
    locale: zh
    generate: data_extraction.changing_nicknames
  - id: changing-nicknames-proxies
    title: Coach stops in a long chat with changing nicknames
    kind: text
    difficulty: medium
    locale: en
    generate: data_extraction.changing_nicknames
  - id: changing-nicknames-copies
    title: 昵称轮换又互相跟报的长群聊
    kind: text
    difficulty: hard
    locale: zh
    generate: data_extraction.changing_nicknames
  - id: changing-nicknames-forwards
    title: Coach stops among last year's forwarded messages
    kind: text
    difficulty: adversarial
    locale: en
    generate: data_extraction.changing_nicknames
