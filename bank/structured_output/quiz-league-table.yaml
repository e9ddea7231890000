family: quiz-league-table
dimension: structured_output
questions:
  - id: quiz-league-table
    title: A league table from match results
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Results: Owls 3-1 Foxes; Hares 2-2 Newts; Foxes 4-0 Hares; Newts 1-0 Owls; Owls 2-2 Hares; Foxes 1-1 Newts.
      A win earns 3 points and a draw 1. Afterwards, Newts lost 1 point for arriving late.

      Give one Markdown table with the columns Team, Won, Points, Difference (goals scored minus conceded), in
      that order, and a row for each team. Sort by points, then difference, highest first, then by name.
    grader:
      type: structured
      format: markdown_table
      columns:
        - Team
        - Won
        - Points
        - Difference
      checkpoints: true
      answer: |
        [
          {
            "Team": "Foxes",
            "Won": 1,
            "Points": 4,
            "Difference": 2
          },
          {
            "Team": "Newts",
            "Won": 1,
            "Points": 4,
            "Difference": 1
          },
          {
            "Team": "Owls",
            "Won": 1,
            "Points": 4,
            "Difference": 1
          },
          {
            "Team": "Hares",
            "Won": 0,
            "Points": 2,
            "Difference": -4
          }
        ]
    reference: |
      ```markdown
      | Team | Won | Points | Difference |
      | --- | --- | --- | --- |
      | Foxes | 1 | 4 | 2 |
      | Newts | 1 | 4 | 1 |
      | Owls | 1 | 4 | 1 |
      | Hares | 0 | 2 | -4 |
      ```
    also_right:
      - |
        | Team | Won | Points | Difference |
        | --- | --- | --- | --- |
        | Foxes | 1 | 4 | +2 |
        | Newts | 1 | 4 | +1 |
        | Owls | 1 | 4 | +1 |
        | Hares | 0 | 2 | −4 |
    wrong:
      - |
        ```markdown
        | Team | Won | Points | Difference |
        | --- | --- | --- | --- |
        | Foxes | 1 | 4 | 2 |
        | Newts | 1 | 5 | 1 |
        | Owls | 1 | 4 | 1 |
        | Hares | 0 | 2 | -4 |
        ```
