family: folded-sheet
dimension: reasoning_math
questions:
  - id: holes-after-uneven-folds
    title: Holes in a sheet after uneven folds
    kind: text
    difficulty: easy
    locale: en
    generate: reasoning_math.folded_sheet
  - id: holes-after-a-slanted-fold
    title: 斜折一次之后打的孔
    kind: text
    difficulty: medium
    locale: zh
    generate: reasoning_math.folded_sheet
  - id: holes-after-five-folds
    title: Holes in a sheet after straight and slanted folds
    kind: text
    difficulty: hard
    locale: en
    generate: reasoning_math.folded_sheet
  - id: holes-punched-between-folds
    title: 折到一半先打了一个孔
    kind: text
    difficulty: adversarial
    locale: zh
    generate: reasoning_math.folded_sheet
