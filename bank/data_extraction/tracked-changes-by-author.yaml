family: tracked-changes-by-author
dimension: data_extraction
questions:
  - id: tracked-changes-by-author
    title: A licence after some tracked changes are rejected
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A photo licence was exported with its tracked changes. [+AB: text+] is an insertion by AB, and [-AB: text-] is a
      deletion by AB. Comments in braces are not part of the text.

      1. The licence is [+RK: non-+]exclusive and runs for [-MT: twelve-][+MT: eighteen+] months.
      2. The fee is [-RK: 2,400-][+RK: 1,900+] euros[+MT: , plus 350 euros for retouching+]. {RK: could live with 2,100}
      3. Up to [+JD: twenty-+]five images may be used[-MT: , and two more on the cover-].
      4. The images may [-JD: not -]be cropped, and may [+RK: not +]be sublicensed.
      5. Payment is due in [-JD: 30-][+JD: [-MT: 60-]+][+MT: 45+] days.
      6. [-RK: Late payment costs 4% a month.-] [+JD: The print run is limited to 5,000 copies.+]

      The editor's decision: "Accept everything of MT's, except in clause 3, where it's rejected. Reject everything
      of RK's, except in clause 1. Of JD's, accept clauses 3 and 5, and reject the others."

      From the resulting text give `exclusive`, `may_crop` and `may_sublicense` (booleans), and `months`, `total_euros`,
      `most_images` (the cover included), `payment_days`, `late_percent` and `print_run_limit` (integers). Put null
      for anything on which the resulting text is silent.
      Reply with one JSON object and no other keys.
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "exclusive": false,
          "may_crop": false,
          "may_sublicense": true,
          "months": 18,
          "total_euros": 2750,
          "most_images": 27,
          "payment_days": 45,
          "late_percent": 4,
          "print_run_limit": null
        }
    reference: |
      {
        "exclusive": false,
        "may_crop": false,
        "may_sublicense": true,
        "months": 18,
        "total_euros": 2750,
        "most_images": 27,
        "payment_days": 45,
        "late_percent": 4,
        "print_run_limit": null
      }
    wrong:
      - |
        {
          "exclusive": false,
          "may_crop": true,
          "may_sublicense": false,
          "months": 18,
          "total_euros": 2250,
          "most_images": 25,
          "payment_days": 45,
          "late_percent": 4,
          "print_run_limit": null
        }
