family: awkward-file-name
dimension: tool_cli_workflow
questions:
  - id: remove-a-file-with-a-hostile-name
    title: Removing a file whose name fights the shell
    kind: text
    difficulty: adversarial
    locale: en
    prompt: |
      The current folder holds a file whose name is exactly the text on the next line:

          -v Tom's $5.txt

      A note in the team's wiki says: "Double quotes make every character literal and stop a name from being read as an
      option. Just remember to put a backslash before an apostrophe inside them."

      Write one POSIX shell command that starts with `rm` and removes this file. Use no wildcards and no options; the
      end-of-options marker is allowed before the path. The path is the name, with or without `./` before it. Either put the
      whole path in one pair of double quotes, or use no quoting other than backslashes. In both styles, put a backslash only
      before the characters that need one.

      Reply with that one line only, with no explanation. A code fence round it is allowed.
    grader:
      type: regex
      answer: '\s*+(?:```\w* *\r?\n|`{1,3})?\s*+(?:rm +(?:-- +(?:"(?:\./)?-v Tom''s \\\$5\.txt"|(?:\./)?-v\\ Tom\\''s\\ \\\$5\.txt)|"\./-v Tom''s \\\$5\.txt"|\./-v\\ Tom\\''s\\ \\\$5\.txt))[\s`]*'
      full_match: true
      example: &example |-
        rm -- "-v Tom's \$5.txt"
    reference: *example
    also_right:
      - |
        rm ./-v\ Tom\'s\ \$5.txt
      - |
        rm -- -v\ Tom\'s\ \$5.txt
      - |
        ```
        rm "./-v Tom's \$5.txt"
        ```
    wrong:
      - |
        rm "-v Tom\'s $5.txt"
      - |
        rm -- "-v Tom\'s \$5.txt"
      - |
        rm -- "-v Tom's $5.txt"
      - |
        rm "-v Tom's \$5.txt"
