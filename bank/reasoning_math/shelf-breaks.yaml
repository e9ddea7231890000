family: shelf-breaks
dimension: reasoning_math
questions:
  - id: lowest-rack-with-bookends
    title: The lowest rack when shelves need a bookend
    kind: text
    difficulty: medium
    locale: en
    generate: reasoning_math.shelf_breaks
  - id: lowest-rack-with-three-to-a-shelf
    title: 每层限放三盒的最矮档案架
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.shelf_breaks
  - id: lowest-rack-leaving-one-out
    title: The lowest rack when one box may be left out
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.shelf_breaks
  - id: lowest-rack-with-one-box-on-loan
    title: 可以抽走一盒时的最矮档案架
    kind: text
    difficulty: hard
    locale: zh
    generate: reasoning_math.shelf_breaks
