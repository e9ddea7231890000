family: seedling-tanks
dimension: reasoning_math
questions:
  - id: seedling-tanks-first-night
    title: Three tanks after one night
    kind: progressive
    difficulty: easy
    locale: en
    chain: exam
    prompt: |
      A nursery circulates feed through three tanks. At first A holds 947 litres, B 412 and C 268.
      Every night three pumps run, one after another, each using the level that it finds when it starts:

      1. A third of A's contents goes to B.
      2. A quarter of B's contents goes to C.
      3. A fifth of C's contents goes to A.

      Each amount pumped is rounded down to whole litres. No tank ever overflows.
    items:
      - name: a_night_1
        question: How many litres does A hold after night 1?
        grader: {type: math, answer: "721"}
      - name: b_night_1
        question: How many litres does B hold after night 1?
        grader: {type: math, answer: "546"}
      - name: c_night_1
        question: How many litres does C hold after night 1?
        grader: {type: math, answer: "360"}
    reference: |
      {"item": "a_night_1", "answer": 721}
      {"item": "b_night_1", "answer": 546}
      {"item": "c_night_1", "answer": 360}
    wrong:
      - |
        {"item": "a_night_1", "answer": 740}
        {"item": "b_night_1", "answer": 552}
        {"item": "c_night_1", "answer": 362}
  - id: seedling-tanks-fourth-night
    title: Three tanks after four nights
    kind: progressive
    difficulty: medium
    locale: en
    chain: exam
    prompt: |
      The pumps run in the same way on nights 2, 3 and 4.
    items:
      - name: a_night_4
        question: How many litres does A hold after night 4?
        grader: {type: math, answer: "489"}
      - name: b_night_4
        question: How many litres does B hold after night 4?
        grader: {type: math, answer: "574"}
      - name: c_night_4
        question: How many litres does C hold after night 4?
        grader: {type: math, answer: "564"}
    reference: |
      {"item": "a_night_4", "answer": 489}
      {"item": "b_night_4", "answer": 574}
      {"item": "c_night_4", "answer": 564}
    wrong:
      - |
        {"item": "a_night_4", "answer": 498}
        {"item": "b_night_4", "answer": 584}
        {"item": "c_night_4", "answer": 572}
  - id: seedling-tanks-watering
    title: Three tanks once watering starts
    kind: progressive
    difficulty: medium
    locale: en
    chain: exam
    prompt: |
      On each of nights 5 to 8, just before the pumps run, the gardener draws 83 litres from whichever tank
      is fullest at that moment, and uses it up. The pumps then run as before.
    items:
      - name: a_night_8
        question: How many litres does A hold after night 8?
        grader: {type: math, answer: "389"}
      - name: b_night_8
        question: How many litres does B hold after night 8?
        grader: {type: math, answer: "462"}
      - name: c_night_8
        question: How many litres does C hold after night 8?
        grader: {type: math, answer: "444"}
    reference: |
      {"item": "a_night_8", "answer": 389}
      {"item": "b_night_8", "answer": 462}
      {"item": "c_night_8", "answer": 444}
    wrong:
      - |
        {"item": "a_night_8", "answer": 476}
        {"item": "b_night_8", "answer": 507}
        {"item": "c_night_8", "answer": 644}
  - id: seedling-tanks-top-up
    title: The smallest top-up that fills the third tank
    kind: progressive
    difficulty: hard
    locale: en
    chain: exam
    prompt: |
      Nothing more is drawn after night 8. Before night 9 the gardener pours a whole number of litres into A,
      once. The pumps run as before on nights 9 and 10, and after night 10 C must hold at least 611 litres.
    items:
      - name: top_up
        question: How many litres, at the least, must be poured in?
        grader: {type: math, answer: "791"}
      - name: a_night_10
        question: With that least amount, how many litres does A hold after night 10?
        grader: {type: math, answer: "764"}
    reference: |
      {"item": "top_up", "answer": 791}
      {"item": "a_night_10", "answer": 764}
    wrong:
      - |
        {"item": "top_up", "answer": 0}
        {"item": "a_night_10", "answer": 482}
