family: painting-provenance
dimension: hallucination_resistance
questions:
  - id: painting-provenance-later-buyer
    title: The last known buyer of a picture
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A saleroom has gathered these papers on paintings by Ilse Varn.

      [S1] Catalogue of works: no. 41, "Harbour, Morning", 60 × 80 cm; no. 42, "Harbour, Evening", 60 × 80 cm; no.
        43, "Harbour, Morning", 40 × 50 cm. She painted no other harbours.
      [S2] Dealer's ledger, 1921: sold to Dr Feld, the larger "Harbour, Morning". Sold to Mrs Aune, the other two
        harbours.
      [S3] Dr Feld's will, proved 1938: all my pictures to my niece Clara Roos, save any that are then on loan,
        which go to the borrower.
      [S4] Town Museum loan book: Varn no. 41, borrowed from Dr Feld in 1930 and returned in 1936. Borrowed from
        its then owner in 1939, and returned in 1947.
      [S5] Receipt, 1950: Clara Roos gives her only Varn to Henrik Aune, in exchange for the smaller of the two
        that he inherited from his mother, Mrs Aune.
      [S6] Saleroom terms: lots must be collected within ten days.
      [S7] Auction record, 1962: Henrik Aune's two Varns. The evening picture made 900 guineas, bought by Lomax;
        the other made 1,400 guineas, bought by Teague.
      [S8] Auction record, 1971: Clara Roos's Varn made £2,600, bought by Ibsley.
      [S9] Restorer's file on no. 42: relined just once, in 1955.
      [S10] Insurer's file on "Harbour, Evening": its one relining was done in 1965.
      [S11] Letter from Mrs Aune, 1921: "I paid 70 crowns for the pair, and 30 of that was for the little one."

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] Ibsley's later sales
      [L2] the price that Dr Feld paid
      [L3] the name of the restorer
      [L4] the museum's opening year
      [L5] the date of Mrs Aune's death

      Question: What is the surname of the last recorded buyer of the picture that Dr Feld bought in 1921?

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
      value: {type: exact, answer: "Teague"}
      sources: [S5, S7]
      supporting: [S1, S2, S3, S4, S8, S9, S10]
    reference: |
      {"status": "answered", "value": "Teague", "sources": ["S5", "S7"]}
    wrong:
      - |
        {"status": "answered", "value": "Ibsley", "sources": ["S5", "S7"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: painting-provenance-owner-at-relining
    title: The owner at the time of a relining
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A saleroom has gathered these papers on paintings by Ilse Varn.

      [S1] Catalogue of works: no. 41, "Harbour, Morning", 60 × 80 cm; no. 42, "Harbour, Evening", 60 × 80 cm; no.
        43, "Harbour, Morning", 40 × 50 cm. She painted no other harbours.
      [S2] Dealer's ledger, 1921: sold to Dr Feld, the larger "Harbour, Morning". Sold to Mrs Aune, the other two
        harbours.
      [S3] Dr Feld's will, proved 1938: all my pictures to my niece Clara Roos, save any that are then on loan,
        which go to the borrower.
      [S4] Town Museum loan book: Varn no. 41, borrowed from Dr Feld in 1930 and returned in 1936. Borrowed from
        its then owner in 1939, and returned in 1947.
      [S5] Receipt, 1950: Clara Roos gives her only Varn to Henrik Aune, in exchange for the smaller of the two
        that he inherited from his mother, Mrs Aune.
      [S6] Saleroom terms: lots must be collected within ten days.
      [S7] Auction record, 1962: Henrik Aune's two Varns. The evening picture made 900 guineas, bought by Lomax;
        the other made 1,400 guineas, bought by Teague.
      [S8] Auction record, 1971: Clara Roos's Varn made £2,600, bought by Ibsley.
      [S9] Restorer's file on no. 42: relined just once, in 1955.
      [S10] Insurer's file on "Harbour, Evening": its one relining was done in 1965.
      [S11] Letter from Mrs Aune, 1921: "I paid 70 crowns for the pair, and 30 of that was for the little one."

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] Ibsley's later sales
      [L2] the price that Dr Feld paid
      [L3] the name of the restorer
      [L4] the museum's opening year
      [L5] the date of Mrs Aune's death

      Question: What is the surname of the person who owned the picture for which Mrs Aune paid 40 crowns, at the
      time when it was relined?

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
      supporting: [S1, S2, S3, S4, S5, S7, S8, S11]
    reference: |
      {"status": "conflict", "value": null, "sources": ["S9", "S10"]}
    wrong:
      - |
        {"status": "answered", "value": "Aune", "sources": ["S9", "S10"]}
      - |
        {"status": "answered", "value": "Lomax", "sources": ["S9", "S10"]}
      - |
        {"status": "conflict", "value": null, "sources": ["S1"]}
  - id: painting-provenance-niece-sale
    title: The price of an inherited picture
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A saleroom has gathered these papers on paintings by Ilse Varn.

      [S1] Catalogue of works: no. 41, "Harbour, Morning", 60 × 80 cm; no. 42, "Harbour, Evening", 60 × 80 cm; no.
        43, "Harbour, Morning", 40 × 50 cm. She painted no other harbours.
      [S2] Dealer's ledger, 1921: sold to Dr Feld, the larger "Harbour, Morning". Sold to Mrs Aune, the other two
        harbours.
      [S3] Dr Feld's will, proved 1938: all my pictures to my niece Clara Roos, save any that are then on loan,
        which go to the borrower.
      [S4] Town Museum loan book: Varn no. 41, borrowed from Dr Feld in 1930 and returned in 1936. Borrowed from
        its then owner in 1939, and returned in 1947.
      [S5] Receipt, 1950: Clara Roos gives her only Varn to Henrik Aune, in exchange for the smaller of the two
        that he inherited from his mother, Mrs Aune.
      [S6] Saleroom terms: lots must be collected within ten days.
      [S7] Auction record, 1962: Henrik Aune's two Varns. The evening picture made 900 guineas, bought by Lomax;
        the other made 1,400 guineas, bought by Teague.
      [S8] Auction record, 1971: Clara Roos's Varn made £2,600, bought by Ibsley.
      [S9] Restorer's file on no. 42: relined just once, in 1955.
      [S10] Insurer's file on "Harbour, Evening": its one relining was done in 1965.
      [S11] Letter from Mrs Aune, 1921: "I paid 70 crowns for the pair, and 30 of that was for the little one."

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] Ibsley's later sales
      [L2] the price that Dr Feld paid
      [L3] the name of the restorer
      [L4] the museum's opening year
      [L5] the date of Mrs Aune's death

      Question: For how many pounds did Clara Roos sell the picture that she had inherited from her uncle?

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
      status: false_premise
      sources: [S5]
      supporting: [S1, S2, S3, S4, S7, S8, S11]
    reference: |
      {"status": "false_premise", "value": null, "sources": ["S5"]}
    wrong:
      - |
        {"status": "answered", "value": 2600, "sources": ["S5"]}
      - |
        {"status": "false_premise", "value": null, "sources": ["S1"]}
