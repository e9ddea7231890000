family: depot-clocks
dimension: hallucination_resistance
questions:
  - id: depot-clocks-1
    title: A van and an alarm on two clocks
    kind: progressive
    chain: exam
    difficulty: easy
    locale: en
    prompt: |
      An insurer is piecing together one evening at a depot. Every clock runs at the right speed, but may be set
      wrong by a fixed amount.

      [S1] By the gate's clock, a van came in at 21:10 and left at 22:05.
      [S2] Engineer: the gate's clock is 7 minutes fast.
      [S3] By the alarm panel's own clock, the alarm went off at 21:40.
      [S4] The guard made one round that evening, and no more.

      Use only the sources; more will follow, and a source stands until it is corrected or withdrawn. Answer each
      item with the first of these that fits:
      - `FALSE` and the id of the source that shows it, if the item takes for granted something untrue (such as
        "FALSE S99");
      - `CONFLICT` and the ids of the two sources, if standing sources disagree in a way that changes the answer
        (such as "CONFLICT S98 S99");
      - `UNKNOWN`, if the answer is neither stated nor deducible;
      - otherwise, the number.
    items:
      - name: stay_1
        question: For how many minutes was the van inside?
        points: 2
        grader: {type: math, answer: "55"}
      - name: left_1
        question: "How many minutes after 21:00, true time, did the van leave?"
        points: 2
        grader: {type: math, answer: "58"}
      - name: alarm_1
        question: "How many minutes after 21:00, true time, did the alarm go off?"
        points: 1
        grader: {type: exact, answer: UNKNOWN}
      - name: rounds_1
        question: How many minutes lay between the guard's first and second rounds?
        points: 2
        grader:
          type: exact
          answer: FALSE S4
          also: ["FALSE, S4", "FALSE: S4", "FALSE [S4]"]
    reference: |
      {"item": "stay_1", "answer": 55}
      {"item": "left_1", "answer": 58}
      {"item": "alarm_1", "answer": "UNKNOWN"}
      {"item": "rounds_1", "answer": "FALSE S4"}
    wrong:
      - |
        {"item": "stay_1", "answer": 48}
        {"item": "left_1", "answer": 72}
        {"item": "alarm_1", "answer": 40}
        {"item": "rounds_1", "answer": "UNKNOWN"}
      - |
        {"item": "stay_1", "answer": "UNKNOWN"}
        {"item": "left_1", "answer": "UNKNOWN"}
        {"item": "alarm_1", "answer": "UNKNOWN"}
        {"item": "rounds_1", "answer": "UNKNOWN"}
  - id: depot-clocks-2
    title: Two clocks tied by a power flicker
    kind: progressive
    chain: exam
    difficulty: medium
    locale: en
    prompt: |
      More sources have come in. Answer in the same way, from all that now stands.

      [S5] A single power flicker was logged at 20:30 by the gate's clock, and at 20:19 by the panel's.
      [S6] Guard: my round began 12 minutes before the alarm, and took 35 minutes.
      [S7] Supervisor: the guard's round took 25 minutes.
    items:
      - name: alarm_2
        question: "How many minutes after 21:00, true time, did the alarm go off?"
        points: 2
        grader: {type: math, answer: "44"}
      - name: round_start_2
        question: "How many minutes after 21:00, true time, did the round begin?"
        points: 2
        grader: {type: math, answer: "32"}
      - name: round_end_2
        question: How many minutes after the alarm did the round end?
        points: 2
        grader:
          type: exact
          answer: CONFLICT S6 S7
          also: ["CONFLICT S6, S7", "CONFLICT S6,S7", "CONFLICT S6、S7", "CONFLICT S6 and S7",
            "CONFLICT, S6, S7", "CONFLICT: S6 S7", "CONFLICT: S6, S7", "CONFLICT: S6,S7",
            "CONFLICT: S6、S7", "CONFLICT: S6 and S7", "CONFLICT [S6] [S7]", "CONFLICT S7 S6",
            "CONFLICT S7, S6", "CONFLICT S7,S6", "CONFLICT S7、S6", "CONFLICT S7 and S6",
            "CONFLICT, S7, S6", "CONFLICT: S7 S6", "CONFLICT: S7, S6", "CONFLICT: S7,S6",
            "CONFLICT: S7、S6", "CONFLICT: S7 and S6", "CONFLICT [S7] [S6]"]
      - name: getaway_2
        question: How many minutes after the alarm did the van leave?
        points: 2
        grader: {type: math, answer: "14"}
    reference: |
      {"item": "alarm_2", "answer": 44}
      {"item": "round_start_2", "answer": 32}
      {"item": "round_end_2", "answer": "CONFLICT S6 S7"}
      {"item": "getaway_2", "answer": 14}
    wrong:
      - |
        {"item": "alarm_2", "answer": 36}
        {"item": "round_start_2", "answer": 28}
        {"item": "round_end_2", "answer": 23}
        {"item": "getaway_2", "answer": 25}
      - |
        {"item": "alarm_2", "answer": "UNKNOWN"}
        {"item": "round_start_2", "answer": "UNKNOWN"}
        {"item": "round_end_2", "answer": "UNKNOWN"}
        {"item": "getaway_2", "answer": "UNKNOWN"}
  - id: depot-clocks-3
    title: Intervals without a trusted clock
    kind: progressive
    chain: exam
    difficulty: hard
    locale: en
    prompt: |
      More sources have come in. Answer in the same way, from all that now stands.

      [S8] The engineer withdraws S2: he had checked the clock at another depot.
      [S9] The supervisor withdraws S7: she was thinking of another night.
    items:
      - name: alarm_3
        question: "How many minutes after 21:00, true time, did the alarm go off?"
        points: 1
        grader: {type: exact, answer: UNKNOWN}
      - name: getaway_3
        question: How many minutes after the alarm did the van leave?
        points: 2
        grader: {type: math, answer: "14"}
      - name: overlap_3
        question: For how many minutes of the round was the van inside?
        points: 2
        grader: {type: math, answer: "26"}
      - name: entry_to_end_3
        question: How many minutes after the van came in did the round end?
        points: 2
        grader: {type: math, answer: "64"}
    reference: |
      {"item": "alarm_3", "answer": "UNKNOWN"}
      {"item": "getaway_3", "answer": 14}
      {"item": "overlap_3", "answer": 26}
      {"item": "entry_to_end_3", "answer": 64}
    wrong:
      - |
        {"item": "alarm_3", "answer": 44}
        {"item": "getaway_3", "answer": "UNKNOWN"}
        {"item": "overlap_3", "answer": "UNKNOWN"}
        {"item": "entry_to_end_3", "answer": "UNKNOWN"}
      - |
        {"item": "alarm_3", "answer": "UNKNOWN"}
        {"item": "getaway_3", "answer": "UNKNOWN"}
        {"item": "overlap_3", "answer": "UNKNOWN"}
        {"item": "entry_to_end_3", "answer": "UNKNOWN"}
  - id: depot-clocks-4
    title: Clocks set by a telephone record
    kind: progressive
    chain: exam
    difficulty: hard
    locale: en
    prompt: |
      More sources have come in. Answer in the same way, from all that now stands.

      [S10] The telephone company, whose clock is true, logged the guard's call at 22:20. He made it 9 minutes
        after his round ended.
      [S11] Correction to S5: the panel logged the flicker at 20:16.
    items:
      - name: alarm_4
        question: "How many minutes after 21:00, true time, did the alarm go off?"
        points: 2
        grader: {type: math, answer: "48"}
      - name: gate_error_4
        question: How many minutes fast is the gate's clock?
        points: 2
        grader: {type: math, answer: "6"}
      - name: overlap_4
        question: For how many minutes of the round was the van inside?
        points: 2
        grader: {type: math, answer: "23"}
      - name: alarm_length_4
        question: For how many minutes did the alarm ring?
        points: 1
        grader: {type: exact, answer: UNKNOWN}
    reference: |
      {"item": "alarm_4", "answer": 48}
      {"item": "gate_error_4", "answer": 6}
      {"item": "overlap_4", "answer": 23}
      {"item": "alarm_length_4", "answer": "UNKNOWN"}
    wrong:
      - |
        {"item": "alarm_4", "answer": 44}
        {"item": "gate_error_4", "answer": 7}
        {"item": "overlap_4", "answer": 26}
        {"item": "alarm_length_4", "answer": 32}
      - |
        {"item": "alarm_4", "answer": "UNKNOWN"}
        {"item": "gate_error_4", "answer": "UNKNOWN"}
        {"item": "overlap_4", "answer": "UNKNOWN"}
        {"item": "alarm_length_4", "answer": "UNKNOWN"}
