family: check-results-summary
dimension: program
questions:
  - id: check-results-summary
    title: Summing up a file of check results
    kind: code
    difficulty: easy
    locale: en
    language: bash
    prompt: |
      `bash summary.sh FILE` reads lines of the form `STATUS name`, where the name may hold spaces. Empty lines and lines that begin with `#` are ignored, and the last line may lack its newline.

      It prints `failed: name` for each `FAIL` line, in order, and then `P passed, F failed`, counting the `PASS` and `FAIL` lines. Other statuses are ignored. It exits with 1 if anything failed, and otherwise 0.
      If the file can't be read, it prints nothing on standard output and exits with 2.
    files:
      summary.sh: |
        #!/bin/bash
        file=$1
        passed=0
        failed=0

        if [[ ! -r $file ]]; then
            echo "cannot read $file" >&2
            exit 2
        fi

        grep -v '^#' -- "$file" | while read -r status name; do
            case $status in
                PASS)
                    passed=$((passed + 1))
                    ;;
                FAIL)
                    failed=$((failed + 1))
                    printf 'failed: %s\n' "$name"
                    ;;
            esac
        done

        echo "$passed passed, $failed failed"
        if ((failed > 0)); then
            exit 1
        fi
    tests:
      - name: all pass
        setup: |
          printf 'PASS a\nPASS b\n' > r
        call: bash summary.sh r; echo $?
        expect: "2 passed, 0 failed\n0"
      - name: failures
        setup: |
          printf 'FAIL disk space\nPASS b\nFAIL c\n' > r
        call: bash summary.sh r; echo $?
        expect: "failed: disk space\nfailed: c\n1 passed, 2 failed\n1"
      - name: ignored lines
        setup: |
          printf '# FAIL a\n\nSKIP b\nPASS c\n' > 'my run'
        call: bash summary.sh 'my run'
        expect: "1 passed, 0 failed"
      - name: no closing newline
        setup: |
          printf 'PASS a\nFAIL b' > r
        call: bash summary.sh r
        expect: "failed: b\n1 passed, 1 failed"
      - name: an empty file
        setup: |
          touch r
        call: bash summary.sh r; echo $?
        expect: "0 passed, 0 failed\n0"
      - name: no file
        call: bash summary.sh r; echo $?
        expect: "2"
    reference:
      - old: 'grep -v ''^#'' -- "$file" | while read -r status name; do'
        new: "while read -r status name; do"
      - old: "done"
        new: 'done < <(grep -v ''^#'' -- "$file")'
    also_right:
      - - old: |2-

            grep -v '^#' -- "$file" | while read -r status name; do
          new: |2-

            shopt -s lastpipe
            grep -v '^#' -- "$file" | while read -r status name; do
    wrong:
      - - old: 'grep -v ''^#'' -- "$file" | while read -r status name; do'
          new: "while read -r status name; do"
        - old: "done"
          new: 'done < "$file"'
