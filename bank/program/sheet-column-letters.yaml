family: sheet-column-letters
dimension: program
questions:
  - id: sheet-column-letters
    title: 表格列号与字母的互相转换
    kind: code
    difficulty: easy
    locale: zh
    language: python
    no_bug: true
    prompt: |
      表格的列依次叫 A、B、…、Z、AA、AB、…、ZZ、AAA……

      - `letters(index)` 返回下标为 `index` 的列名，下标是从 **0** 起的整数；负数抛出 `ValueError`。
      - `index_of(name)` 是它的逆运算，大小写都接受；不是由一个或多个 ASCII 字母组成的字符串抛出 `ValueError`。
      - `span("Y:AB")` 返回两端之间（含两端）的全部列名，大写、从左到右，两端可以写反。参数里恰好有一个冒号。
    files:
      columns.py: |
        def letters(index):
            if index < 0:
                raise ValueError("下标不能为负")
            name = ""
            while index >= 0:
                name = chr(65 + index % 26) + name
                index = index // 26 - 1
            return name


        def index_of(name):
            if not (name.isascii() and name.isalpha()):
                raise ValueError(f"不是列名：{name!r}")
            number = 0
            for char in name:
                number = number * 26 + (ord(char) & 31)
            return number - 1


        def span(text):
            first, last = sorted(map(index_of, text.split(":")))
            names = []
            for index in range(first, last + 1):
                names.append(letters(index))
            return names
    tests:
      - name: 进位
        call: '[letters(n) for n in (0, 25, 26, 701, 702)]'
        expect: [A, Z, AA, ZZ, AAA]
      - name: 大小写
        call: '[index_of(name) for name in ("a", "Z", "aZ")]'
        expect: [0, 25, 51]
      - name: 负数
        call: letters(-1)
        raises: ValueError
      - name: 空串
        call: index_of("")
        raises: ValueError
      - name: 汉字
        call: index_of("甲")
        raises: ValueError
      - name: 两端写反
        call: span("ab:Y")
        expect: [Y, Z, AA, AB]
    also_right:
      - |
        每进一位减 1，正好对应没有“零”的 26 进制；`& 31` 把大小写字母都映射到 1 到 26；空串的 `isalpha()` 为假。

        VERDICT: NO_BUG
    wrong:
      - - old: index = index // 26 - 1
          new: index = (index - 1) // 26 - 1
      - - old: return number - 1
          new: return number
