family: net-running-duration
dimension: tool_cli_workflow
questions:
  - id: iso-duration-of-a-paused-job
    title: The running time of a job as an ISO 8601 duration
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A migration job was watched from three offices, each logging in its own local time:

      started | 2031-03-08T21:50:00+09:00
      paused | 2031-03-08T23:45:00Z
      resumed | 2031-03-09T06:10:00+05:45
      finished | 2031-03-09T13:25:00-03:30

      The billing API wants the time that the job really ran, without the pause, as an ISO 8601 duration. It accepts whole
      numbers in any one of these four shapes, where a day is 24 hours: `PnDTnHnM` (hours below 24, minutes below 60),
      `PTnHnM` (minutes below 60), `PTnM` or `PTnS`. Write the duration.

      Reply with that one line only, with no explanation. A code fence round it is allowed.
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:P0?1DT0?3H25M|PT27H25M|PT1645M|PT98700S)[\s`]*'
      full_match: true
      example: &example |-
        PT27H25M
    reference: *example
    also_right:
      - |
        P1DT3H25M
      - |
        PT98700S
      - |
        ```
        PT1645M
        ```
    wrong:
      - |
        PT28H5M
      - |
        PT9H10M
      - |
        P1D3H25M
