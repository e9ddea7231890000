family: workshop-slack-toml
dimension: structured_output
questions:
  - id: workshop-slack-toml
    title: Earliest times and slack as TOML tables
    kind: text
    difficulty: hard
    locale: en
    prompt: |
      A workshop's jobs, with hours and what must be finished first: cut 3 (nothing); dye 4 (nothing);
      sew 5 (cut); print 2 (cut, dye); line 3 (dye); pack 1 (sew, print, line). Any number can run at once, from hour 0.
      A job's slack is how long it alone could be delayed without delaying the end of pack.

      Write TOML with a top-level integer `finish` (the earliest end of pack) and an array of tables `job`, in the
      order above. Each has only `name`, and the integers `start` and `end` (both earliest) and `slack`.
    grader:
      type: structured
      format: toml
      checkpoints: true
      answer: |
        {
          "finish": 9,
          "job": [
            {
              "name": "cut",
              "start": 0,
              "end": 3,
              "slack": 0
            },
            {
              "name": "dye",
              "start": 0,
              "end": 4,
              "slack": 1
            },
            {
              "name": "sew",
              "start": 3,
              "end": 8,
              "slack": 0
            },
            {
              "name": "print",
              "start": 4,
              "end": 6,
              "slack": 2
            },
            {
              "name": "line",
              "start": 4,
              "end": 7,
              "slack": 1
            },
            {
              "name": "pack",
              "start": 8,
              "end": 9,
              "slack": 0
            }
          ]
        }
    reference: |
      ```toml
      finish = 9

      [[job]]
      name = "cut"
      start = 0
      end = 3
      slack = 0

      [[job]]
      name = "dye"
      start = 0
      end = 4
      slack = 1

      [[job]]
      name = "sew"
      start = 3
      end = 8
      slack = 0

      [[job]]
      name = "print"
      start = 4
      end = 6
      slack = 2

      [[job]]
      name = "line"
      start = 4
      end = 7
      slack = 1

      [[job]]
      name = "pack"
      start = 8
      end = 9
      slack = 0
      ```
    also_right:
      - |
        finish = 9

        [[job]]
        name = "cut"
        start = 0
        end = 3
        slack = 0

        [[job]]
        name = "dye"
        start = 0
        end = 4
        slack = 1

        [[job]]
        name = "sew"
        start = 3
        end = 8
        slack = 0

        [[job]]
        name = "print"
        start = 4
        end = 6
        slack = 2

        [[job]]
        name = "line"
        start = 4
        end = 7
        slack = 1

        [[job]]
        name = "pack"
        start = 8
        end = 9
        slack = 0
    wrong:
      - |
        ```toml
        finish = 9

        [[job]]
        name = "cut"
        start = 0
        end = 3
        slack = 0

        [[job]]
        name = "dye"
        start = 0
        end = 4
        slack = 1

        [[job]]
        name = "sew"
        start = 3
        end = 8
        slack = 0

        [[job]]
        name = "print"
        start = 4
        end = 6
        slack = 1

        [[job]]
        name = "line"
        start = 4
        end = 7
        slack = 1

        [[job]]
        name = "pack"
        start = 8
        end = 9
        slack = 0
        ```
