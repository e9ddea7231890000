family: touring-crates
dimension: data_extraction
questions:
  - id: touring-crates-manifest
    title: Equipment on each truck of a tour
    kind: progressive
    difficulty: easy
    locale: en
    chain: exam
    prompt: |
      A theatre tours with three trucks. This is the manifest. Gross is a crate with its equipment, and tare is
      the empty crate, both in kg. Throughout, count only the equipment, never the crates.

      | Crate | Truck | Gross | Tare |
      |---|---|---|---|
      | K11 | Red | 412 | 38 |
      | K12 | Blue | 287 | 41 |
      | K13 | Green | 533 | 56 |
      | K14 | Blue | 198 | 27 |
      | K15 | Red | 364 | 45 |
      | K16 | Green | 251 | 33 |
      | K17 | Blue | 476 | 52 |
      | K18 | Green | 329 | 36 |
      | K19 | Red | 145 | 19 |
    items:
      - name: red_1
        question: How many kg of equipment are on the Red truck according to the manifest?
        grader: {type: math, answer: "819"}
      - name: blue_1
        question: How many kg of equipment are on the Blue truck according to the manifest?
        grader: {type: math, answer: "841"}
      - name: green_1
        question: How many kg of equipment are on the Green truck according to the manifest?
        grader: {type: math, answer: "988"}
    reference: |
      {"item": "red_1", "answer": 819}
      {"item": "blue_1", "answer": 841}
      {"item": "green_1", "answer": 988}
    wrong:
      - |
        {"item": "red_1", "answer": 857}
        {"item": "blue_1", "answer": 882}
      - |
        {"item": "red_1", "answer": 857}
        {"item": "blue_1", "answer": 882}
        {"item": "green_1", "answer": 988}
  - id: touring-crates-notes
    title: Truck loads after the crew's notes
    kind: progressive
    difficulty: medium
    locale: en
    chain: exam
    prompt: |
      The crew then made these changes, in order. A move takes only the named crate, with all that is in it.

      | Note | Crate | Change |
      |---|---|---|
      | N1 | K13 | move to Red |
      | N2 | K17 | take out 67 kg |
      | N3 | K14 | move to the truck that carries K13 |
      | N4 | K11 | move to Green |
      | N5 | K16 | add 94 kg |
    items:
      - name: red_2
        question: How many kg of equipment are on the Red truck after N5?
        grader: {type: math, answer: "1093"}
      - name: blue_2
        question: How many kg of equipment are on the Blue truck after N5?
        grader: {type: math, answer: "603"}
      - name: green_2
        question: How many kg of equipment are on the Green truck after N5?
        grader: {type: math, answer: "979"}
    reference: |
      {"item": "red_2", "answer": 1093}
      {"item": "blue_2", "answer": 603}
      {"item": "green_2", "answer": 979}
    wrong:
      - |
        {"item": "red_2", "answer": 922}
        {"item": "green_2", "answer": 1150}
      - |
        {"item": "red_2", "answer": 922}
        {"item": "blue_2", "answer": 603}
        {"item": "green_2", "answer": 1150}
  - id: touring-crates-retractions
    title: Truck loads when two notes were never carried out
    kind: progressive
    difficulty: medium
    locale: en
    chain: exam
    prompt: |
      The stage manager reports that N1 and N4 were never carried out. Every other note was followed to the
      letter, according to where the crates really were at the time. So were these later ones:

      | Note | Crate | Change |
      |---|---|---|
      | N6 | K12 | move to the truck that carries K11 |
      | N7 | K19 | move to the truck that carries K14 |
      | N8 | K14 | take out 58 kg |
      | N9 | K17 | move to the truck that carries K19 |
      | N10 | K18 | move to Blue |
    items:
      - name: red_3
        question: How many kg of equipment are on the Red truck after N10?
        grader: {type: math, answer: "939"}
      - name: blue_3
        question: How many kg of equipment are on the Blue truck after N10?
        grader: {type: math, answer: "293"}
      - name: green_3
        question: How many kg of equipment are on the Green truck after N10?
        grader: {type: math, answer: "1385"}
    reference: |
      {"item": "red_3", "answer": 939}
      {"item": "blue_3", "answer": 293}
      {"item": "green_3", "answer": 1385}
    wrong:
      - |
        {"item": "red_3", "answer": 1535}
        {"item": "green_3", "answer": 789}
      - |
        {"item": "red_3", "answer": 1535}
        {"item": "blue_3", "answer": 293}
        {"item": "green_3", "answer": 789}
  - id: touring-crates-audit
    title: Truck loads after the audit
    kind: progressive
    difficulty: hard
    locale: en
    chain: exam
    prompt: |
      An audit overrules the earlier accounts on three points, and confirms all the rest:

      - N4 was carried out after all, in its original place in the order.
      - The Crate column of one note in the first batch was miscopied: N2 was about K15.
      - So was one in the second batch: N7 was about K12.

      The driver believes that N9 was skipped too, but the audit found that he is mistaken.
    items:
      - name: red_4
        question: How many kg of equipment are on the Red truck after N10, according to the audit?
        grader: {type: math, answer: "802"}
      - name: blue_4
        question: How many kg of equipment are on the Blue truck after N10, according to the audit?
        grader: {type: math, answer: "293"}
      - name: green_4
        question: How many kg of equipment are on the Green truck after N10, according to the audit?
        grader: {type: math, answer: "1522"}
    reference: |
      {"item": "red_4", "answer": 802}
      {"item": "blue_4", "answer": 293}
      {"item": "green_4", "answer": 1522}
    wrong:
      - |
        {"item": "red_4", "answer": 378}
        {"item": "blue_4", "answer": 717}
      - |
        {"item": "red_4", "answer": 378}
        {"item": "blue_4", "answer": 717}
        {"item": "green_4", "answer": 1522}
