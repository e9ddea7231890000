family: ibid-after-late-insertions
dimension: data_extraction
questions:
  - id: ibid-after-late-insertions
    title: What each ibid. meant before notes were inserted
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      An editor is expanding an author's footnotes. The works are:

      W1 Ansa Roe, Salt Roads (1988). W2 Ansa Roe, The Tide Mills (1996). W3 Colm Roe, Harbour Dues (1991).
      W4 Una Pask, Nets and Debts (2003). W5 Una Pask, A Coast in Ledgers (1999).

      "Ibid." means the work cited last in the preceding note, and its page too unless another is given. "Ead." means
      the woman cited last in the preceding note. "Loc. cit." means the work and page at which that author was last cited.
      Notes marked * were inserted afterwards by an assistant, and everything was renumbered. The author's own notes
      were not touched: they ignore the starred ones, and "n." in them still uses her old numbering, which ran 1, 2,
      3, … over her own notes. Starred notes refer to the list as it is printed here.

          1   A. Roe, Salt Roads, 41.
          2   Ibid., 58; but compare Pask's earlier book, 112.
          3*  C. Roe, 19.
          4   Ibid., 130.
          5   Ead., her other book, 7; against this, C. Roe, 203.
          6*  Ibid., two pages on; and A. Roe's later book, 77.
          7   Ibid.
          8   Pask, loc. cit.
          9*  A. Roe, loc. cit.
          10  Ibid., on the following page.
          11  The work cited in n. 3 above, 64.
          12* The work cited in n. 3 above, 88.
          13  A. Roe, loc. cit.
          14  Ead., her other book; I have mislaid the page.
          15* The work cited in n. 8 above, ten pages after the page cited in n. 10.
          16  The work cited last in n. 4 above, three pages earlier.

      Use the printed numbers "4", "7", "8", "9", "10", "11", "12", "13", "14", "15" and "16" as keys. Each value is an
      object with `work` (a string from "W1" to "W5") and `page` (integer, or null if unknown), as its writer meant it.
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "4": {"work": "W5", "page": 130},
          "7": {"work": "W3", "page": 203},
          "8": {"work": "W4", "page": 7},
          "9": {"work": "W2", "page": 77},
          "10": {"work": "W4", "page": 8},
          "11": {"work": "W5", "page": 64},
          "12": {"work": "W3", "page": 88},
          "13": {"work": "W1", "page": 58},
          "14": {"work": "W2", "page": null},
          "15": {"work": "W4", "page": 18},
          "16": {"work": "W3", "page": 200}
        }
    reference: |
      {
        "4": {"work": "W5", "page": 130},
        "7": {"work": "W3", "page": 203},
        "8": {"work": "W4", "page": 7},
        "9": {"work": "W2", "page": 77},
        "10": {"work": "W4", "page": 8},
        "11": {"work": "W5", "page": 64},
        "12": {"work": "W3", "page": 88},
        "13": {"work": "W1", "page": 58},
        "14": {"work": "W2", "page": null},
        "15": {"work": "W4", "page": 18},
        "16": {"work": "W3", "page": 200}
      }
    wrong:
      - |
        {
          "4": {"work": "W3", "page": 130},
          "7": {"work": "W2", "page": 77},
          "8": {"work": "W4", "page": 7},
          "9": {"work": "W2", "page": 77},
          "10": {"work": "W4", "page": 8},
          "11": {"work": "W3", "page": 64},
          "12": {"work": "W3", "page": 88},
          "13": {"work": "W2", "page": 77},
          "14": {"work": "W2", "page": null},
          "15": {"work": "W4", "page": 18},
          "16": {"work": "W3", "page": 200}
        }
