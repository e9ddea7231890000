family: mixed-encodings
dimension: cli_deep_tasks
questions:
  - id: convert-mixed-notes-to-utf8
    title: 把编码混杂的文本统一成 UTF-8
    kind: shell
    difficulty: medium
    locale: zh
    prompt: |
      写一个 Bash 脚本，把 `docs/` 下（含子目录）所有名字以 `.txt` 结尾的普通文件就地转成不带 BOM 的 UTF-8，并把 CRLF 改成 LF。

      原编码按这个顺序判断：以 UTF-16 的 BOM（大端或小端）开头的是 UTF-16；整个文件是合法 UTF-8 的是 UTF-8（可能带 BOM）；
      否则是 GB18030。按判断出的编码解不开的文件一个字节也不要改，把它的路径（以 `docs/` 开头）每行一个打印到标准输出，
      继续处理其余文件，最后以退出码 1 结束。

      权限和修改时间都要保持原样，不要留下别的文件。文件名可能有空格。
    cases:
      - name: 国标编码，保留属性
        setup: |
          mkdir -p docs/sub; printf '\xd6\xd0\xce\xc4\r\nok' > 'docs/sub/a b.txt'
          chmod 640 docs/sub/*; touch -d '2020-01-02 03:04:05Z' docs/sub/*
        expect: {nothing_else: true, files: {docs/sub/a b.txt: {exactly: "中文\nok", mode: "640", mtime: 2020-01-02 03:04:05}}}
      - name: 各种 BOM 和已是 UTF-8 的文件
        setup: |
          mkdir docs; cd docs; printf '\xfe\xff\x4e\x0d\x00\r\x00\n' > be.txt; printf '\xff\xfe\x0d\x4e' > le.txt
          printf '\xef\xbb\xbf中文\r\n' > bom.txt; printf '中文\r甲乙\n' > u.txt
        expect:
          inspect:
            - name: 转换后的字节
              run: cd docs; cat be.txt le.txt bom.txt u.txt | od -An -tx1 -w99 | tr -d ' '
              stdout: e4b88d0ae4b88de4b8ade696870ae4b8ade696870de794b2e4b9990a
      - name: 解不开的文件
        setup: mkdir docs; printf 'a\r\n\xff\xff' > docs/a.txt; printf '\xd6\xd0' | tee docs/b.txt > docs/c.dat
        expect: {exit: 1, stdout: docs/a.txt, nothing_else: true, files: {docs/b.txt: 中}}
    reference: |
      ```bash
      python3 - <<'PY'
      import os, pathlib, sys
      status = 0
      for p in pathlib.Path("docs").rglob("*.txt"):
          if p.is_symlink() or not p.is_file(): continue
          data, was = p.read_bytes(), p.stat()
          for code in ["utf-16"] if data[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8-sig", "gb18030"]:
              try: text = data.decode(code)
              except UnicodeError: continue
              p.write_bytes(text.replace("\r\n", "\n").encode())
              os.utime(p, ns=(was.st_atime_ns, was.st_mtime_ns))
              break
          else:
              print(p); status = 1
      sys.exit(status)
      PY
      ```
    also_right:
      - |
        ```bash
        export LC_ALL=C; t=$(mktemp); status=0
        from() { iconv -f "$1" -t UTF-8 "$f" > "$t" 2> /dev/null; }
        while IFS= read -rd '' f; do
          case $(od -An -tx1 -N2 "$f") in ' ff fe' | ' fe ff') from UTF-16 ;; *) from UTF-8 || from GB18030 ;; esac ||
            { echo "$f"; status=1; continue; }
          when=$(stat -c %y "$f"); sed -z '1s/^\xef\xbb\xbf//; s/\r\n/\n/g' "$t" > "$f"; touch -d "$when" "$f"
        done < <(find docs -type f -name '*.txt' -print0)
        exit $status
        ```
    wrong:
      - |
        ```bash
        find docs -name '*.txt' | while read -r f; do iconv -f GB18030 -t UTF-8 "$f" | tr -d '\r' > /tmp/t && mv /tmp/t "$f"; done
        ```
