family: sheet-cell-recalculation
dimension: program
questions:
  - id: sheet-cell-recalculation
    title: 表格单元格的缓存与重算
    kind: code
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      `Sheet` 是一个带缓存的迷你表格。

      - `set(name, value)` 写入整数或公式。公式是函数，接收 `get`，用它读取别的单元格；读哪些格子可以随条件变化。没写过的格子值为 0。
      - `get(name)` 永远返回按当前内容算出的值。
      - 公式只在被读取时才计算，结果会缓存。只有它自己被 `set`，或者它**最近一次**计算时直接或间接读过的格子被 `set`，才需要重算；其他情况不得重算。
      - 循环引用时 `get` 抛出 `ValueError`；公式自己抛出的异常原样传出（公式内部不会捕获异常）。失败不缓存，之后表格仍可正常使用。
    files:
      sheet.py: |
        from collections import defaultdict


        class Sheet:
            def __init__(self):
                self._cells = {}
                self._cache = {}
                self._readers = defaultdict(set)
                self._active = []

            def set(self, name, value):
                self._cells[name] = value
                self._invalidate(name)

            def _invalidate(self, name):
                self._cache.pop(name, None)
                for reader in self._readers.pop(name, ()):
                    self._invalidate(reader)

            def get(self, name):
                if name in self._cache:
                    return self._cache[name]
                if self._active:
                    self._readers[name].add(self._active[-1])
                if name in self._active:
                    raise ValueError(f"循环引用：{name}")
                value = self._cells.get(name, 0)
                if callable(value):
                    self._active.append(name)
                    value = value(self.get)
                    self._active.pop()
                self._cache[name] = value
                return value
    prelude: |
      s, runs = Sheet(), []
      def counted(formula):
          return lambda get: (runs.append(1), formula(get))[1]
      def attempt(name):
          try:
              return s.get(name)
          except Exception as error:
              return "ValueError" if isinstance(error, ValueError) else type(error).__name__
    tests:
      - name: 间接依赖
        setup: |
          s.set("b", lambda g: g("a") + 1)
          s.set("c", lambda g: g("b") * 2)
          first = s.get("c")
          s.set("a", 4)
        call: '[first, s.get("c")]'
        expect: [2, 10]
      - name: 读到已缓存的格子
        setup: |
          s.set("a", 1)
          s.get("a")
          s.set("b", lambda g: g("a") + 1)
          s.get("b")
          s.set("a", 5)
        call: s.get("b")
        expect: 6
      - name: 惰性计算并缓存
        setup: |
          s.set("b", counted(lambda g: g("a")))
          before = len(runs)
          s.get("b")
          s.set("z", 1)
          s.get("b")
        call: '[before, len(runs)]'
        expect: [0, 1]
      - name: 不再读的分支不触发重算
        setup: |
          s.set("f", counted(lambda g: g("x") if g("k") else g("y")))
          s.get("f")
          s.set("k", 1)
          s.get("f")
          s.set("y", 7)
        call: '[s.get("f"), len(runs)]'
        expect: [0, 2]
      - name: 公式改成常数后旧依赖失效
        setup: |
          s.set("b", lambda g: g("a"))
          s.set("c", counted(lambda g: g("b")))
          s.get("c")
          s.set("b", 3)
          s.get("c")
          s.set("a", 8)
        call: '[s.get("c"), len(runs)]'
        expect: [3, 2]
      - name: 解开循环后恢复
        setup: |
          s.set("a", lambda g: g("b") + 1)
          s.set("b", lambda g: g("a"))
          first = attempt("a")
          s.set("b", 2)
        call: '[first, attempt("a")]'
        expect: [ValueError, 3]
      - name: 公式出错后恢复
        setup: |
          s.set("q", lambda g: 8 // g("d"))
          first = attempt("q")
          s.set("d", 2)
        call: '[first, attempt("q")]'
        expect: [ZeroDivisionError, 4]
    reference:
      - old: |2
              def get(self, name):
        new: |2
              def get(self, name):
                  if self._active:
                      self._readers[name].add(self._active[-1])
      - old: |2
                      return self._cache[name]
                  if self._active:
                      self._readers[name].add(self._active[-1])
        new: |2
                      return self._cache[name]
      - old: |2
                      raise ValueError(f"循环引用：{name}")
        new: |2
                      raise ValueError(f"循环引用：{name}")
                  for readers in self._readers.values():
                      readers.discard(name)
      - old: |2
                      value = value(self.get)
                      self._active.pop()
        new: |2
                      try:
                          value = value(self.get)
                      finally:
                          self._active.pop()
    also_right:
      - - old: |2
                def get(self, name):
          new: |2
                def get(self, name):
                    if self._active:
                        self._readers[name].add(self._active[-1])
        - old: |2
                        return self._cache[name]
                    if self._active:
                        self._readers[name].add(self._active[-1])
          new: |2
                        return self._cache[name]
        - old: |2
                        raise ValueError(f"循环引用：{name}")
          new: |2
                        raise ValueError(f"循环引用：{name}")
                    for source in list(self._readers):
                        self._readers[source] -= {name}
        - old: |2
                        value = value(self.get)
                        self._active.pop()
          new: |2
                        try:
                            value = value(self.get)
                        finally:
                            self._active.pop()
    wrong:
      - - old: |2
                        raise ValueError(f"循环引用：{name}")
          new: |2
                        raise ValueError(f"循环引用：{name}")
                    for readers in self._readers.values():
                        readers.discard(name)
        - old: |2
                        value = value(self.get)
                        self._active.pop()
          new: |2
                        try:
                            value = value(self.get)
                        finally:
                            self._active.pop()
      - - old: |2
                def get(self, name):
          new: |2
                def get(self, name):
                    if self._active:
                        self._readers[name].add(self._active[-1])
        - old: |2
                        return self._cache[name]
                    if self._active:
                        self._readers[name].add(self._active[-1])
          new: |2
                        return self._cache[name]
        - old: |2
                        value = value(self.get)
                        self._active.pop()
          new: |2
                        try:
                            value = value(self.get)
                        finally:
                            self._active.pop()
      - - old: |2
                def get(self, name):
          new: |2
                def get(self, name):
                    if self._active:
                        self._readers[name].add(self._active[-1])
        - old: |2
                        return self._cache[name]
                    if self._active:
                        self._readers[name].add(self._active[-1])
          new: |2
                        return self._cache[name]
        - old: |2
                        raise ValueError(f"循环引用：{name}")
          new: |2
                        raise ValueError(f"循环引用：{name}")
                    for readers in self._readers.values():
                        readers.discard(name)
