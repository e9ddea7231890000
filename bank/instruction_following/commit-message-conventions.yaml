family: commit-message-conventions
dimension: instruction_following
questions:
  - id: commit-message-conventions
    title: A commit message under layered conventions
    kind: text
    difficulty: medium
    locale: en
    prompt: |
      Write the commit message for this change. Reply with the message alone, without a code fence.

      The change: in `billing/`, 3 files and 40 lines, repairs the rounding of refunds (ticket 212, now fully solved). In
      `export/`, 2 files and 95 lines, renames the option `--raw` to `--plain`, and the old name stops working (ticket 87,
      only partly solved). In `docs/`, 5 files and 130 lines, updates the guide. Mina approved it; Joss only commented.

      The handbook says:
      - The subject is `type(scope): summary`, at most 50 characters with spaces, in lower case, with no final full stop.
      - The type is fix if anything is repaired, and otherwise feat. The scope is the folder with the most changed files.
      - After a blank line come exactly two bullets, one for each folder of code in alphabetical order, of at most 12 words
        each. They name what was repaired, and both names of anything renamed.
      - After another blank line come the trailers, one to a line: `Closes: #N` for each solved ticket, `Refs: #N` for
        each other ticket, and `Reviewed-by: Name` for each approval.

      This repository's own rules, which outrank the handbook:
      - `docs` is never the scope, and changed lines decide the scope, not files.
      - If something that used to work stops working, put `!` just before the subject's colon.
      - Trailers stand in reverse alphabetical order.
    grader:
      type: instructions
      constraints:
        - {type: starts_with, terms: 'fix(export)!:', case_sensitive: true, id: content}
        - {type: pattern, pattern: '!: \S.*\w', label: A summary follows, within: line 1, needs: [content]}
        - {type: count, unit: characters_with_spaces, max: 50, within: line 1}
        - {type: case, case: lower, within: line 1, needs: [content]}
        - {type: pattern, pattern: \.\s*$, label: No full stop, absent: true, within: line 1}
        - {type: count, unit: paragraphs, exactly: 3, needs: [content]}
        - {type: count, unit: bullets, exactly: 2, within: paragraph 2, needs: [content]}
        - {type: count, unit: lines, exactly: 6, needs: [content]}
        - {type: includes_any, terms: [refund, refunds], within: bullet 1}
        - {type: includes, terms: [--raw, --plain], within: bullet 2}
        - {type: count, unit: words, max: 12, within: each bullet}
        - {type: equals, terms: 'Reviewed-by: Mina', within: line 4}
        - {type: equals, terms: 'Refs: #87', within: line 5}
        - {type: equals, terms: 'Closes: #212', within: line 6}
    reference: |
      fix(export)!: rename option, repair refunds

      - Repair the rounding of refunds
      - Rename --raw to --plain

      Reviewed-by: Mina
      Refs: #87
      Closes: #212
    also_right:
      - |
        fix(export)!: rename --raw to --plain

        * billing: fix refund rounding
        * export: rename `--raw` to `--plain`

        Reviewed-by: Mina
        Refs: #87
        Closes: #212
    wrong:
      - |
        fix(billing)!: rename option, repair refunds

        - Repair the rounding of refunds
        - Rename --raw to --plain

        Reviewed-by: Mina
        Refs: #87
        Closes: #212
      - |
        fix(export)!: rename option, repair refunds

        - Repair the rounding of refunds
        - Rename --raw to --plain

        Refs: #87
        Reviewed-by: Mina
        Closes: #212
