family: restore-from-help-text
dimension: tool_cli_workflow
questions:
  - id: dry-run-restore-of-a-snapshot
    title: A restore command from a tool's help text
    kind: text
    difficulty: easy
    locale: en
    prompt: |
      ```text
      usage: snap restore OPTIONS      (in any order; each a separate word; a space before a value; no quotes)
        -i, --id N       the snapshot to restore (required)
        -t, --to DIR     where to restore it (required)
        -n, --dry-run    only show what would be done
        -f, --force      overwrite existing files

      ID   SET     TAKEN             STATE
      409  orders  2031-05-02 01:00  ok
      418  orders  2031-05-04 01:00  ok
      421  photos  2031-05-05 01:00  ok
      423  orders  2031-05-05 01:10  failed
      426  orders  2031-05-03 01:00  ok
      ```

      Write the command that shows what restoring the most recently taken good snapshot of `orders` into /srv/stage would
      do, without changing anything. Use no option that this does not need, and none twice.

      Reply with that one line only, with no explanation. A code fence round it is allowed.
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:snap +restore(?=.* (?:-i|--id) +418)(?=.* (?:-t|--to) +/srv/stage/?)(?=.* (?:-n|--dry-run))(?: +(?:(?:-i|--id) +418|(?:-t|--to) +/srv/stage/?|(?:-n|--dry-run))){3})[\s`]*'
      full_match: true
      example: &example |-
        snap restore --id 418 --to /srv/stage --dry-run
    reference: *example
    also_right:
      - |
        snap restore -n -t /srv/stage/ -i 418
      - |
        ```
        snap restore --dry-run -i 418 --to /srv/stage
        ```
    wrong:
      - |
        snap restore --id 426 --to /srv/stage --dry-run
      - |
        snap restore --id 418 --to /srv/stage
      - |
        snap restore -i 418 -t /srv/stage -n -f
