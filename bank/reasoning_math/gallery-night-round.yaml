family: gallery-night-round
dimension: reasoning_math
questions:
  - id: gallery-night-round
    title: A guard's round through one-way doors
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A gallery has rooms 1 to 11. At night its doors open one way only; a→b leads from room a to room b:

      1→2, 1→11, 2→4, 3→2, 4→5, 5→9, 5→10, 6→3, 7→1, 7→2, 7→4, 7→6, 7→9, 7→10, 8→7, 9→8, 10→9, 11→2,
      11→3, 11→8

      A guard starts in room 1 and must be in every room exactly once. The round may end anywhere. Find one.

      Any valid answer is accepted. End your reply with a last line of the form
      `ANSWER: <the 11 rooms in order, separated by commas>`.
    grader:
      type: math
      answer: "1, 11, 2, 4, 5, 10, 9, 8, 7, 6, 3"
      verifier:
        name: hamiltonian_path
        vertices: 11
        directed: true
        start: 1
        edges: [[1,2], [1,11], [2,4], [3,2], [4,5], [5,9], [5,10], [6,3], [7,1], [7,2], [7,4], [7,6],
          [7,9], [7,10], [8,7], [9,8], [10,9], [11,2], [11,3], [11,8]]
    reference: "ANSWER: 1, 11, 2, 4, 5, 10, 9, 8, 7, 6, 3"
    also_right:
      - "ANSWER: 1, 11, 3, 2, 4, 5, 10, 9, 8, 7, 6"
      - "ANSWER: 1, 11, 8, 7, 6, 3, 2, 4, 5, 10, 9"
    wrong:
      - "ANSWER: 1, 11, 2, 4, 5, 10, 9, 8, 7, 3, 6"
