family: shared-folder-modes
dimension: cli_deep_tasks
questions:
  - id: repair-modes-after-a-usb-copy
    title: 修复从 U 盘拷回来的目录权限
    kind: shell
    difficulty: medium
    locale: zh
    prompt: |
      `proj/` 从 U 盘拷回来后权限全乱了。写一个 Bash 脚本把它们改正：

      - 目录（含 `proj` 本身）为 755；内容的头两个字节是 `#!` 的普通文件为 755；其他普通文件为 644，与扩展名和原权限无关。
      - 任何一层中名字恰好是 `private` 的目录，它本身及其下的一切不给组和其他人任何权限，即上面的 755、644 改为 700、600。
      - 符号链接不处理，也不能影响它指向的东西。

      文件名可能有空格，文件可能是空的或二进制的。所有文件和目录都属于你，且你都能读、能进入。
    cases:
      - name: 看内容而不是名字
        files:
          proj/run me: {text: "#!/bin/sh\n", mode: "666"}
          proj/lib.sh: {text: "x=1\n#!/bin/sh\n", mode: "777"}
          proj/.empty: {text: "", mode: "777"}
        setup: chmod 777 proj
        expect:
          inspect: [{name: 权限, run: stat -c %a proj proj/run* proj/lib.sh proj/.empty, stdout: "755\n755\n644\n644"}]
      - name: private 目录
        files: {proj/a/private/b/go: "#!x", proj/a/private/key: k, proj/private: k, proj/private2/f: k}
        setup: chmod -R 777 proj
        expect:
          inspect:
            - name: 权限
              run: cd proj; stat -c %a a a/private a/private/{b,b/go,key} private private2/f
              stdout: "755\n700\n700\n700\n600\n644\n644"
      - name: 指向外面的链接
        files: {out/f: {text: k, mode: "600"}, proj/f: {link: ../out/f}, proj/private: {link: ../out}}
        protected: [out]
        expect: {files: {proj/f: {link: ../out/f}}}
    reference: |
      ```bash
      find proj -type d -exec chmod 755 {} +
      find proj -type f -print0 | while IFS= read -rd '' f; do
        if cmp -sn 2 "$f" <(echo '#!'); then chmod 755 "$f"; else chmod 644 "$f"; fi
      done
      find proj -type d -name private -exec chmod -R go= {} +
      ```
    also_right:
      - |
        ```bash
        python3 - <<'PY'
        from pathlib import Path
        for p in [Path("proj"), *Path("proj").rglob("*")]:
            if not p.is_symlink():
                mode = 0o755 if p.is_dir() or p.read_bytes()[:2] == b"#!" else 0o644
                p.chmod(mode & 0o700 if "private" in (p if p.is_dir() else p.parent).parts else mode)
        PY
        ```
    wrong:
      - |
        ```bash
        chmod -R u=rwX,go=rX proj
        grep -rlZ '^#!' proj | xargs -0r chmod 755
        find proj -name private -exec chmod -R go= {} +
        ```
