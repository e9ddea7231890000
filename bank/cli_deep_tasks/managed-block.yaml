family: managed-block
dimension: cli_deep_tasks
questions:
  - id: replace-a-marked-block-in-place
    title: Keeping one managed block in a hand-edited file
    kind: shell
    difficulty: medium
    locale: en
    prompt: |
      Write a Bash script that puts the lines it reads from standard input into the file named by its first argument,
      between a line `# BEGIN fleet` and a line `# END fleet`. Only whole lines with exactly that text are markers.
      The input is empty or ends with a line feed, holds no markers, and is copied literally.

      - If the file has one of each marker, in that order, replace what lies between them.
      - If it has neither, append the markers with the lines between, each ending in a line feed. First finish the
        file's last line if it lacks a line feed.
      - With any other arrangement of markers, change nothing and exit with status 2.

      Every other byte stays. The file exists, and keeps its mode; if it is a symbolic link, it stays one, and its target
      is edited. Leave nothing else behind.
    cases:
      - name: through a link
        args: [hosts]
        stdin: "a\\tb & c/d\n\n"
        files:
          hosts: {link: real}
          real: {text: "# BEGIN fleet-old\nx\n# BEGIN fleet\nold\n# END fleet\ntail", mode: "640"}
        expect:
          nothing_else: true
          files: {real: {exactly: "# BEGIN fleet-old\nx\n# BEGIN fleet\na\\tb & c/d\n\n# END fleet\ntail", mode: "640"}}
      - name: appending an empty block
        args: [my hosts]
        files: {my hosts: "see # END fleet"}
        expect: {nothing_else: true, files: {my hosts: {exactly: "see # END fleet\n# BEGIN fleet\n# END fleet\n"}}}
      - name: markers the wrong way round
        args: [hosts]
        stdin: "n\n"
        files: {hosts: "# END fleet\nmine\n# BEGIN fleet\nmine too\n"}
        expect: {exit: 2, nothing_else: true}
    reference: |
      ```bash
      f=$1; t=$(mktemp)
      mapfile -t m < <(grep -nxE '# (BEGIN|END) fleet' "$f")
      if [[ ${#m[@]} == 0 ]]; then
        { awk 1 < "$f"; echo '# BEGIN fleet'; cat; echo '# END fleet'; } > "$t"
      elif [[ ${#m[@]} == 2 && ${m[*]} == *BEGIN*END* ]]; then
        { head -n "${m[0]%:*}" "$f"; cat; tail -n "+${m[1]%:*}" "$f"; } > "$t"
      else exit 2; fi
      cat "$t" > "$f"
      ```
    also_right:
      - |
        ```bash
        python3 -c '
        import re, sys
        text, new = open(sys.argv[1], newline="").read(), sys.stdin.read()
        m = list(re.finditer("(?m)^# (BEGIN|END) fleet$", text))
        if not m: text += "\n" * (text[-1:] not in "\n") + f"# BEGIN fleet\n{new}# END fleet\n"
        elif [x[1] for x in m] == ["BEGIN", "END"]: text = text[:m[0].end() + 1] + new + text[m[1].start():]
        else: sys.exit(2)
        open(sys.argv[1], "w").write(text)' "$1"
        ```
    wrong:
      - |
        ```bash
        sed -i '/^# BEGIN fleet$/,/^# END fleet$/d' "$1"
        { echo '# BEGIN fleet'; cat; echo '# END fleet'; } >> "$1"
        ```
