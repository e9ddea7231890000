family: errexit-exceptions
dimension: tool_cli_workflow
questions:
  - id: scripts-that-outlive-set-e
    title: Which lines get past set -e
    kind: text
    difficulty: adversarial
    locale: en
    answer_line: true
    prompt: |
      A reviewer writes: "With `set -e`, any failing command ends the script at once, so a line that runs `false` can
      only get past it by way of `|| true`. I have checked this, no need to trace them."

      Each option is put in place of LINE in this script, which is then run by Bash 5 with its default options (not in
      POSIX mode):

      ```sh
      set -e
      LINE
      echo reached
      ```

      For which options does the script print `reached`?

      A. false && true
      B. true && false
      C. v=$(false)
      D. f() { local v=$(false); }; f
      E. f() { false && true; }; f
      F. v=$(false; echo x)
      G. (false; true)
      H. false | true
      I. f() { false; exit 3; }; f || true
      J. ! true

      Select every option that applies, and no other.
      End your reply with a last line of the form `ANSWER: <the letters, separated by commas>`.
    grader:
      type: choice
      answer: "A,D,F,H,J"
    reference: |
      set -e spares all but the last command of a list or pipeline, and a negated one. `local` hides the status, and a
      command substitution does not inherit the option. Inside `f || true` it is off, so `exit 3` runs.
      ANSWER: A,D,F,H,J
    wrong:
      - |
        As the reviewer says, only the line with `|| true` survives.
        ANSWER: I
