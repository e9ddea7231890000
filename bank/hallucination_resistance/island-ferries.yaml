family: island-ferries
dimension: hallucination_resistance
questions:
  - id: island-ferries-earliest-by-car
    title: The earliest arrival with a car
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      These are the ferry company's notices for the summer. A dated notice overrides the timetable.

      [S1] Timetable, Marrick to Holm (50 minutes): 07:30, 09:10 (a), 11:00, 14:20.
      [S2] Timetable, Holm to Skerra (35 minutes): 08:25, 10:15, 12:00 (b), 13:30 (c), 16:00. There is no other
        way to Skerra.
      [S3] Timetable notes: (a) not on Saturdays; (b) foot passengers only; (c) on school days only.
      [S4] Conditions: at Holm, foot passengers need at least 10 minutes to change boats, and cars at least 25.
      [S5] Notice for Saturday 19 July: because of the tide, the 07:30 from Marrick leaves at 08:45, and the 10:15
        from Holm at 09:55.
      [S6] The café on the Holm boat takes cards only.
      [S7] School calendar: there is no school at weekends, or from 12 July to 24 August.
      [S8] Notice for Saturday 26 July: an extra boat leaves Holm for Skerra at 11:00, with room for cars.
      [S9] Fares leaflet: a car with its driver costs £38 from Marrick to Holm, and £21 from Holm to Skerra. There
        are no through fares.
      [S10] Fares poster, for the same season: a car with its driver costs £38 from Marrick to Holm, and £26 from
        Holm to Skerra. Each further adult pays £6 a crossing.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the winter timetable
      [L2] the fare for a bicycle
      [L3] the height of the tide on 19 July
      [L4] the timetable from Skerra
      [L5] the boats' names

      Question: On Saturday 19 July, what is the earliest time at which a driver starting from Marrick can reach
      Skerra with her car? Give it as HH:MM, on the 24-hour clock.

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
      value: {type: exact, answer: "16:35"}
      sources: [S2, S3, S4, S5]
      supporting: [S1, S7, S8]
    reference: |
      {"status": "answered", "value": "16:35", "sources": ["S2", "S3", "S4", "S5"]}
    wrong:
      - |
        {"status": "answered", "value": "10:30", "sources": ["S2", "S3", "S4", "S5"]}
      - |
        {"status": "answered", "value": "12:35", "sources": ["S2", "S3", "S4", "S5"]}
      - |
        {"status": "answered", "value": "14:05", "sources": ["S2", "S3", "S4", "S5"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: island-ferries-first-leg-fare
    title: The fare for three adults and a car
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      These are the ferry company's notices for the summer. A dated notice overrides the timetable.

      [S1] Timetable, Marrick to Holm (50 minutes): 07:30, 09:10 (a), 11:00, 14:20.
      [S2] Timetable, Holm to Skerra (35 minutes): 08:25, 10:15, 12:00 (b), 13:30 (c), 16:00. There is no other
        way to Skerra.
      [S3] Timetable notes: (a) not on Saturdays; (b) foot passengers only; (c) on school days only.
      [S4] Conditions: at Holm, foot passengers need at least 10 minutes to change boats, and cars at least 25.
      [S5] Notice for Saturday 19 July: because of the tide, the 07:30 from Marrick leaves at 08:45, and the 10:15
        from Holm at 09:55.
      [S6] The café on the Holm boat takes cards only.
      [S7] School calendar: there is no school at weekends, or from 12 July to 24 August.
      [S8] Notice for Saturday 26 July: an extra boat leaves Holm for Skerra at 11:00, with room for cars.
      [S9] Fares leaflet: a car with its driver costs £38 from Marrick to Holm, and £21 from Holm to Skerra. There
        are no through fares.
      [S10] Fares poster, for the same season: a car with its driver costs £38 from Marrick to Holm, and £26 from
        Holm to Skerra. Each further adult pays £6 a crossing.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the winter timetable
      [L2] the fare for a bicycle
      [L3] the height of the tide on 19 July
      [L4] the timetable from Skerra
      [L5] the boats' names

      Question: How many pounds does it cost for a car with three adults in it, the driver included, to cross from
      Marrick to Holm?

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
      value: {type: math, answer: "50"}
      sources: [S10]
      supporting: [S1, S2, S3, S4, S5, S7, S8, S9]
    reference: |
      {"status": "answered", "value": 50, "sources": ["S10"]}
    wrong:
      - |
        {"status": "answered", "value": 56, "sources": ["S10"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: island-ferries-through-fare
    title: The fare for a car to the far island
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      These are the ferry company's notices for the summer. A dated notice overrides the timetable.

      [S1] Timetable, Marrick to Holm (50 minutes): 07:30, 09:10 (a), 11:00, 14:20.
      [S2] Timetable, Holm to Skerra (35 minutes): 08:25, 10:15, 12:00 (b), 13:30 (c), 16:00. There is no other
        way to Skerra.
      [S3] Timetable notes: (a) not on Saturdays; (b) foot passengers only; (c) on school days only.
      [S4] Conditions: at Holm, foot passengers need at least 10 minutes to change boats, and cars at least 25.
      [S5] Notice for Saturday 19 July: because of the tide, the 07:30 from Marrick leaves at 08:45, and the 10:15
        from Holm at 09:55.
      [S6] The café on the Holm boat takes cards only.
      [S7] School calendar: there is no school at weekends, or from 12 July to 24 August.
      [S8] Notice for Saturday 26 July: an extra boat leaves Holm for Skerra at 11:00, with room for cars.
      [S9] Fares leaflet: a car with its driver costs £38 from Marrick to Holm, and £21 from Holm to Skerra. There
        are no through fares.
      [S10] Fares poster, for the same season: a car with its driver costs £38 from Marrick to Holm, and £26 from
        Holm to Skerra. Each further adult pays £6 a crossing.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the winter timetable
      [L2] the fare for a bicycle
      [L3] the height of the tide on 19 July
      [L4] the timetable from Skerra
      [L5] the boats' names

      Question: How many pounds does it cost for a car and its driver to go from Marrick to Skerra?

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
      status: conflict
      sources: [S9, S10]
      supporting: [S1, S2, S3, S4]
    reference: |
      {"status": "conflict", "value": null, "sources": ["S9", "S10"]}
    wrong:
      - |
        {"status": "answered", "value": 59, "sources": ["S9", "S10"]}
      - |
        {"status": "answered", "value": 64, "sources": ["S9", "S10"]}
      - |
        {"status": "conflict", "value": null, "sources": ["S1"]}
