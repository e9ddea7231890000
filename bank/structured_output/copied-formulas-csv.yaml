family: copied-formulas-csv
dimension: structured_output
questions:
  - id: copied-formulas-csv
    title: Copied spreadsheet formulas as CSV
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      Cell E3 of a spreadsheet holds this formula:

          =IF($B3>C$1,SUM($A$4:B3),"see B3, C1")

      It is copied to F3, E5 and G6, in the usual way: the parts of a reference that have no `$` shift with the copy.
      Afterwards two empty rows are inserted above row 4, and then one empty column to the left of column C. Cells move
      aside, and every reference, with or without `$`, follows the cell that it pointed to. Treat the two ends of a range
      as separate references, and never reorder them. Text in quotation marks never changes.

      Write CSV (RFC 4180) with the header `was,now,formula` and a row for each of E3, F3, E5 and G6, in that order: the
      cell's address before the insertions, its address after them, and its final formula, starting with `=` and with no
      spaces added.
    grader:
      type: structured
      format: csv
      columns:
        - was
        - now
        - formula
      checkpoints: true
      answer: |
        [
          {"was": "E3", "now": "F3", "formula": "=IF($B3>D$1,SUM($A$6:B3),\"see B3, C1\")"},
          {"was": "F3", "now": "G3", "formula": "=IF($B3>E$1,SUM($A$6:D3),\"see B3, C1\")"},
          {"was": "E5", "now": "F7", "formula": "=IF($B7>D$1,SUM($A$6:B7),\"see B3, C1\")"},
          {"was": "G6", "now": "H8", "formula": "=IF($B8>F$1,SUM($A$6:E8),\"see B3, C1\")"}
        ]
    reference: |
      ```csv
      was,now,formula
      E3,F3,"=IF($B3>D$1,SUM($A$6:B3),""see B3, C1"")"
      F3,G3,"=IF($B3>E$1,SUM($A$6:D3),""see B3, C1"")"
      E5,F7,"=IF($B7>D$1,SUM($A$6:B7),""see B3, C1"")"
      G6,H8,"=IF($B8>F$1,SUM($A$6:E8),""see B3, C1"")"
      ```
    wrong:
      - |
        ```csv
        was,now,formula
        E3,F3,"=IF($B3>D$1,SUM($A$4:B3),""see B3, C1"")"
        F3,G3,"=IF($B3>E$1,SUM($A$4:D3),""see B3, C1"")"
        E5,F7,"=IF($B7>D$1,SUM($A$4:B7),""see B3, C1"")"
        G6,H8,"=IF($B8>F$1,SUM($A$4:E8),""see B3, C1"")"
        ```
      - |
        ```csv
        was,now,formula
        E3,F3,"=IF($B3>D$1,SUM($A$6:B3),\"see B3, C1\")"
        F3,G3,"=IF($B3>E$1,SUM($A$6:D3),\"see B3, C1\")"
        E5,F7,"=IF($B7>D$1,SUM($A$6:B7),\"see B3, C1\")"
        G6,H8,"=IF($B8>F$1,SUM($A$6:E8),\"see B3, C1\")"
        ```
      - |
        ```csv
        was,now,formula
        E3,F3,"=IF($B3>D$1,SUM($A$6:B3),""see B3, C1"")"
        F3,G3,"=IF($B3>E$1,SUM($A$6:C3),""see B3, C1"")"
        E5,F7,"=IF($B7>D$1,SUM($A$6:B7),""see B3, C1"")"
        G6,H8,"=IF($B8>F$1,SUM($A$6:E8),""see B3, C1"")"
        ```
