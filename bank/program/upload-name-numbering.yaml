family: upload-name-numbering
dimension: program
questions:
  - id: upload-name-numbering
    title: 网盘上传重名文件的自动编号
    kind: code
    difficulty: easy
    locale: zh
    language: python
    prompt: |
      `unique_name(name, taken)` 为上传的文件取一个不与 `taken` 中任何名字冲突的名字。比较名字时不区分大小写，但返回值保留 `name` 原来的大小写。

      - 不冲突就原样返回。
      - 否则在扩展名前加 ` (n)`，n 取不冲突的最小整数，从 2 开始。主名本来就以 ` (数字)` 结尾的，先去掉这一个编号。
      - 扩展名从最后一个点算起；`.tar.gz`（不区分大小写）整体算一个扩展名；名字开头的点不算扩展名的开始。

      代码评审里有一条：“`_split` 里的 `dot <= 0` 明显是笔误，`rfind` 找不到时返回的是 -1。”
    files:
      names.py: |
        import re
        from itertools import count

        NUMBERED = re.compile(r" \([0-9]+\)")
        DOUBLE = ".tar.gz"


        def _split(name):
            if name.lower().endswith(DOUBLE) and len(name) > len(DOUBLE):
                return name[: -len(DOUBLE)], name[-len(DOUBLE) :]
            dot = name.rfind(".")
            if dot <= 0:
                return name, ""
            return name[:dot], name[dot:]


        def unique_name(name, taken):
            used = {each.lower() for each in taken}
            if name.lower() not in used:
                return name
            stem, extension = _split(name)
            stem = NUMBERED.sub("", stem)
            for number in count(2):
                candidate = f"{stem} ({number}){extension}"
                if candidate not in used:
                    return candidate
    tests:
      - name: 不冲突
        call: unique_name("周报 (3).doc", ["周报.doc"])
        expect: 周报 (3).doc
      - name: 取最小的空号
        call: unique_name("周报.doc", ["周报.doc", "周报 (2).doc", "周报 (4).doc"])
        expect: 周报 (3).doc
      - name: 大小写
        call: unique_name("IMG.JPG", ["img.jpg", "Img (2).jpg"])
        expect: IMG (3).JPG
      - name: 已有编号
        call: unique_name("a (7).txt", ["a (7).txt"])
        expect: a (2).txt
      - name: 中间的括号不是编号
        call: unique_name("合同 (2031) 终稿.pdf", ["合同 (2031) 终稿.pdf"])
        expect: 合同 (2031) 终稿 (2).pdf
      - name: 双扩展名
        call: unique_name("v1.2.TAR.gz", ["v1.2.tar.gz"])
        expect: v1.2 (2).TAR.gz
      - name: 点开头
        call: unique_name(".env", [".env"])
        expect: .env (2)
    reference:
      - old: NUMBERED = re.compile(r" \([0-9]+\)")
        new: NUMBERED = re.compile(r" \([0-9]+\)$")
      - old: 'if candidate not in used:'
        new: 'if candidate.lower() not in used:'
    also_right:
      - - old: NUMBERED = re.compile(r" \([0-9]+\)")
          new: NUMBERED = re.compile(r" \([0-9]+\)\Z")
        - old: 'if candidate not in used:'
          new: 'if candidate.lower() not in used:'
    wrong:
      - - old: 'if candidate not in used:'
          new: 'if candidate.lower() not in used:'
      - - old: NUMBERED = re.compile(r" \([0-9]+\)")
          new: NUMBERED = re.compile(r" \([0-9]+\)$")
