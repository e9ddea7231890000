family: hollow-folders
dimension: cli_deep_tasks
questions:
  - id: remove-folders-that-hold-only-junk
    title: 清理只剩系统垃圾文件的相册目录
    kind: shell
    difficulty: easy
    locale: zh
    prompt: |
      写一个 Bash 脚本，删除 `相册/` 下的“空壳目录”：它里面（含各级子目录）除了目录和名为 `.DS_Store`、`Thumbs.db`
      的普通文件之外什么都没有。其他隐藏文件、零字节文件和符号链接都算有内容。

      不是空壳的目录，直接放在它里面的这两种垃圾文件要原样留着。`相册/` 本身和直接放在它里面的文件永远不删。目录名可能有空格。
    cases:
      - name: 层层都是空壳
        files: {相册/去 年/三月/Thumbs.db: x, 相册/去 年/.DS_Store: x, 相册/.DS_Store: x}
        expect: {files: {相册/去 年: {type: absent}, 相册/.DS_Store: x}}
      - name: 深处有照片
        files: {相册/a/Thumbs.db: x, 相册/a/b/1.jpg: p, 相册/a/c: {folder: true}}
        expect: {nothing_else: true, files: {相册/a/c: {type: absent}}}
      - name: 隐藏文件和链接
        files: {相册/a/.keep: "", 相册/b/l: {link: nowhere}}
        expect: {nothing_else: true}
    reference: |
      ```bash
      find 相册 -mindepth 1 -depth -type d -print0 | while IFS= read -rd '' d; do
        [[ $(find "$d" ! -type d ! \( -type f \( -name .DS_Store -o -name Thumbs.db \) \)) ]] || rm -r "$d"
      done
      ```
    also_right:
      - |
        ```bash
        python3 - <<'PY'
        import pathlib, shutil
        for d in sorted(pathlib.Path("相册").rglob("*"), reverse=True):
            if d.is_dir() and not d.is_symlink():
                if all(p.name in (".DS_Store", "Thumbs.db") and p.is_file() and not p.is_symlink() for p in d.iterdir()):
                    shutil.rmtree(d)
        PY
        ```
    wrong:
      - |
        ```bash
        find 相册 -mindepth 2 \( -name .DS_Store -o -name Thumbs.db \) -delete
        find 相册 -mindepth 1 -type d -empty -delete
        ```
