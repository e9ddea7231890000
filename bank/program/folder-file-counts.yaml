family: folder-file-counts
dimension: program
questions:
  - id: folder-file-counts
    title: 递归统计每个目录的文件数
    kind: code
    difficulty: medium
    locale: zh
    language: bash
    prompt: |
      `bash count.sh 目录` 对该目录和它下面的每个子目录各打印一行 `文件数 路径`。

      - 文件数是该目录下所有层级的普通文件个数，包括以 `.` 开头的；隐藏目录同样要统计。
      - 符号链接一律忽略：不计数，也不进入。
      - 先打印子目录，再打印父目录；同级的按名字的字节顺序。路径以传入的目录开头。
      - 传入的是真实存在的目录，末尾没有 `/`。名字里可能有空格和 `*`、`[` 等字符，但没有换行。

      运维同事在群里问：“带子目录的那几层，文件数好像对不上？也可能是我数错了。”
    files:
      count.sh: |
        #!/bin/bash
        export LC_ALL=C
        shopt -s nullglob

        report() {
            printf '%d %s\n' "$1" "$2"
        }

        # 结果放在 subtotal 里，供上一层读取。
        walk() {
            local dir=$1
            local entry
            count=0
            for entry in "$dir"/*; do
                if [[ -d $entry && -L $entry ]]; then
                    continue
                elif [[ -d $entry ]]; then
                    walk "$entry"
                    count=$((count + subtotal))
                elif [[ -f $entry ]]; then
                    count=$((count + 1))
                fi
            done
            report "$count" "$dir"
            subtotal=$count
        }

        walk "$1"
    tests:
      - name: 空目录
        setup: |
          mkdir d
        call: bash count.sh d
        expect: "0 d"
      - name: 多层目录
        setup: |
          mkdir -p d/m/n d/z; touch d/a d/b d/c d/m/x d/m/n/y d/z/w
        call: bash count.sh d
        expect: "1 d/m/n\n2 d/m\n1 d/z\n6 d"
      - name: 隐藏的文件和目录
        setup: |
          mkdir -p d/.git d/A; touch d/.env d/.git/HEAD
        call: bash count.sh d
        expect: "1 d/.git\n0 d/A\n2 d"
      - name: 指向文件的链接
        setup: |
          mkdir d; touch d/a; ln -s a d/b; ln -s none d/c
        call: bash count.sh d
        expect: "1 d"
      - name: 指向目录的链接
        setup: |
          mkdir d e; touch e/a; ln -s ../e d/e
        call: bash count.sh d
        expect: "0 d"
      - name: 特殊的名字
        setup: |
          mkdir -p 'a b/[x] *'; touch 'a b/[x] */1 2'
        call: bash count.sh 'a b'
        expect: "1 a b/[x] *\n1 a b"
    reference:
      - old: "shopt -s nullglob"
        new: "shopt -s nullglob dotglob"
      - old: "count=0"
        new: "local count=0"
      - old: "if [[ -d $entry && -L $entry ]]; then"
        new: "if [[ -L $entry ]]; then"
    also_right:
      - - old: "shopt -s nullglob"
          new: "shopt -s nullglob dotglob"
        - old: "count=0"
          new: "declare -i count=0"
        - old: "if [[ -d $entry && -L $entry ]]; then"
          new: 'if test -h "$entry"; then'
    wrong:
      - - old: "count=0"
          new: "local count=0"
        - old: "if [[ -d $entry && -L $entry ]]; then"
          new: "if [[ -L $entry ]]; then"
      - - old: "shopt -s nullglob"
          new: "shopt -s nullglob dotglob"
        - old: "if [[ -d $entry && -L $entry ]]; then"
          new: "if [[ -L $entry ]]; then"
