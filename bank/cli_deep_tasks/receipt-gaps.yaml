family: receipt-gaps
dimension: cli_deep_tasks
questions:
  - id: list-gaps-in-receipt-numbers
    title: Gaps in a run of zero-padded receipt numbers
    kind: shell
    difficulty: easy
    locale: en
    prompt: |
      Write a Bash script that reads receipt numbers from standard input, one a line, each `R-` and four digits.
      They come in any order and may repeat. Lines may end in CRLF, and blank lines are ignored.

      Print the numbers missing between the lowest and the highest, in rising order, one gap a line: `R-0012` for a
      single missing number, `R-0012..R-0015` for several in a row. With no gaps or no input, print nothing.
    cases:
      - name: padded and unordered
        stdin: "R-0010\nR-0007\nR-0008\nR-0008\nR-0101\nR-0098"
        expect: {stdout: "R-0009\nR-0011..R-0097\nR-0099..R-0100"}
      - name: CRLF, from zero
        stdin: "R-0003\r\n\r\nR-0000\r\nR-0004\r\n"
        expect: {stdout: R-0001..R-0002}
      - {name: no input, expect: {stdout: ""}}
    reference: |
      ```bash
      grep -oE '[0-9]{4}' | sort -u | awk '{ n = $1 + 0 }
        NR > 1 && n == p + 2 { printf "R-%04d\n", p + 1 }
        NR > 1 && n > p + 2 { printf "R-%04d..R-%04d\n", p + 1, n - 1 }
        { p = n }'
      ```
    also_right:
      - |
        ```bash
        python3 -c '
        import sys
        ns = sorted({int(word[2:]) for word in sys.stdin.read().split()})
        for a, b in zip(ns, ns[1:]):
            if b - a > 1:
                print("..".join(f"R-{n:04}" for n in sorted({a + 1, b - 1})))'
        ```
    wrong:
      - |
        ```bash
        sort -u | awk -F- '{ n = $2 + 0 } NR > 1 && n > p + 1 { printf "R-%04d..R-%04d\n", p + 1, n - 1 } { p = n }'
        ```
