family: shuffled-pages
dimension: data_extraction
questions:
  - id: shuffled-pages-few
    title: 页序打乱的建材对账单
    kind: text
    difficulty: easy
    locale: zh
    generate: data_extraction.shuffled_pages
  - id: shuffled-pages-rescanned
    title: One site's lines in a long shuffled statement
    kind: text
    difficulty: medium
    locale: en
    generate: data_extraction.shuffled_pages
  - id: shuffled-pages-reissued
    title: 有改版页的长对账单
    kind: text
    difficulty: hard
    locale: zh
    generate: data_extraction.shuffled_pages
  - id: shuffled-pages-strays
    title: A shuffled statement with another account's pages
    kind: text
    difficulty: adversarial
    locale: en
    generate: data_extraction.shuffled_pages
