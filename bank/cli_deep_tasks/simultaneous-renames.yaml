family: simultaneous-renames
dimension: cli_deep_tasks
questions:
  - id: rename-files-all-at-once
    title: Renames that form chains and cycles, all or nothing
    kind: shell
    difficulty: hard
    locale: en
    prompt: |
      Write a Bash script that reads lines `OLD<tab>NEW` from standard input and renames entries of the folder `tracks/`.
      Names hold no slash, tab or line feed, but anything else. The last line may lack its line feed.

      The renames happen as if all at once, so swaps, cycles and chains must work. A line may rename an entry to itself.
      An entry is a file, a folder or a symbolic link, even a broken one; links are renamed, never followed.

      Change nothing and exit with status 3 if an OLD doesn't exist, if an OLD or a NEW appears twice in its column, or if
      a NEW is an existing entry that is not an OLD. Leave no temporary files in the working folder.
    files: {tracks/a: A, tracks/-b c: B, tracks/d/inner: D, tracks/gone: {link: nowhere}}
    cases:
      - name: a cycle through a folder, and a broken link
        stdin: "a\td\nd\t-b c\n-b c\ta\ngone\t x\\y"
        expect:
          inspect:
            - name: the entries
              run: cd tracks; cat a d './-b c/inner'; readlink ' x\y'; ls -A | wc -l; ls -A ..
              stdout: "BADnowhere\n4\ntracks"
      - {name: onto a broken link, stdin: "d\te\na\tgone\n", expect: {exit: 3, nothing_else: true}}
      - {name: onto an entry that stays, stdin: "a\ta\nd\ta\n", expect: {exit: 3, nothing_else: true}}
      - {name: a source made by an earlier line, stdin: "a\tn\nn\tm\n", expect: {exit: 3, nothing_else: true}}
    reference: |
      ```bash
      cd tracks; declare -A to taken
      there() { [[ -e $1 || -L $1 ]]; }
      while IFS=$'\t' read -r old new || [[ $old ]]; do
        there "$old" && [[ ! ${to[$old]} && ! ${taken[$new]} ]] || exit 3
        to[$old]=$new; taken[$new]=1
      done
      for new in "${!taken[@]}"; do if there "$new" && [[ ! ${to[$new]} ]]; then exit 3; fi; done
      stage=$(mktemp -d -p .)
      for old in "${!to[@]}"; do mv -T -- "$old" "$stage/${to[$old]}"; done
      for new in "${!taken[@]}"; do mv -T -- "$stage/$new" "$new"; done
      rmdir "$stage"
      ```
    also_right:
      - |
        ```bash
        cd tracks && python3 -c '
        import os, sys, uuid
        rows = [(*line.rstrip("\n").split("\t"), uuid.uuid4().hex) for line in sys.stdin]
        old, new, have = {r[0] for r in rows}, {r[1] for r in rows}, set(os.listdir())
        if min(len(old), len(new)) < len(rows) or old - have or new & (have - old):
            sys.exit(3)
        for a, _, t in rows: os.rename(a, t)
        for _, b, t in rows: os.rename(t, b)'
        ```
    wrong:
      - |
        ```bash
        cd tracks
        while IFS=$'\t' read -r old new || [[ $old ]]; do
          [[ -e $old ]] || exit 3
          mv -- "$old" "$new.tmp"
        done
        for f in *.tmp; do mv -- "$f" "${f%.tmp}"; done
        ```
