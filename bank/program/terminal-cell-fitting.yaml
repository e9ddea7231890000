family: terminal-cell-fitting
dimension: program
questions:
  - id: terminal-cell-fitting
    title: 终端表格里按显示宽度截断
    kind: code
    difficulty: medium
    locale: zh
    language: python
    prompt: |
      `fit(text, width)` 把一行文字（不含控制字符）整理成显示宽度恰好为 `width`（≥ 1）的字符串。

      - Unicode 类别为 `Mn` 的附加符号宽度为 0，并且与它前面的字符同去同留；其余字符中，East Asian Width 为 `W` 或 `F` 的宽度为 2，别的都是 1。`text` 不会以附加符号开头。
      - 放得下就不截断，右侧补空格。
      - 放不下就保留尽可能长的前缀，后面紧跟一个 `…`（宽度 1），还不够宽再补空格。
    files:
      cells.py: |
        import unicodedata

        ELLIPSIS = "…"


        def char_width(char):
            if unicodedata.combining(char):
                return 0
            return 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1


        def text_width(text):
            return sum(map(char_width, text))


        def _prefix(text, room):
            kept = []
            for char in text:
                if char_width(char) <= room:
                    kept.append(char)
                    room -= char_width(char)
            return "".join(kept)


        def fit(text, width):
            if text_width(text) > width:
                text = _prefix(text, width - 1) + ELLIPSIS
            return text + " " * (width - text_width(text))
    tests:
      - name: 补空格
        call: fit("表a", 5)
        expect: '表a  '
      - name: 恰好放下
        call: fit("ＡＢ", 4)
        expect: ＡＢ
      - name: 宽字符放不下时不拿后面的凑
        call: fit("订单号A12", 6)
        expect: '订单… '
      - name: 附加符号跟着保留
        call: '[ord(c) for c in fit("ae\u0301cd", 3)]'
        expect: [97, 101, 769, 8230]
      - name: 附加符号跟着丢弃
        call: '[ord(c) for c in fit("aか\u3099c", 3)]'
        expect: [97, 8230, 32]
      - name: 泰文元音也是附加符号
        call: len(fit("\u0e01\u0e34\u0e19", 2))
        expect: 3
      - name: 只剩省略号
        call: fit("中", 1)
        expect: …
    reference:
      - old: 'if unicodedata.combining(char):'
        new: 'if unicodedata.category(char) == "Mn":'
      - old: |2
                      room -= char_width(char)
        new: |2
                      room -= char_width(char)
                  else:
                      break
    also_right:
      - - old: 'if unicodedata.combining(char):'
          new: 'if unicodedata.category(char) == "Mn":'
        - old: |2
                        room -= char_width(char)
          new: |2
                        room -= char_width(char)
                    else:
                        room = -1
    wrong:
      - - old: |2
                        room -= char_width(char)
          new: |2
                        room -= char_width(char)
                    else:
                        break
      - - old: 'if unicodedata.combining(char):'
          new: 'if unicodedata.category(char) == "Mn":'
