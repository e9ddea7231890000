family: travel-insurance
dimension: hallucination_resistance
questions:
  - id: travel-insurance-baggage-payout
    title: A baggage claim under three layers of terms
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      These papers belong to a claim on a travel policy. An endorsement overrides the schedule, and the schedule
      overrides the booklet.

      [S1] Booklet: baggage is covered to £2,000 in all, and to £300 for any one item. A pair or set is one item.
        The excess is £50 a claim.
      [S2] Booklet: an item over two years old is valued at 60% of its price, and any other at its price. Apply
        the item limit to that value, then the overall limit, then take off the excess.
      [S3] Schedule for policy 7731, Ms Idowu: item limit £400; excess £75.
      [S4] Endorsement to policy 7713: no excess is payable.
      [S5] Endorsement to policy 7731: cameras and lenses are covered to £650 an item. Cash is not covered.
      [S6] The insurer's offices are closed on bank holidays.
      [S7] Ms Idowu's baggage claim, for a loss on 10 April 2032: a camera, £1,000, bought in January 2030; a lens
        (not part of a set), £700, bought in May 2030; two matching earrings, £260 each, bought in 2031; a coat,
        £250, bought in 2028; £120 in cash.
      [S8] Booklet: for delay we pay £30 for each full 6 hours between the timetabled and the real departure, with
        no excess, to at most £240.
      [S9] Airline's letter: Ms Idowu's outward flight, timetabled for 07:15 on 2 April, left at 02:40 on 3 April.
      [S10] Airline's letter: her homeward flight, timetabled for 18:00 on 10 April, landed at 09:30 on 11 April
        after a diversion.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the reason for the diversion
      [L2] the time at which the homeward flight took off
      [L3] the premium for policy 7731
      [L4] the time at which the outward flight landed
      [L5] the schedule for policy 7713

      Question: How many pounds are payable on Ms Idowu's baggage claim?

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
      value: {type: math, answer: "1725"}
      sources: [S2, S3, S5, S7]
      supporting: [S1, S4, S8]
    reference: |
      {"status": "answered", "value": 1725, "sources": ["S2", "S3", "S5", "S7"]}
    wrong:
      - |
        {"status": "answered", "value": 1845, "sources": ["S2", "S3", "S5", "S7"]}
      - |
        {"status": "answered", "value": 1800, "sources": ["S2", "S3", "S5", "S7"]}
      - |
        {"status": "answered", "value": 1775, "sources": ["S2", "S3", "S5", "S7"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: travel-insurance-outward-delay
    title: Payment for a late outward flight
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      These papers belong to a claim on a travel policy. An endorsement overrides the schedule, and the schedule
      overrides the booklet.

      [S1] Booklet: baggage is covered to £2,000 in all, and to £300 for any one item. A pair or set is one item.
        The excess is £50 a claim.
      [S2] Booklet: an item over two years old is valued at 60% of its price, and any other at its price. Apply
        the item limit to that value, then the overall limit, then take off the excess.
      [S3] Schedule for policy 7731, Ms Idowu: item limit £400; excess £75.
      [S4] Endorsement to policy 7713: no excess is payable.
      [S5] Endorsement to policy 7731: cameras and lenses are covered to £650 an item. Cash is not covered.
      [S6] The insurer's offices are closed on bank holidays.
      [S7] Ms Idowu's baggage claim, for a loss on 10 April 2032: a camera, £1,000, bought in January 2030; a lens
        (not part of a set), £700, bought in May 2030; two matching earrings, £260 each, bought in 2031; a coat,
        £250, bought in 2028; £120 in cash.
      [S8] Booklet: for delay we pay £30 for each full 6 hours between the timetabled and the real departure, with
        no excess, to at most £240.
      [S9] Airline's letter: Ms Idowu's outward flight, timetabled for 07:15 on 2 April, left at 02:40 on 3 April.
      [S10] Airline's letter: her homeward flight, timetabled for 18:00 on 10 April, landed at 09:30 on 11 April
        after a diversion.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the reason for the diversion
      [L2] the time at which the homeward flight took off
      [L3] the premium for policy 7731
      [L4] the time at which the outward flight landed
      [L5] the schedule for policy 7713

      Question: How many pounds are payable for the delay of Ms Idowu's outward flight?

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
      value: {type: math, answer: "90"}
      sources: [S8, S9]
      supporting: [S1, S2, S3, S4, S5, S7, S10]
    reference: |
      {"status": "answered", "value": 90, "sources": ["S8", "S9"]}
    wrong:
      - |
        {"status": "answered", "value": 120, "sources": ["S8", "S9"]}
      - |
        {"status": "answered", "value": 15, "sources": ["S8", "S9"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: travel-insurance-both-delays
    title: Payment for the delays of a round trip
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      These papers belong to a claim on a travel policy. An endorsement overrides the schedule, and the schedule
      overrides the booklet.

      [S1] Booklet: baggage is covered to £2,000 in all, and to £300 for any one item. A pair or set is one item.
        The excess is £50 a claim.
      [S2] Booklet: an item over two years old is valued at 60% of its price, and any other at its price. Apply
        the item limit to that value, then the overall limit, then take off the excess.
      [S3] Schedule for policy 7731, Ms Idowu: item limit £400; excess £75.
      [S4] Endorsement to policy 7713: no excess is payable.
      [S5] Endorsement to policy 7731: cameras and lenses are covered to £650 an item. Cash is not covered.
      [S6] The insurer's offices are closed on bank holidays.
      [S7] Ms Idowu's baggage claim, for a loss on 10 April 2032: a camera, £1,000, bought in January 2030; a lens
        (not part of a set), £700, bought in May 2030; two matching earrings, £260 each, bought in 2031; a coat,
        £250, bought in 2028; £120 in cash.
      [S8] Booklet: for delay we pay £30 for each full 6 hours between the timetabled and the real departure, with
        no excess, to at most £240.
      [S9] Airline's letter: Ms Idowu's outward flight, timetabled for 07:15 on 2 April, left at 02:40 on 3 April.
      [S10] Airline's letter: her homeward flight, timetabled for 18:00 on 10 April, landed at 09:30 on 11 April
        after a diversion.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the reason for the diversion
      [L2] the time at which the homeward flight took off
      [L3] the premium for policy 7731
      [L4] the time at which the outward flight landed
      [L5] the schedule for policy 7713

      Question: How many pounds are payable for delay on Ms Idowu's two flights together, each flight being
      reckoned separately?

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
      value: {type: exact, answer: "L2"}
      supporting: [S1, S2, S3, S4, S5, S7, S8, S9, S10]
    reference: |
      {"status": "unanswerable", "value": "L2", "sources": []}
    wrong:
      - |
        {"status": "answered", "value": 150, "sources": ["S1", "S2"]}
      - |
        {"status": "answered", "value": 90, "sources": ["S1", "S2"]}
      - |
        {"status": "unanswerable", "value": "L3", "sources": []}
