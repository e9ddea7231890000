family: duplicate-scans
dimension: cli_deep_tasks
questions:
  - id: keep-the-oldest-of-identical-scans
    title: Removing identical scans and keeping the oldest
    kind: shell
    difficulty: medium
    locale: en
    prompt: |
      Write a Bash script that removes duplicates under `scans/`, at any depth. Of regular files with identical bytes,
      keep the one with the oldest modification time; on a tie, the one whose path comes first in byte order.

      Empty files and symbolic links are never removed, and don't count as copies. Don't follow links or remove folders.
      Names may hold any character, including backslashes and line feeds. Print only the number of files removed.
    cases:
      - name: ages and ties
        files:
          scans/a.pdf: {text: one, mtime: 2024-05-01 10:00:00}
          scans/z/old copy.pdf: {text: one, mtime: 2023-05-01 10:00:00}
          scans/b.pdf: {text: two, mtime: 2024-05-01 10:00:00}
          scans/C.pdf: {text: two, mtime: 2024-05-01 10:00:00}
        expect: {stdout: "2", nothing_else: true, files: {scans/a.pdf: {type: absent}, scans/b.pdf: {type: absent}}}
      - name: odd names
        setup: |
          mkdir scans; cd scans
          for name in 'a\b' $'two\nlines' ' -x' keep; do echo same > "$name"; done
          touch -d 2001-01-01 keep
        expect:
          stdout: "3"
          inspect: [{name: what is left, run: ls -A scans, stdout: keep}]
      - name: empty files and links
        files: {scans/e1: "", scans/e2: "", scans/real: data, scans/link: {link: real}}
        expect: {stdout: "0", nothing_else: true}
    reference: |
      ```bash
      declare -A seen; n=0
      while IFS= read -rd '' row; do
        path=${row#* }; sum=$(sha256sum < "$path")
        if [[ ${seen[$sum]} ]]; then rm -- "$path"; n=$((n + 1)); else seen[$sum]=1; fi
      done < <(find scans -type f ! -empty -printf '%T@ %p\0' | LC_ALL=C sort -z -k1,1n -k2)
      echo "$n"
      ```
    also_right:
      - |
        ```bash
        python3 - <<'PY'
        from pathlib import Path
        files = [p for p in Path("scans").rglob("*") if p.is_file() and not p.is_symlink() and p.stat().st_size]
        keep = {p.read_bytes(): p for p in sorted(files, key=lambda p: (p.stat().st_mtime, bytes(p)), reverse=True)}
        print(len([p.unlink() for p in files if p not in keep.values()]))
        PY
        ```
    wrong:
      - |
        ```bash
        find scans -type f ! -empty -exec sha256sum {} + | sort | awk 'seen[$1]++ { print substr($0, 67) }' |
          xargs -rd '\n' rm -v | wc -l
        ```
