family: letter-of-wishes
dimension: data_extraction
questions:
  - id: letter-of-wishes
    title: Who gets what under a rambling letter of wishes
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      An executor's notes on the late Odile Varga's family:

      Her children are Petra (born 1961), Anselm (1964) and Lio (1969). Petra's children are Mina (1988) and Odile
      (1993). Anselm's are Caspar (1986) and Runa (1995). Lio's only child is Teo (1991). Anselm married Hedy and,
      after their divorce, Marit. Anselm died in 2021, and Mina, childless, in 2023. Mrs Varga died in 2024,
      and everyone else outlived her.

      Her letter, written in 2019:

      "The piano is for my eldest granddaughter, and the clock for my namesake. The boat goes to my middle child, and
      the atlas to whichever of the grandchildren has no brother or sister. Runa's brother may have the telescope,
      and their father's first wife my pearls, for she was always kind. The quilt goes with the clock, always,
      whatever I may later decide about that. Should anyone named for a thing die before me, it passes to that
      person's youngest child, or, if there is none, to their mother. The desk I can't decide about."

      Added in 2020: "The two boys among my grandchildren, Caspar and Teo, are to exchange what I gave them. The clock
      had better go to the one who is to have the boat."

      Added in 2022: "Now that Anselm is gone, the boat is for his elder child rather than the younger; but that is
      only the boat, and the clock goes as it would have gone before I wrote this. What the elder was to have until
      today goes instead to the parent of the cousin he exchanged with. The desk I had thought of giving to Marit,
      but no."

      Who receives each thing? Use the keys `piano`, `clock`, `boat`, `atlas`, `telescope`, `pearls`, `quilt` and
      `desk`. Each value is a first name (string), or null if the letter gives the thing to nobody.
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "piano": "Petra",
          "clock": "Runa",
          "boat": "Caspar",
          "atlas": "Lio",
          "telescope": "Teo",
          "pearls": "Hedy",
          "quilt": "Runa",
          "desk": null
        }
    reference: |
      {
        "piano": "Petra",
        "clock": "Runa",
        "boat": "Caspar",
        "atlas": "Lio",
        "telescope": "Teo",
        "pearls": "Hedy",
        "quilt": "Runa",
        "desk": null
      }
    wrong:
      - |
        {
          "piano": "Petra",
          "clock": "Caspar",
          "boat": "Caspar",
          "atlas": "Lio",
          "telescope": "Teo",
          "pearls": "Hedy",
          "quilt": "Caspar",
          "desk": null
        }
      - |
        {
          "piano": "Odile",
          "clock": "Runa",
          "boat": "Caspar",
          "atlas": "Lio",
          "telescope": "Teo",
          "pearls": "Hedy",
          "quilt": "Runa",
          "desk": null
        }
