family: shuffling-machine
dimension: reasoning_math
questions:
  - id: shuffler-after-three-passes
    title: A card shuffler after three passes
    kind: progressive
    chain: exam
    difficulty: easy
    locale: en
    generate: reasoning_math.shuffling_machine
  - id: shuffler-after-many-passes
    title: A card shuffler after very many passes
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    generate: reasoning_math.shuffling_machine
  - id: shuffler-with-a-cut
    title: A card shuffler with a cut after every pass
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    generate: reasoning_math.shuffling_machine
  - id: shuffler-passes-from-a-glimpse
    title: How many moves a glimpse of the deck implies
    kind: progressive
    chain: exam
    difficulty: hard
    locale: en
    generate: reasoning_math.shuffling_machine
