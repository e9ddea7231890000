family: changed-files-bundle
dimension: cli_deep_tasks
questions:
  - id: bundle-changes-between-two-revisions
    title: 把两个版本之间的变动打成增量包
    kind: shell
    difficulty: medium
    locale: zh
    prompt: |
      工作目录是 Git 仓库的根目录。写一个 Bash 脚本，两个参数是旧版本和新版本（标签或分支名，二者不一定有祖先关系），
      在工作目录下生成两个文件，用来把旧版本的部署升级到新版本：

      - `update.tar`：恰好包含新版本里相对旧版本新增、内容变化或可执行位变化的文件，路径相对仓库根目录。内容和可执行位
        以新版本为准，与工作区无关。没有这样的文件时，它是一个不含文件的合法 tar 包。
      - `removed.txt`：旧版本有而新版本没有的文件路径（改名的旧路径也算），每行一个，顺序不限，不转义；没有时为空文件。

      路径可能含中文、空格和方括号，不含换行。不要改动工作区里的其他东西。
    setup: |
      git init -q; seq 20 > 旧名.txt; echo 1 > run; echo same > a1; echo 1 > 'a[1]'; git add .; git commit -qm 1; git tag v1
      git mv 旧名.txt '新 名.txt'; chmod +x run; echo 2 > 'a[1]'; git commit -qam 2; git tag v2
      git rm -q run; git commit -qm 3; git tag v3; echo dirty > 'a[1]'
    cases:
      - name: 改名、可执行位和方括号
        args: [v1, v2]
        expect:
          nothing_else: true
          files: {removed.txt: 旧名.txt, update.tar: {type: file}}
          inspect:
            - name: 包里的文件
              run: mkdir /tmp/o; tar -xf update.tar -C /tmp/o; cd /tmp/o; find . -type f -printf '%P\n'; test -x run && cat 'a[1]'
              stdout: {lines: [新 名.txt, run, "a[1]", "2"]}
      - name: 只有删除
        args: [v2, v3]
        expect:
          files: {removed.txt: run}
          inspect: [{name: 包里没有文件, run: mkdir /tmp/o; tar -xf update.tar -C /tmp/o && find /tmp/o -type f, stdout: ""}]
      - name: 回退
        args: [v3, v2]
        expect:
          files: {removed.txt: ""}
          inspect: [{name: 包里的内容, run: tar -xOf update.tar, stdout: "1"}]
    reference: |
      ```bash
      t=$(mktemp -d); git archive "$2" | tar -x -C "$t"
      changed() { git diff -z --name-only --no-renames --diff-filter="$1" "$2" "$3" --; }
      changed d "$@" | tar -cf update.tar -C "$t" --null -T -
      changed D "$@" | tr '\0' '\n' > removed.txt
      ```
    also_right:
      - |
        ```bash
        python3 - "$@" <<'PY'
        import io, subprocess, sys, tarfile
        def tree(rev):
            tar = tarfile.open(fileobj=io.BytesIO(subprocess.check_output(["git", "archive", rev])))
            return tar, {m.name: (m.mode, tar.extractfile(m).read()) for m in tar if m.isfile()}
        (_, old), (tar, new) = map(tree, sys.argv[1:])
        with tarfile.open("update.tar", "w") as out:
            for name in new:
                if new[name] != old.get(name): out.addfile(tar.getmember(name), io.BytesIO(new[name][1]))
        open("removed.txt", "w").writelines(name + "\n" for name in old.keys() - new)
        PY
        ```
    wrong:
      - |
        ```bash
        git diff -z --name-only --diff-filter=d "$1" "$2" | xargs -0 git archive -o update.tar "$2"
        git diff --name-only --diff-filter=D "$1" "$2" > removed.txt
        ```
