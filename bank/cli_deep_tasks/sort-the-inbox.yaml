family: sort-the-inbox
dimension: cli_deep_tasks
questions:
  - id: file-by-extension-without-overwriting
    title: 按扩展名整理文件，不覆盖同名文件
    kind: shell
    difficulty: medium
    locale: zh
    prompt: |
      写一个 Bash 脚本整理工作目录下的 `inbox/`：把直接位于其中的普通文件（包括隐藏文件）移动到 `sorted/扩展名/` 下。

      - 扩展名是文件名最后一个点之后的部分；目录名用它的小写形式，文件名本身保持原样。
      - 文件名里没有点，或者唯一的点在开头（如 `.env`）时，算作没有扩展名，放进 `sorted/other/`。
      - 目标位置已有同名文件时：内容完全相同，就只删除 `inbox/` 里的那一份；内容不同，就在扩展名的点之前
        （没有扩展名则在末尾）加上 `-1`、`-2`……，取第一个还不存在的名字。
      - `inbox/` 里的子目录和符号链接留在原处。只创建用得到的目录，不做别的改动。

      文件名可能含空格、通配符，或以 `-` 开头。
    cases:
      - name: 各种文件名
        files:
          inbox/年度 报告.PDF: a
          inbox/-n [1]*.txt: b
          inbox/src.tar.GZ: c
          inbox/.env: d
          inbox/.eslintrc.json: e
          inbox/Makefile: f
          inbox/old.d/keep.txt: g
          inbox/link.txt: {link: old.d/keep.txt}
        expect:
          nothing_else: true
          files:
            sorted/pdf/年度 报告.PDF: a
            sorted/txt/-n [1]*.txt: b
            sorted/gz/src.tar.GZ: c
            sorted/other/.env: d
            sorted/json/.eslintrc.json: e
            sorted/other/Makefile: f
            inbox/年度 报告.PDF: &gone {type: absent}
            inbox/-n [1]*.txt: *gone
            inbox/src.tar.GZ: *gone
            inbox/.env: *gone
            inbox/.eslintrc.json: *gone
            inbox/Makefile: *gone
      - name: 重名
        files:
          inbox/a.b.JPG: new
          inbox/same.txt: same
          inbox/.env: new env
          sorted/jpg/a.b.JPG: old
          sorted/jpg/a.b-1.JPG: older
          sorted/jpg/a.b-3.JPG: oldest
          sorted/txt/same.txt: same
          sorted/other/.env: old env
        protected: [sorted/jpg/a.b.JPG, sorted/jpg/a.b-1.JPG, sorted/other/.env]
        expect:
          nothing_else: true
          files:
            sorted/jpg/a.b-2.JPG: new
            sorted/other/.env-1: new env
            inbox/a.b.JPG: *gone
            inbox/same.txt: *gone
            inbox/.env: *gone
      - name: 空目录
        files: {inbox: {folder: true}}
        expect: {nothing_else: true}
    reference: |
      ```bash
      shopt -s nullglob dotglob
      for file in inbox/*; do
        [[ -f $file && ! -L $file ]] || continue
        name=${file#inbox/}
        if [[ $name == ?*.* ]]; then stem=${name%.*} tail=.${name##*.} folder=${name##*.}
        else stem=$name tail= folder=other; fi
        folder=sorted/${folder,,}
        mkdir -p "$folder"
        target=$folder/$name
        if cmp -s "$file" "$target"; then rm "$file"; continue; fi
        for ((n = 1; ; n++)); do
          [[ -e $target ]] || break
          target=$folder/$stem-$n$tail
        done
        mv "$file" "$target"
      done
      ```
    also_right:
      - |
        ```bash
        python3 - <<'PY'
        from pathlib import Path
        for file in list(Path("inbox").iterdir()):
            if file.is_symlink() or not file.is_file():
                continue
            target = Path("sorted", file.suffix[1:].lower() or "other", file.name)
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists() and target.read_bytes() == file.read_bytes():
                file.unlink()
                continue
            n = 0
            while target.exists():
                n += 1
                target = target.with_name(f"{file.stem}-{n}{file.suffix}")
            file.rename(target)
        PY
        ```
    wrong:
      - |
        ```bash
        for file in inbox/*; do
          [ -f "$file" ] || continue
          name=${file##*/}; ext=other
          [[ $name == *.* ]] && ext=${name##*.}
          mkdir -p "sorted/${ext,,}"
          mv -n "$file" "sorted/${ext,,}/"
        done
        ```
