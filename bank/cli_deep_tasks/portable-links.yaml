family: portable-links
dimension: cli_deep_tasks
questions:
  - id: make-absolute-links-relative
    title: Making the links of a folder survive a move
    kind: shell
    difficulty: medium
    locale: en
    prompt: |
      I want to move the folder `site/` to another disk. Write a Bash script that rewrites each symbolic link under it
      whose target is an absolute path to something inside `site/`, or to `site/` itself. The new target is the shortest
      relative path from the link's folder to that same path (`.` for the link's own folder), with no trailing slash.

      Work on the target as written: a link to another link must still point at that link, and broken links are rewritten
      too. Absolute targets are tidy (no `.`, `..` or doubled slashes) and spell the working folder as `$PWD` does. Leave
      all other links as they are, and don't descend through links. Names may hold spaces.
    files: {site/v 2/index.html: hi, site/docs/a.txt: a, site-old/x: x}
    cases:
      - name: a folder, and a link to a link
        setup: ln -s "$PWD/site/v 2" site/current; ln -s "$PWD/site/current" site/docs/live
        expect: {nothing_else: true, files: {site/current: {link: v 2}, site/docs/live: {link: ../current}}}
      - name: a broken link and the root
        setup: ln -s "$PWD/site/docs/no/such" site/docs/b; ln -s "$PWD/site" "site/v 2/home"
        expect: {nothing_else: true, files: {site/docs/b: {link: no/such}, site/v 2/home: {link: ..}}}
      - name: links to leave
        setup: ln -s "$PWD/site-old/x" site/x; ln -s ./docs/../docs/a.txt site/y
        expect: {nothing_else: true}
    reference: |
      ```bash
      find "$PWD/site" -type l -print0 | while IFS= read -rd '' link; do
        target=$(readlink "$link")
        if [[ $target/ == "$PWD/site/"* ]]; then ln -sfn -- "$(realpath -ms --relative-to="${link%/*}" "$target")" "$link"; fi
      done
      ```
    also_right:
      - |
        ```bash
        python3 - <<'PY'
        import os, pathlib
        root = pathlib.Path.cwd() / "site"
        for p in list(root.rglob("*")):
            if p.is_symlink() and (t := p.readlink()).is_relative_to(root):
                p.unlink(); p.symlink_to(os.path.relpath(t, p.parent))
        PY
        ```
    wrong:
      - |
        ```bash
        find site -type l -lname "$PWD/site*" | while read -r link; do ln -sfnr "$(readlink "$link")" "$link"; done
        ```
