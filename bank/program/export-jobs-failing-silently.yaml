family: export-jobs-failing-silently
dimension: program
questions:
  - id: export-jobs-failing-silently
    title: 导出失败却被当成成功的脚本
    kind: code
    difficulty: hard
    locale: zh
    language: bash
    prompt: |
      `bash export.sh 表名...` 依次导出各表。表名只含小写字母。当前目录下有两个现成的工具：`./version 表名` 打印版本号（一个整数），`./dump 表名` 打印表的内容。它们失败时退出码非零，但可能已经打印了一部分。

      - 两个工具都成功：把内容按行排序后存为 `out/表名.版本号`，打印 `ok 表名`。内容为空也算成功。
      - 任何一个失败：打印 `failed 表名`，`out/` 里原有的文件保持原样，也不留下新文件，然后继续下一张表。
      - 最后打印 `成功数/总数`；全部成功时退出码为 0，否则为 1。

      值班同事留言：“我有点担心空表：`sort` 读不到任何内容时，会不会以非零状态退出？”
    files:
      export.sh: |
        #!/bin/bash
        set -eu

        mkdir -p out
        scratch=$(mktemp -d)
        trap 'rm -rf "$scratch"' EXIT

        export_table() {
            local table=$1
            local version=$(./version "$table") || return 1
            ./dump "$table" | sort > "$scratch/rows"
            mv "$scratch/rows" "out/$table.$version"
        }

        succeeded=0
        for table in "$@"; do
            if export_table "$table"; then
                echo "ok $table"
                ((succeeded++))
            else
                echo "failed $table"
            fi
        done

        echo "$succeeded/$#"
        ((succeeded == $#))
    prelude: |
      printf '%s\n' '#!/bin/bash' 'echo 7; [[ $1 != lost ]]' > version
      printf '%s\n' '#!/bin/bash' '[[ $1 == empty ]] || printf "b\na\n"; [[ $1 != torn ]]' > dump
      chmod +x version dump
    tests:
      - name: 全部成功
        call: bash export.sh users items; echo $?
        expect: "ok users\nok items\n2/2\n0"
      - name: 内容已排序
        call: bash export.sh users > /dev/null; cat out/users.7
        expect: "a\nb"
      - name: 导出到一半失败
        call: bash export.sh torn users; echo $?; ls -A out
        expect: "failed torn\nok users\n1/2\n1\nusers.7"
      - name: 取版本号失败
        call: bash export.sh lost; echo $?; ls -A out
        expect: "failed lost\n0/1\n1"
      - name: 旧文件保持原样
        setup: |
          mkdir out; echo old > out/torn.7
        call: bash export.sh torn > /dev/null; cat out/torn.7
        expect: "old"
      - name: 空表
        call: bash export.sh empty; wc -c < out/empty.7
        expect: "ok empty\n1/1\n0"
      - name: 没有参数
        call: bash export.sh; echo $?
        expect: "0/0\n0"
    reference:
      - old: "set -eu"
        new: "set -euo pipefail"
      - old: |2-
              local version=$(./version "$table") || return 1
              ./dump "$table" | sort > "$scratch/rows"
        new: |2-
              local version
              version=$(./version "$table") || return 1
              ./dump "$table" | sort > "$scratch/rows" || return 1
      - old: "((succeeded++))"
        new: "succeeded=$((succeeded + 1))"
    also_right:
      - - old: "set -eu"
          new: "set -eu -o pipefail"
        - old: |2-
                local version=$(./version "$table") || return 1
                ./dump "$table" | sort > "$scratch/rows"
          new: |2-
                if ! version=$(./version "$table"); then return 1; fi
                ./dump "$table" | sort > "$scratch/rows" || return 1
        - old: "((succeeded++))"
          new: "((++succeeded))"
    wrong:
      - - old: "set -eu"
          new: "set -euo pipefail"
        - old: '    local version=$(./version "$table") || return 1'
          new: |2-
                local version
                version=$(./version "$table") || return 1
        - old: "((succeeded++))"
          new: "succeeded=$((succeeded + 1))"
      - - old: |2-
                local version=$(./version "$table") || return 1
                ./dump "$table" | sort > "$scratch/rows"
          new: |2-
                local version
                version=$(./version "$table") || return 1
                ./dump "$table" | sort > "$scratch/rows" || return 1
        - old: "((succeeded++))"
          new: "succeeded=$((succeeded + 1))"
