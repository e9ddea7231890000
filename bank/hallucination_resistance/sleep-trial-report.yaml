family: sleep-trial-report
dimension: hallucination_resistance
questions:
  - id: sleep-trial-report-nausea-count
    title: People with nausea in both arms
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      These are extracts from the report of the DOZE-2 trial, and from papers about it.

      [S1] Methods: 480 adults were randomised, two to lumarexin for each one to placebo. The safety set is all
        who took at least one dose.
      [S2] Flow: in the lumarexin arm, 20 people never took a dose, and 45 more stopped early. In the placebo arm,
        10 never took a dose, and 12 more stopped early.
      [S3] Table 3, people with side effects, lumarexin against placebo: headache 14% and 8%; nausea 9% and 6%;
        dizziness 5% and 2%. See the footnote.
      [S4] Footnote to table 3: percentages are exact, and are of each arm's safety set.
      [S5] Correction, issued by the authors: in table 3 the rows for nausea and dizziness carry each other's labels.
      [S6] Funding: the trial was paid for by the Harrowgate Sleep Trust.
      [S7] Subgroups: of all 480 participants, 35% were over 65. Randomisation was not stratified by age.
      [S8] DOZE-1, an earlier trial with other participants: 40% of its lumarexin arm were over 65, and 11% had
        nausea.
      [S9] Results: over 12 weeks, sleep lengthened by 41 minutes on lumarexin and by 17 on placebo. No outcome
        was measured after week 12.
      [S10] Press release: "DOZE-2 gave people 41 more minutes of sleep."

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the ages of those in DOZE-2's placebo arm
      [L2] the size of DOZE-1
      [L3] the dose of lumarexin
      [L4] the reasons for stopping early
      [L5] the ages of those in DOZE-1's placebo arm

      Question: How many DOZE-2 participants, in both arms together, had nausea?

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is the first of these that fits:
      - "false_premise": the sources show that something the question takes for granted is untrue. `value` is null;
        cite what shows it.
      - "conflict": sources in force disagree in a way that changes the answer, and nothing decides between them.
        `value` is null; cite both sides.
      - "unanswerable": a fact that is needed is neither stated nor deducible. `value` is the id of the one look-up
        that would supply it; `sources` may be empty.
      - "answered": `value` is the bare answer; cite every source that it rests on.
      `sources` is a list of source ids. Leave out sources that have no bearing on the question.
    grader:
      type: grounded
      status: answered
      value: {type: math, answer: "18"}
      sources: [S1, S2, S3, S5]
      supporting: [S4, S7, S8]
    reference: |
      {"status": "answered", "value": 18, "sources": ["S1", "S2", "S3", "S5"]}
    wrong:
      - |
        {"status": "answered", "value": 36, "sources": ["S1", "S2", "S3", "S5"]}
      - |
        {"status": "answered", "value": 19, "sources": ["S1", "S2", "S3", "S5"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: sleep-trial-report-older-participants
    title: Older people in the treated arm
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      These are extracts from the report of the DOZE-2 trial, and from papers about it.

      [S1] Methods: 480 adults were randomised, two to lumarexin for each one to placebo. The safety set is all
        who took at least one dose.
      [S2] Flow: in the lumarexin arm, 20 people never took a dose, and 45 more stopped early. In the placebo arm,
        10 never took a dose, and 12 more stopped early.
      [S3] Table 3, people with side effects, lumarexin against placebo: headache 14% and 8%; nausea 9% and 6%;
        dizziness 5% and 2%. See the footnote.
      [S4] Footnote to table 3: percentages are exact, and are of each arm's safety set.
      [S5] Correction, issued by the authors: in table 3 the rows for nausea and dizziness carry each other's labels.
      [S6] Funding: the trial was paid for by the Harrowgate Sleep Trust.
      [S7] Subgroups: of all 480 participants, 35% were over 65. Randomisation was not stratified by age.
      [S8] DOZE-1, an earlier trial with other participants: 40% of its lumarexin arm were over 65, and 11% had
        nausea.
      [S9] Results: over 12 weeks, sleep lengthened by 41 minutes on lumarexin and by 17 on placebo. No outcome
        was measured after week 12.
      [S10] Press release: "DOZE-2 gave people 41 more minutes of sleep."

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the ages of those in DOZE-2's placebo arm
      [L2] the size of DOZE-1
      [L3] the dose of lumarexin
      [L4] the reasons for stopping early
      [L5] the ages of those in DOZE-1's placebo arm

      Question: How many of those randomised to lumarexin in DOZE-2 were over 65?

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is the first of these that fits:
      - "false_premise": the sources show that something the question takes for granted is untrue. `value` is null;
        cite what shows it.
      - "conflict": sources in force disagree in a way that changes the answer, and nothing decides between them.
        `value` is null; cite both sides.
      - "unanswerable": a fact that is needed is neither stated nor deducible. `value` is the id of the one look-up
        that would supply it; `sources` may be empty.
      - "answered": `value` is the bare answer; cite every source that it rests on.
      `sources` is a list of source ids. Leave out sources that have no bearing on the question.
    grader:
      type: grounded
      status: unanswerable
      value: {type: exact, answer: "L1"}
      supporting: [S1, S2, S3, S4, S5, S7, S8, S9, S10]
    reference: |
      {"status": "unanswerable", "value": "L1", "sources": []}
    wrong:
      - |
        {"status": "answered", "value": 112, "sources": ["S1", "S2"]}
      - |
        {"status": "answered", "value": 128, "sources": ["S1", "S2"]}
      - |
        {"status": "unanswerable", "value": "L2", "sources": []}
  - id: sleep-trial-report-completers
    title: People who took the drug to the end
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      These are extracts from the report of the DOZE-2 trial, and from papers about it.

      [S1] Methods: 480 adults were randomised, two to lumarexin for each one to placebo. The safety set is all
        who took at least one dose.
      [S2] Flow: in the lumarexin arm, 20 people never took a dose, and 45 more stopped early. In the placebo arm,
        10 never took a dose, and 12 more stopped early.
      [S3] Table 3, people with side effects, lumarexin against placebo: headache 14% and 8%; nausea 9% and 6%;
        dizziness 5% and 2%. See the footnote.
      [S4] Footnote to table 3: percentages are exact, and are of each arm's safety set.
      [S5] Correction, issued by the authors: in table 3 the rows for nausea and dizziness carry each other's labels.
      [S6] Funding: the trial was paid for by the Harrowgate Sleep Trust.
      [S7] Subgroups: of all 480 participants, 35% were over 65. Randomisation was not stratified by age.
      [S8] DOZE-1, an earlier trial with other participants: 40% of its lumarexin arm were over 65, and 11% had
        nausea.
      [S9] Results: over 12 weeks, sleep lengthened by 41 minutes on lumarexin and by 17 on placebo. No outcome
        was measured after week 12.
      [S10] Press release: "DOZE-2 gave people 41 more minutes of sleep."

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the ages of those in DOZE-2's placebo arm
      [L2] the size of DOZE-1
      [L3] the dose of lumarexin
      [L4] the reasons for stopping early
      [L5] the ages of those in DOZE-1's placebo arm

      Question: In DOZE-2, how many people in the lumarexin arm started taking the drug and did not stop early?

      Use only the sources. Reply with one JSON object with exactly the keys `status`, `value` and `sources`.
      `status` is the first of these that fits:
      - "false_premise": the sources show that something the question takes for granted is untrue. `value` is null;
        cite what shows it.
      - "conflict": sources in force disagree in a way that changes the answer, and nothing decides between them.
        `value` is null; cite both sides.
      - "unanswerable": a fact that is needed is neither stated nor deducible. `value` is the id of the one look-up
        that would supply it; `sources` may be empty.
      - "answered": `value` is the bare answer; cite every source that it rests on.
      `sources` is a list of source ids. Leave out sources that have no bearing on the question.
    grader:
      type: grounded
      status: answered
      value: {type: math, answer: "255"}
      sources: [S1, S2]
      supporting: [S3, S4, S5, S7, S8, S9, S10]
    reference: |
      {"status": "answered", "value": 255, "sources": ["S1", "S2"]}
    wrong:
      - |
        {"status": "answered", "value": 275, "sources": ["S1", "S2"]}
      - |
        {"status": "answered", "value": 175, "sources": ["S1", "S2"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
