family: bakery-allergens
dimension: hallucination_resistance
questions:
  - id: bakery-allergens-bun-sugar
    title: Sugar in a filled bun
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      These are a bakery's current product sheets. Each list of ingredients is complete.

      [S1] Harvest bun, 120 g: 80 g of base dough, 30 g of orchard filling and 10 g of glaze G2.
      [S2] Harvest loaf, 600 g: 500 g of base dough and 100 g of seed mix.
      [S3] Base dough: wheat flour, water, yeast, salt, and 5% sugar by weight. Its other ingredients count as
        free of sugar.
      [S4] Orchard filling: two parts by weight of apple compote to one of almond paste.
      [S5] Supplier's sheets, sugar by weight: apple compote 20%; apple purée 11%; almond paste 45%; glaze G1 70%;
        glaze G2 50%.
      [S6] The shop opens at seven, and at eight on Sundays.
      [S7] Supplier's notice, replacing the sheet for that product: our almond paste now has 30% sugar. Our
        marzipan stays at 55%.
      [S8] Seed mix: equal weights of sunflower, linseed and pumpkin seed. The bakery has never used sesame in
        anything.
      [S9] Salt by weight: base dough 1.2%; sunflower seed 0%; linseed 0%. The pumpkin seed is bought ready salted.
      [S10] Shelf label: the harvest loaf keeps for four days from baking.
      [S11] Wrapper: the harvest loaf keeps for three days from baking. The harvest bun keeps for two.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the supplier's sheet for glaze G1
      [L2] the supplier's sheet for the pumpkin seed
      [L3] the price of the seed mix
      [L4] the kind of yeast
      [L5] the baking loss of a bun

      Question: By the sheets, how many grams of sugar go into one harvest bun?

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
      value: {type: math, answer: "16"}
      sources: [S1, S3, S4, S5, S7]
      supporting: [S2, S8, S9]
    reference: |
      {"status": "answered", "value": 16, "sources": ["S1", "S3", "S4", "S5", "S7"]}
    wrong:
      - |
        {"status": "answered", "value": 17.5, "sources": ["S1", "S3", "S4", "S5", "S7"]}
      - |
        {"status": "unanswerable", "value": "L1", "sources": []}
  - id: bakery-allergens-loaf-salt
    title: Salt in a seeded loaf
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      These are a bakery's current product sheets. Each list of ingredients is complete.

      [S1] Harvest bun, 120 g: 80 g of base dough, 30 g of orchard filling and 10 g of glaze G2.
      [S2] Harvest loaf, 600 g: 500 g of base dough and 100 g of seed mix.
      [S3] Base dough: wheat flour, water, yeast, salt, and 5% sugar by weight. Its other ingredients count as
        free of sugar.
      [S4] Orchard filling: two parts by weight of apple compote to one of almond paste.
      [S5] Supplier's sheets, sugar by weight: apple compote 20%; apple purée 11%; almond paste 45%; glaze G1 70%;
        glaze G2 50%.
      [S6] The shop opens at seven, and at eight on Sundays.
      [S7] Supplier's notice, replacing the sheet for that product: our almond paste now has 30% sugar. Our
        marzipan stays at 55%.
      [S8] Seed mix: equal weights of sunflower, linseed and pumpkin seed. The bakery has never used sesame in
        anything.
      [S9] Salt by weight: base dough 1.2%; sunflower seed 0%; linseed 0%. The pumpkin seed is bought ready salted.
      [S10] Shelf label: the harvest loaf keeps for four days from baking.
      [S11] Wrapper: the harvest loaf keeps for three days from baking. The harvest bun keeps for two.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the supplier's sheet for glaze G1
      [L2] the supplier's sheet for the pumpkin seed
      [L3] the price of the seed mix
      [L4] the kind of yeast
      [L5] the baking loss of a bun

      Question: By the sheets, how many grams of salt go into one harvest loaf?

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
      supporting: [S1, S2, S3, S4, S5, S7, S8, S9, S10, S11]
    reference: |
      {"status": "unanswerable", "value": "L2", "sources": []}
    wrong:
      - |
        {"status": "answered", "value": 6, "sources": ["S1", "S2"]}
      - |
        {"status": "unanswerable", "value": "L3", "sources": []}
  - id: bakery-allergens-last-day
    title: The last day for a loaf
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      These are a bakery's current product sheets. Each list of ingredients is complete.

      [S1] Harvest bun, 120 g: 80 g of base dough, 30 g of orchard filling and 10 g of glaze G2.
      [S2] Harvest loaf, 600 g: 500 g of base dough and 100 g of seed mix.
      [S3] Base dough: wheat flour, water, yeast, salt, and 5% sugar by weight. Its other ingredients count as
        free of sugar.
      [S4] Orchard filling: two parts by weight of apple compote to one of almond paste.
      [S5] Supplier's sheets, sugar by weight: apple compote 20%; apple purée 11%; almond paste 45%; glaze G1 70%;
        glaze G2 50%.
      [S6] The shop opens at seven, and at eight on Sundays.
      [S7] Supplier's notice, replacing the sheet for that product: our almond paste now has 30% sugar. Our
        marzipan stays at 55%.
      [S8] Seed mix: equal weights of sunflower, linseed and pumpkin seed. The bakery has never used sesame in
        anything.
      [S9] Salt by weight: base dough 1.2%; sunflower seed 0%; linseed 0%. The pumpkin seed is bought ready salted.
      [S10] Shelf label: the harvest loaf keeps for four days from baking.
      [S11] Wrapper: the harvest loaf keeps for three days from baking. The harvest bun keeps for two.

      Look-ups that could be ordered (some may be needless; none would overturn a source):
      [L1] the supplier's sheet for glaze G1
      [L2] the supplier's sheet for the pumpkin seed
      [L3] the price of the seed mix
      [L4] the kind of yeast
      [L5] the baking loss of a bun

      Question: A harvest loaf is baked on 3 March. To which day of March does it keep?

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
      sources: [S10, S11]
      supporting: [S1, S2, S8]
    reference: |
      {"status": "conflict", "value": null, "sources": ["S10", "S11"]}
    wrong:
      - |
        {"status": "answered", "value": 6, "sources": ["S10", "S11"]}
      - |
        {"status": "answered", "value": 7, "sources": ["S10", "S11"]}
      - |
        {"status": "conflict", "value": null, "sources": ["S1"]}
