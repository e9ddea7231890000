family: next-version
dimension: cli_deep_tasks
questions:
  - id: work-out-the-next-version-from-git
    title: The next version, from tags and commit messages
    kind: shell
    difficulty: hard
    locale: en
    prompt: |
      The working folder is a Git repository. Write a Bash script that prints the version to release from `HEAD`.

      The base is the numerically highest tag of exactly the form `vN.N.N` that is on `HEAD` or any of its ancestors, or
      `v0.0.0` if there is none. Look at all commits reachable from `HEAD` but not from the base, except merge commits.
      A subject may begin with a prefix: a lower-case type, an optional `(scope)`, an optional `!`, then a colon.

      - A `!` in the prefix, or a body line that begins `BREAKING CHANGE:`, raises the major number, or only the minor
        one while the major is 0.
      - Otherwise the type `feat` raises the minor number; otherwise the type `fix` raises the patch number.

      Raise once, set the numbers to the right of it to 0, and print like `v1.4.0`. If nothing is raised, print `none`.
    setup: git init -q
    cases:
      - name: tags that don't count
        setup: |
          c() { git commit -q --allow-empty "$@"; }
          c -m 'feat!: a'; git tag v1.9.0; c -m 'feat: b'; git tag -am x v1.10.3
          git switch -qc next; c -m 'feat: c'; git tag v2.0.0; git switch -q main
          c -m 'fix(ui): stop!: now' -m 'feat: is only quoted here'; git tag v1.11.0-rc1; c -m 'feature: d'
        expect: {stdout: v1.10.4}
      - name: a breaking change on a merged branch
        setup: |
          c() { git commit -q --allow-empty "$@"; }
          c -m a; git branch side; c -m b; git tag v3.2.1
          git switch -q side; c -m 'chore: c' -m $'Why.\nBREAKING CHANGE: gone'; git switch -q main; git merge -q side -m merge
        expect: {stdout: v4.0.0}
      - name: no tag
        setup: "git commit -q --allow-empty -m 'refactor(db)!: start'"
        expect: {stdout: v0.1.0}
      - name: only a merge and a subject look important
        setup: |
          c() { git commit -q --allow-empty "$@"; }
          c -m a; git tag v1.0.0; git switch -qc side; c -m 'BREAKING CHANGE: explain the term'
          git switch -q main; git merge -q --no-ff side -m 'feat: merge'
        expect: {stdout: none}
    reference: |
      ```bash
      base=$(git tag --merged HEAD | grep -Ex 'v[0-9]+\.[0-9]+\.[0-9]+' | sort -V | tail -n 1)
      IFS=v. read -r _ a b c <<< "${base:-v0.0.0}"
      has() { git log --no-merges --format="$1" HEAD ${base:+^$base} | grep -qE "$2"; }
      if has %s '^[a-z]+(\([^)]*\))?!:' || has %b '^BREAKING CHANGE:'; then
        if ((a)); then echo "v$((a + 1)).0.0"; else echo "v0.$((b + 1)).0"; fi
      elif has %s '^feat(\([^)]*\))?:'; then echo "v$a.$((b + 1)).0"
      elif has %s '^fix(\([^)]*\))?:'; then echo "v$a.$b.$((c + 1))"
      else echo none; fi
      ```
    also_right:
      - |
        ```bash
        python3 - <<'PY'
        import re, subprocess
        git = lambda *a: subprocess.check_output(["git", *a], text=True)
        tags = {tuple(map(int, t[1:].split("."))): ["^" + t] for t in git("tag", "--merged").split() if re.fullmatch(r"v\d+\.\d+\.\d+", t)}
        v, level = max(tags, default=(0, 0, 0)), 3
        for text in git("log", "-z", "--no-merges", "--format=%B", "HEAD", *tags.get(v, [])).split("\0"):
            m = re.match(r"([a-z]+)(?:\([^)]*\))?(!?):", text) or ["", "", ""]
            level = min(level, int(v[0] == 0) if m[2] or "\nBREAKING CHANGE:" in text else {"feat": 1, "fix": 2}.get(m[1], 3))
        print("none" if level == 3 else "v%d.%d.%d" % (*v[:level], v[level] + 1, 0, 0)[:3])
        PY
        ```
    wrong:
      - |
        ```bash
        base=$(git describe --tags --abbrev=0); IFS=v. read -r _ a b c <<< "${base:-v0.0.0}"
        log=$(git log --format=%B HEAD ${base:+^$base})
        if grep -qE '!:|^BREAKING' <<< "$log"; then echo "v$((a + 1)).0.0"
        elif grep -q ^feat <<< "$log"; then echo "v$a.$((b + 1)).0"; else echo none; fi
        ```
