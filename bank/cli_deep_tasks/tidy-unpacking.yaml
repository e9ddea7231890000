family: tidy-unpacking
dimension: cli_deep_tasks
questions:
  - id: unpack-into-exactly-one-folder
    title: Unpacking any archive into exactly one new folder
    kind: shell
    difficulty: hard
    locale: en
    prompt: |
      Write a Bash script that unpacks the archive named by its first argument, a file in the working folder. It is a zip,
      or a tar that is plain or compressed with gzip or xz. Go by the content: the name may lie.

      The result is one new folder in the working folder, named as the archive up to its first dot. If anything has that
      name already, add `-2`, or else `-3`, and so on. If the archive's top level is exactly one entry (hidden ones count)
      and that is a real folder, the new folder holds that folder's contents; strip only this one level. Otherwise it
      holds the top level as it is. Member paths may begin with `./`, which is not a level.

      If the archive is damaged or cut short, exit with status 5 and change nothing. Keep the archive, and leave nothing
      else behind.
    cases:
      - name: one wrapper, and taken names
        args: [my kit.v2.zip]
        files: {my kit: taken, my kit-2: {link: nowhere}}
        setup: mkdir -p s/w/in; echo a > s/w/in/.a; tar -C s -cJf 'my kit.v2.zip' .; rm -r s
        expect: {nothing_else: true, files: {my kit-3/in/.a: a}}
      - name: a hidden file beside the folder
        args: [p.tar.gz]
        setup: mkdir w; echo a > w/a; echo h > .h; zip -qrm p.tar.gz w .h
        expect: {nothing_else: true, files: {p/w/a: a, p/.h: h}}
      - name: a single file
        args: [one.tar]
        setup: echo a > a; tar -cf one.tar a; rm a
        expect: {nothing_else: true, files: {one/a: a}}
      - name: cut short
        args: [cut.tgz]
        setup: echo a > a; seq 20000 > b; tar -czf cut.tgz a b; rm a b; truncate -s 20000 cut.tgz
        expect: {exit: 5, nothing_else: true}
    reference: |
      ```bash
      shopt -s dotglob nullglob
      t=$(mktemp -d)
      if cmp -sn 4 "./$1" <(printf 'PK\3\4'); then unzip -q "./$1" -d "$t"; else tar -xf "./$1" -C "$t"; fi || exit 5
      top=("$t"/*)
      if [[ ${#top[@]} == 1 && -d $top && ! -L $top ]]; then t=$top; fi
      name=${1%%.*}; n=1
      while [[ -e $name || -L $name ]]; do name=${1%%.*}-$((++n)); done
      mv -T -- "$t" "$name"
      ```
    also_right:
      - |
        ```bash
        python3 - "$1" <<'PY'
        import os, pathlib, shutil, sys, tarfile, tempfile
        src, t = sys.argv[1], pathlib.Path(tempfile.mkdtemp())
        try:
            shutil.unpack_archive(src, t, "tar" if tarfile.is_tarfile(src) else "zip")
        except Exception:
            sys.exit(5)
        top, stem = list(t.iterdir()), src.split(".")[0]
        name = next(x for x in [stem, *(f"{stem}-{n}" for n in range(2, 999))] if not os.path.lexists(x))
        shutil.move(top[0] if len(top) == 1 and top[0].is_dir() and not top[0].is_symlink() else t, name)
        PY
        ```
    wrong:
      - |
        ```bash
        name=${1%%.*}; n=1
        while [[ -e $name ]]; do name=${1%%.*}-$((++n)); done
        mkdir "$name"
        tar -xf "$1" -C "$name" --strip-components=1 || unzip -q "$1" -d "$name" || exit 5
        ```
