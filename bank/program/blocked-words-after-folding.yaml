family: blocked-words-after-folding
dimension: program
questions:
  - id: blocked-words-after-folding
    title: 屏蔽词打码的位置错位
    kind: code
    difficulty: adversarial
    locale: zh
    language: python
    prompt: |
      `censor(text, words)` 把命中屏蔽词的字符逐个换成 `*`，返回的字符串与原文等长。

      - 比较前，原文和屏蔽词都逐字符做 NFKC 规范化再 `casefold()`，并丢掉结果中的空白。所以全角、大小写和夹空格都躲不过去。
      - 每一处命中都要处理，包括相互重叠的。
      - 原文的一个字符，只要它折叠出的任何一部分落在命中范围内，就打码；原文中的空白保持原样。
      - 折叠后为空的屏蔽词忽略。

      值班同事的结论：“线上打码错位，是因为 emoji 在 Python 字符串里占两个下标，先转成 UTF-16 再算位置就行，别的不用动。”
    files:
      censor.py: |
        import unicodedata


        def _fold(char):
            folded = unicodedata.normalize("NFKC", char).casefold()
            return "".join(folded.split())


        def _index(text):
            pieces, origins = [], []
            for at, char in enumerate(text):
                piece = _fold(char)
                if piece:
                    pieces.append(piece)
                    origins.append(at)
            return "".join(pieces), origins


        def censor(text, words):
            folded, origins = _index(text)
            chars = list(text)
            for word in words:
                needle = "".join(map(_fold, word))
                start = folded.find(needle) if needle else -1
                while start >= 0:
                    for at in origins[start : start + len(needle)]:
                        chars[at] = "*"
                    # 从下一个可能命中的位置继续
                    start = folded.find(needle, start + len(needle))
            return "".join(chars)
    tests:
      - name: 全角和大小写
        call: censor("加ＶｘOK", ["vX"])
        expect: 加**OK
      - name: 空白保持原样
        call: censor("来刷 单吧", ["刷单", " "])
        expect: 来* *吧
      - name: 表情不影响位置
        call: censor("😀😀刷单😀", ["刷单"])
        expect: 😀😀**😀
      - name: 省略号之后
        call: censor("嗯…刷单的活儿", ["刷单"])
        expect: 嗯…**的活儿
      - name: 命中展开结果的一部分
        call: censor("5㎏装", ["g装"])
        expect: 5**
      - name: 同一个词自相重叠
        call: censor("哈哈哈呀", ["哈哈"])
        expect: '***呀'
      - name: 不同的词重叠
        call: censor("代刷单子", ["代刷", "刷单"])
        expect: '***子'
    reference:
      - old: origins.append(at)
        new: origins.extend([at] * len(piece))
      - old: start = folded.find(needle, start + len(needle))
        new: start = folded.find(needle, start + 1)
    also_right:
      - - old: origins.append(at)
          new: origins += [at for _ in piece]
        - old: start = folded.find(needle, start + len(needle))
          new: start = folded.find(needle, start + 1)
    wrong:
      - - old: start = folded.find(needle, start + len(needle))
          new: start = folded.find(needle, start + 1)
      - - old: origins.append(at)
          new: origins.extend([at] * len(piece))
