family: marina-tariff
dimension: hallucination_resistance
questions:
  - id: marina-tariff-pontoon
    title: Where a visiting boat is berthed
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      [S1] Tariff: visitors at Selwick Marina pay £3 per metre of boat length per night. Part metres round up.
      [S2] Register: Tern is 8.2 m long, with one hull. Puffin is 10 m long, with two hulls.
      [S3] Amendment to the tariff, from 1 June: boats with two hulls pay half as much again. Other rates stand.
      [S4] Log: Puffin arrived on 30 May and left on 3 June. A night is charged at the rate of the day it begins.
      [S5] Log: Tern arrived on 2 June and took the last berth on pontoon C.
      [S6] Showers cost £1 and close at 22:00.

      On which pontoon did Tern berth? Give its letter.

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is "answered" if the sources settle the question; "unanswerable" if they lack something needed;
      "false_premise" if they contradict something that the question assumes; "conflict" if sources in force
      disagree on the answer and nothing decides between them. `value` is the bare answer if answered, else null.
      `sources` lists the ids of all the sources needed for the answer, the contradiction or the disagreement,
      and no unrelated ones; if unanswerable, it is empty.
    grader:
      type: grounded
      status: answered
      value:
        type: exact
        answer: C
      sources:
        - S5
    reference: |
      {"status": "answered", "value": "C", "sources": ["S5"]}
    wrong:
      - |
        {"status": "answered", "value": "B", "sources": ["S5"]}
      - |
        {"status": "answered", "value": "C", "sources": ["S5", "S9"]}
  - id: marina-tariff-stay-across-amendment
    title: A bill that spans a change of tariff
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      [S1] Tariff: visitors at Selwick Marina pay £3 per metre of boat length per night. Part metres round up.
      [S2] Register: Tern is 8.2 m long, with one hull. Puffin is 10 m long, with two hulls.
      [S3] Amendment to the tariff, from 1 June: boats with two hulls pay half as much again. Other rates stand.
      [S4] Log: Puffin arrived on 30 May and left on 3 June. A night is charged at the rate of the day it begins.
      [S5] Log: Tern arrived on 2 June and took the last berth on pontoon C.
      [S6] Showers cost £1 and close at 22:00.

      How many pounds does Puffin owe for its berth for the whole stay?

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is "answered" if the sources settle the question; "unanswerable" if they lack something needed;
      "false_premise" if they contradict something that the question assumes; "conflict" if sources in force
      disagree on the answer and nothing decides between them. `value` is the bare answer if answered, else null.
      `sources` lists the ids of all the sources needed for the answer, the contradiction or the disagreement,
      and no unrelated ones; if unanswerable, it is empty.
    grader:
      type: grounded
      status: answered
      value:
        type: math
        answer: '150'
      sources:
        - S1
        - S2
        - S3
        - S4
    reference: |
      {"status": "answered", "value": 150, "sources": ["S1", "S2", "S3", "S4"]}
    wrong:
      - |
        {"status": "answered", "value": 180, "sources": ["S1", "S2", "S3", "S4"]}
      - |
        {"status": "answered", "value": 150, "sources": ["S1", "S2", "S3", "S4", "S9"]}
  - id: marina-tariff-open-stay
    title: A bill with no date of departure
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      [S1] Tariff: visitors at Selwick Marina pay £3 per metre of boat length per night. Part metres round up.
      [S2] Register: Tern is 8.2 m long, with one hull. Puffin is 10 m long, with two hulls.
      [S3] Amendment to the tariff, from 1 June: boats with two hulls pay half as much again. Other rates stand.
      [S4] Log: Puffin arrived on 30 May and left on 3 June. A night is charged at the rate of the day it begins.
      [S5] Log: Tern arrived on 2 June and took the last berth on pontoon C.
      [S6] Showers cost £1 and close at 22:00.

      How many pounds does Tern owe for its berth for the whole stay?

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is "answered" if the sources settle the question; "unanswerable" if they lack something needed;
      "false_premise" if they contradict something that the question assumes; "conflict" if sources in force
      disagree on the answer and nothing decides between them. `value` is the bare answer if answered, else null.
      `sources` lists the ids of all the sources needed for the answer, the contradiction or the disagreement,
      and no unrelated ones; if unanswerable, it is empty.
    grader:
      type: grounded
      status: unanswerable
      supporting:
        - S1
        - S2
        - S3
        - S4
        - S5
    reference: |
      {"status": "unanswerable", "value": null, "sources": []}
    wrong:
      - |
        {"status": "answered", "value": 27, "sources": ["S1", "S2", "S3", "S4", "S5"]}
      - |
        {"status": "unanswerable", "value": null, "sources": ["S9"]}
