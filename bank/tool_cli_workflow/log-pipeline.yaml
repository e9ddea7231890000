family: log-pipeline
dimension: tool_cli_workflow
questions:
  - id: pipeline-over-request-log
    title: What a log pipeline prints
    kind: text
    difficulty: medium
    locale: en
    answer_line: true
    prompt: |
      The file `req.log` holds exactly these lines, with single spaces between the fields:

      ```text
      ana GET 200 512
      bo POST 500 90
      cy GET 200 1500
      ana GET 404 75
      dee GET 200 88
      bo GET 200 640
      eli PUT 201 500
      cy GET 503 20
      dee POST 200 9
      bo GET 200 71
      ana POST 201 3000
      fay GET 200 2500
      eli GET 200 64
      fay GET 304 700
      ```

      This command is run in a POSIX shell, with `LC_ALL=C` exported:

      ```sh
      grep -v ' 50' req.log | sort -k4,4 | tail -n 8 | cut -d' ' -f1 | uniq | head -n 6 | paste -sd- -
      ```

      It prints one line. What is that line?

      End your reply with a last line of the form `ANSWER: <the line, exactly as printed>`.
    grader:
      type: exact
      answer: "ana-eli-bo-fay-bo-ana"
    reference: |
      grep removes the lines with status 500 and 503, and also eli's line of size 500. The sort is textual:
      1500, 2500, 3000, 512, 64, 640, 700, 71, 75, 88, 9. The last eight belong to ana, eli, bo, fay, bo, ana,
      dee and dee. uniq merges only the neighbouring pair, and head keeps the first six.
      ANSWER: ana-eli-bo-fay-bo-ana
    wrong:
      - |
        By size, the last eight are 75, 88, 512, 640, 700, 1500, 2500 and 3000.
        ANSWER: ana-dee-ana-bo-fay-cy
