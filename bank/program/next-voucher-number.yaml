family: next-voucher-number
dimension: program
questions:
  - id: next-voucher-number
    title: 生成下一个凭证编号
    kind: code
    difficulty: easy
    locale: zh
    language: bash
    prompt: |
      `bash next.sh 目录 前缀` 打印下一个凭证编号。前缀只含大写字母。

      - 只看目录里名为 `前缀-数字.pdf` 的文件，其中数字是 4 到 9 位十进制数，可以有前导零。
      - 取最大的数字加一，不足 4 位补零，打印成 `前缀-数字`。没有这样的文件就从 `0001` 开始。
      - 目录名可以带空格。目录不存在时，标准输出为空，退出码为 2。
    files:
      next.sh: |
        #!/bin/bash
        dir=$1
        prefix=$2

        if [[ ! -d $dir ]]; then
            echo "目录不存在：$dir" >&2
            exit 2
        fi

        number_of() {
            local name=${1##*/}
            local pattern="^$prefix-([0-9]{4,9})\.pdf$"
            [[ $name =~ $pattern ]] || return 1
            echo "${BASH_REMATCH[1]}"
        }

        highest=0
        for path in "$dir"/*; do
            [[ -f $path ]] || continue
            number=$(number_of "$path") || continue
            if ((number > highest)); then
                highest=$number
            fi
        done

        printf '%s-%04d\n' "$prefix" "$((highest + 1))"
    tests:
      - name: 空目录
        setup: |
          mkdir d
        call: bash next.sh d FK
        expect: "FK-0001"
      - name: 第八和第九张
        setup: |
          mkdir d; touch d/FK-000{7,8,9}.pdf
        call: bash next.sh d FK
        expect: "FK-0010"
      - name: 整十整百
        setup: |
          mkdir 'a b'; touch 'a b'/FK-{0010,0100}.pdf
        call: bash next.sh 'a b' FK
        expect: "FK-0101"
      - name: 超过四位
        setup: |
          mkdir d; touch d/FK-{9999,10000}.pdf
        call: bash next.sh d FK
        expect: "FK-10001"
      - name: 无关文件和零号
        setup: |
          mkdir d; touch d/{FK-0000.pdf,FK-0002.pdf,SFK-0005.pdf,FK-0006.txt,FK-77.pdf}
        call: bash next.sh d FK
        expect: "FK-0003"
      - name: 目录不存在
        call: bash next.sh none FK; echo $?
        expect: "2"
    reference:
      - old: 'echo "${BASH_REMATCH[1]}"'
        new: 'echo "$((10#${BASH_REMATCH[1]}))"'
    also_right:
      - - old: 'echo "${BASH_REMATCH[1]}"'
          new: 'echo "${BASH_REMATCH[1]}" | sed -E ''s/^0+([0-9])/\1/'''
    wrong:
      - - old: 'echo "${BASH_REMATCH[1]}"'
          new: 'echo "${BASH_REMATCH[1]#0}"'
