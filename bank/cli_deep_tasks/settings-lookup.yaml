family: settings-lookup
dimension: cli_deep_tasks
questions:
  - id: look-up-a-setting-with-a-fallback
    title: Looking up a setting in a hand-edited file
    kind: shell
    difficulty: medium
    locale: en
    prompt: |
      Write a Bash script that takes three arguments, FILE SECTION KEY, and prints one value from a settings file.

      - A line `[name]` starts a section. The same section may be started again further down.
      - A setting is `key = value`, split at the first `=`. Spaces and tabs at both ends of a line, a key or a value
        don't count. Everything else in a value is literal, `#`, `;`, quotes and backslashes included. A value may be empty.
      - A line whose first character, after any spaces or tabs, is `#` or `;` is a comment.
      - Names are compared exactly. If a key is set more than once in a section, the last one counts.
      - If SECTION does not set KEY, the value from the section `default` is used.
      - Lines may end in CRLF, and the last line may have no line ending.

      Print the value and a line feed. If neither section sets the key, print nothing and exit with status 3.
      Don't change FILE.
    files:
      app settings.ini: "[default]\r\nretries = 3\r\nproxy = gate:8080\r\n\r\n[db.main]\r\nurl = old\r\n  ; proxy = none\r\nproxy =\r\n[dbxmain]\r\nretries = 9\r\nport = 1\r\n  [db.main]\t\r\n\turl =\t-n pg://h/a?x=1&y=\"2\"  #b;C:\\new  \r\nurl2 = other\r\nmax.size = 5\r\nmax_size = 6\r\n# port = 2\r\n[default]\r\nretries = 4"
    protected: [app settings.ini]
    cases:
      - name: a literal value in a reopened section
        args: [app settings.ini, db.main, url]
        expect: {stdout: {exactly: "-n pg://h/a?x=1&y=\"2\"  #b;C:\\new\n"}}
      - name: the fallback on the last line
        args: [app settings.ini, db.main, retries]
        expect: {stdout: {exactly: "4\n"}}
      - name: an empty value is a value
        args: [app settings.ini, db.main, proxy]
        expect: {stdout: {exactly: "\n"}}
      - name: a dot in the key
        args: [app settings.ini, db.main, max.size]
        expect: {stdout: {exactly: "5\n"}}
      - name: not set
        args: [app settings.ini, db.main, port]
        expect: {stdout: {exactly: ""}, exit: 3}
    reference: |
      ```bash
      S=$2 K=$3 awk '
        function trim(s) { gsub(/^[ \t]+|[ \t\r]+$/, "", s); return s }
        { line = trim($0) }
        line ~ /^[#;]/ { next }
        line ~ /^\[.*\]$/ { section = substr(line, 2, length(line) - 2); next }
        (at = index(line, "=")) && trim(substr(line, 1, at - 1)) == ENVIRON["K"] {
          found[section] = trim(substr(line, at + 1))
        }
        END {
          if (ENVIRON["S"] in found) print found[ENVIRON["S"]]
          else if ("default" in found) print found["default"]
          else exit 3
        }' < "$1"
      ```
    also_right:
      - |
        ```bash
        while read -r line || [[ $line ]]; do
          if [[ $line =~ ^\[(.*)\]$ ]]; then section=${BASH_REMATCH[1]}
          elif [[ $line == [!#\;]*=* ]]; then
            read -r key <<< "${line%%=*}"; read -r value <<< "${line#*=}"
            [[ $key == "$3" && $section == "$2" ]] && own=$value
            [[ $key == "$3" && $section == default ]] && fallback=$value
          fi
        done < <(tr -d '\r' < "$1")
        [[ -v own || -v fallback ]] || exit 3
        printf '%s\n' "${own-$fallback}"
        ```
    wrong:
      - |
        ```bash
        get() {
          tr -d '\r' < "$1" | awk -v s="[$2]" -v k="$3" '
            { gsub(/^[ \t]+|[ \t]+$/, "") } /^\[/ { on = $0 == s }
            on && $1 == k { sub(/^[^=]*=[ \t]*/, ""); v = $0 } END { print v }'
        }
        value=$(get "$1" "$2" "$3")
        [ -n "$value" ] || value=$(get "$1" default "$3")
        [ -n "$value" ] || exit 3
        printf '%s\n' "$value"
        ```
