family: gitignore-negations
dimension: tool_cli_workflow
questions:
  - id: files-staged-despite-gitignore
    title: Which files two .gitignore files let through
    kind: text
    difficulty: hard
    locale: en
    answer_line: true
    prompt: |
      A new Git repository has no commits, no staged files and no global ignore rules. Its top-level .gitignore is:

      ```gitignore
      *.log
      !keep.log
      /build
      cache/
      !cache/index.json
      docs/*
      !docs/api/
      docs/api/*.tmp
      src/**/gen
      ```

      The file src/.gitignore is:

      ```text
      !debug.log
      /*.json
      ```

      Besides those two, the work tree holds exactly the ten regular files listed as options. You run `git add .` at
      the top level. Which of the ten are staged?

      A. build/keep.log
      B. src/build/main.c
      C. cache/index.json
      D. docs/guide/keep.log
      E. docs/api/v2/draft.tmp
      F. src/net/debug.log
      G. src/gen/table.c
      H. src/app.json
      I. docs/api/trace.log
      J. src/net/cache

      Select every option that applies, and no other.
      End your reply with a last line of the form `ANSWER: <the letters, separated by commas>`.
    grader:
      type: choice
      answer: "B,E,F,J"
    reference: |
      Nothing comes back from inside an ignored folder. A pattern with a leading or inner slash is anchored, `*` stops
      at a slash, `**` also matches no folder at all, and `cache/` does not match a regular file.
      ANSWER: B,E,F,J
    wrong:
      - |
        Every negated pattern brings its file back.
        ANSWER: A,B,C,D,E,F,J
