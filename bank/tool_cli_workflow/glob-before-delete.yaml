family: glob-before-delete
dimension: tool_cli_workflow
questions:
  - id: files-that-a-glob-removes
    title: Which files a glob removes
    kind: text
    difficulty: easy
    locale: en
    answer_line: true
    prompt: |
      A folder on a case-sensitive file system holds exactly the nine files listed as options. In a POSIX shell with
      LC_ALL=C, you run this command in it:

      ```sh
      rm report-[0-9]?.*
      ```

      Which files are removed?

      A. report-7.csv
      B. report-07.csv
      C. report-123.csv
      D. report-a7.csv
      E. report-7a.txt
      F. report-42.tar.gz
      G. Report-12.csv
      H. report-55
      I. report-3_.log

      Select every option that applies, and no other.
      End your reply with a last line of the form `ANSWER: <the letters, separated by commas>`.
    grader:
      type: choice
      answer: "B,E,F,I"
    reference: |
      The name needs one digit, exactly one more character of any kind, and then a dot.
      ANSWER: B,E,F,I
    wrong:
      - |
        The question mark makes the digit optional, as in a regular expression.
        ANSWER: A
      - |
        Two digits must come before the dot.
        ANSWER: B,F
