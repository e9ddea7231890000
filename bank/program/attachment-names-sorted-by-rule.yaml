family: attachment-names-sorted-by-rule
dimension: program
questions:
  - id: attachment-names-sorted-by-rule
    title: Choosing a folder for each attachment
    kind: code
    difficulty: medium
    locale: en
    language: bash
    no_bug: true
    prompt: |
      `bash route.sh RULES NAME...` prints `folder: name` for each name, in order.

      - Each line of the file `RULES` is a folder (lower-case letters), one space, and a pattern, which runs to the end of the line. A pattern holds letters, digits, dots, inner spaces and the wildcards `*` and `?`. Empty lines and lines that begin with `#` are ignored. The last line may lack its newline.
      - The first pattern that matches the whole name, with case mattering, gives the folder. With no match it is `inbox`.
      - Names are any non-empty printable text, and are printed unchanged. The files in the current folder make no difference.

      A colleague is uneasy about the unquoted variables, since names hold spaces and asterisks.
    files:
      route.sh: |
        #!/bin/bash
        rules=$1
        shift

        folders=()
        patterns=()
        while read -r folder pattern || [[ -n $folder ]]; do
            case $folder in
                '' | \#*) continue ;;
            esac
            folders+=("$folder")
            patterns+=("$pattern")
        done < "$rules"

        for name; do
            target=inbox
            for i in "${!patterns[@]}"; do
                if [[ $name == ${patterns[i]} ]]; then
                    target=${folders[i]}
                    break
                fi
            done
            line=$target:\ $name
            printf '%s\n' "$line"
        done
    prelude: |
      printf '# rules\n\nscans scan ??.pdf\ndocs *.pdf\nshell *.sh' > rules
    tests:
      - name: the first match wins
        call: bash route.sh rules 'scan 01.pdf' 'scan 1.pdf'
        expect: "scans: scan 01.pdf\ndocs: scan 1.pdf"
      - name: whole names and case
        call: bash route.sh rules a.pdf.bak A.PDF
        expect: "inbox: a.pdf.bak\ninbox: A.PDF"
      - name: the last rule
        call: bash route.sh rules other.sh
        expect: "shell: other.sh"
      - name: odd names
        call: bash route.sh rules '*' 'a  b\n.pdf' -n
        expect: "inbox: *\ndocs: a  b\\n.pdf\ninbox: -n"
      - name: files nearby
        setup: |
          touch x.pdf y.pdf
        call: bash route.sh rules z.pdf '*.pdf'
        expect: "docs: z.pdf\ndocs: *.pdf"
      - name: no rules
        setup: |
          touch none
        call: bash route.sh none a.pdf
        expect: "inbox: a.pdf"
    also_right:
      - - old: "if [[ $name == ${patterns[i]} ]]; then"
          new: 'if [[ "$name" = ${patterns[$i]} ]]; then'
    wrong:
      - - old: "if [[ $name == ${patterns[i]} ]]; then"
          new: 'if [[ "$name" == "${patterns[i]}" ]]; then'
