family: cron-across-midnight
dimension: tool_cli_workflow
questions:
  - id: cron-line-for-another-time-zone
    title: A cron schedule for an office in another time zone
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      A server's cron runs in UTC. A report must start at 06:45 every Monday and every Tuesday, and at no other time, by
      the clock of an office that is at UTC+8 all year.

      Write the five time fields of the crontab line, with no command. Use only digits, `*`, commas and hyphens. Write `*` for
      the day of the month and for the month. Sunday may be 0 or 7. List no day twice, and use a hyphen only for a range that
      runs from a lower number to a higher one.

      Reply with that one line only, with no explanation. A code fence round it is allowed.
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:45[ \t]+22[ \t]+\*[ \t]+\*[ \t]+(?:0?[07],0?1|0?1,0?[07]|0?0-0?1))[\s`]*'
      full_match: true
      example: &example |-
        45 22 * * 0,1
    reference: *example
    also_right:
      - |
        45 22 * * 1,7
      - |
        ```
        45 22 * * 0-1
        ```
    wrong:
      - |
        45 22 * * 1,2
      - |
        45 14 * * 1-2
      - |
        45 22 * * 1-7
