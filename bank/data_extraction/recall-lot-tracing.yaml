family: recall-lot-tracing
dimension: data_extraction
questions:
  - id: customers-reached-by-a-recall
    title: Which customers a recall reaches
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A spice packer is recalling raw lot R2. A batch is affected if any of its inputs is R2 or an affected batch. It is also
      affected if it is the very next batch on the same line after a batch that has R2 itself as an input, unless the line was
      washed between the two. Nothing else spreads the problem. Batches are listed in the order in which they were made.

      Batch | Line | Inputs | Shipped to
      B01 | east | R1 | Alderton
      B02 | west | R2, R3 | Birchall
      B03 | east | R1, R4 | Corwen
      B04 | west | R3 | Dunmore
      B05 | east | R2 | Elsworth
      B06 | west | R4 | Fenwick
      B07 | east | R5 | Garrick
      B08 | west | R5, B04 | Holloway
      B09 | east | R1, B06 | Ibbotson
      B10 | west | R3 | Jessop
      B11 | east | R4, B07 | Kendrick
      B12 | west | B03, B10 | Lathom

      Notes from the audit, all confirmed:
      - The east line was washed between B05 and B07. The west line was washed between B04 and B06.
      - The inputs of B03 were misread: it used R2, not R4.
      - The inputs of B05 were misread: it used R3, not R2.
      - The wash on the east line was in fact done between B07 and B09, not at the time given above.
      - B11 also took in the leftovers of B08.
      - The shipping labels of B04 and B06 were swapped, so each went to the other's customer.
      - B02 never left the warehouse.

      Which customers received an affected batch?

      Reply with only those customers, separated by commas. Name nothing else, not even to rule it out, and give no explanation.
    grader:
      type: contains
      answer: "Corwen"
      all_of:
        - "Elsworth"
        - "Fenwick"
        - "Holloway"
        - "Kendrick"
        - "Lathom"
      none_of:
        - "Alderton"
        - "Birchall"
        - "Dunmore"
        - "Garrick"
        - "Ibbotson"
        - "Jessop"
    reference: |
      Corwen, Elsworth, Fenwick, Holloway, Kendrick, Lathom
    also_right:
      - |
        - Lathom
        - Kendrick
        - Holloway
        - Fenwick
        - Elsworth
        - Corwen
    wrong:
      - |
        Corwen, Dunmore, Holloway, Kendrick, Lathom
      - |
        Corwen, Elsworth, Fenwick, Holloway, Kendrick
      - |
        Alderton, Birchall, Corwen, Dunmore, Elsworth, Fenwick, Garrick, Holloway, Ibbotson, Jessop, Kendrick, Lathom
