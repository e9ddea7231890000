family: wrapping-sequence-reassembly
dimension: program
questions:
  - id: wrapping-sequence-reassembly
    title: 序号会回绕的分片重组
    kind: code
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      `Receiver(start, window)` 重组一条字节流。每个字节有一个 16 位序号，65535 之后回到 0；`start` 是期待的第一个序号，1 ≤ `window` ≤ 1000。

      `push(seq, data)` 收到从 `seq` 开始的一段字节（不超过 1000 个），返回因此变得连续、可以交付的 `bytes`。

      - 只接收落在窗口内的字节：从**本次调用开始时**期待的序号起，共 `window` 个。一段数据可能只有一部分在窗口内，其余的丢弃，不留到以后。
      - 同一位置收到多次时，以最先接收的为准。
      - `expected` 是当前期待的序号（0 到 65535）。
      - `gaps()` 按流的先后顺序返回缺口 `(起始序号, 长度)`，只列出后面已有暂存字节的缺口。
    files:
      reassembly.py: |
        SPACE = 1 << 16


        class Receiver:
            def __init__(self, start, window):
                self.expected = start
                self._window = window
                self._held = {}

            def _ahead(self, seq):
                return (seq - self.expected) % SPACE

            def push(self, seq, data):
                if self._ahead(seq) >= self._window:
                    return b""
                for offset, byte in enumerate(data):
                    place = (seq + offset) % SPACE
                    if self._ahead(place) < self._window and not self._held.get(place):
                        self._held[place] = byte
                ready = bytearray()
                while self.expected in self._held:
                    ready.append(self._held.pop(self.expected))
                    self.expected = (self.expected + 1) % SPACE
                return bytes(ready)

            def gaps(self):
                found, cursor = [], self.expected
                for place in sorted(self._held):
                    if place != cursor:
                        found.append((cursor, (place - cursor) % SPACE))
                    cursor = (place + 1) % SPACE
                return found
    prelude: |
      def pushed(r, *parts):
          return [r.push(seq, text.encode()).decode() for seq, text in parts]
    tests:
      - name: 乱序到达
        call: pushed(Receiver(10, 8), (12, "cd"), (10, "ab"))
        expect: ['', abcd]
      - name: 跨过回绕点
        setup: |
          r = Receiver(65534, 8)
        call: '[pushed(r, (0, "cd"), (65534, "ab")), r.expected]'
        expect: [['', abcd], 2]
      - name: 重传里带着新数据
        call: pushed(Receiver(65535, 8), (65535, "abc"), (0, "bcde"), (0, "b"))
        expect: [abc, de, '']
      - name: 超出窗口的部分丢弃
        call: pushed(Receiver(0, 3), (0, "abcde"), (3, "X"))
        expect: [abc, X]
      - name: 先到的为准
        call: pushed(Receiver(0, 8), (1, "B"), (0, "abc"))
        expect: ['', aBc]
      - name: 先到的是零字节
        setup: |
          r = Receiver(0, 8)
          r.push(1, bytes([0]))
        call: list(r.push(0, bytes([5, 6, 7])))
        expect: [5, 0, 7]
      - name: 缺口跨过回绕点
        setup: |
          r = Receiver(65530, 20)
          pushed(r, (2, "xy"), (65533, "z"))
        call: r.gaps()
        expect: [[65530, 3], [65534, 4]]
      - name: 没有缺口
        call: Receiver(5, 5).gaps()
        expect: []
    reference:
      - old: |2
              def push(self, seq, data):
                  if self._ahead(seq) >= self._window:
                      return b""
        new: |2
              def push(self, seq, data):
      - old: 'if self._ahead(place) < self._window and not self._held.get(place):'
        new: 'if self._ahead(place) < self._window and place not in self._held:'
      - old: 'for place in sorted(self._held):'
        new: 'for place in sorted(self._held, key=self._ahead):'
    also_right:
      - - old: |2
                def push(self, seq, data):
                    if self._ahead(seq) >= self._window:
                        return b""
          new: |2
                def push(self, seq, data):
        - old: 'if self._ahead(place) < self._window and not self._held.get(place):'
          new: 'if self._ahead(place) < self._window and self._held.get(place) is None:'
        - old: 'for place in sorted(self._held):'
          new: 'for place in sorted(self._held, key=lambda seq: (seq < self.expected, seq)):'
    wrong:
      - - old: 'if self._ahead(place) < self._window and not self._held.get(place):'
          new: 'if self._ahead(place) < self._window and place not in self._held:'
        - old: 'for place in sorted(self._held):'
          new: 'for place in sorted(self._held, key=self._ahead):'
      - - old: |2
                def push(self, seq, data):
                    if self._ahead(seq) >= self._window:
                        return b""
          new: |2
                def push(self, seq, data):
        - old: 'for place in sorted(self._held):'
          new: 'for place in sorted(self._held, key=self._ahead):'
      - - old: |2
                def push(self, seq, data):
                    if self._ahead(seq) >= self._window:
                        return b""
          new: |2
                def push(self, seq, data):
        - old: 'if self._ahead(place) < self._window and not self._held.get(place):'
          new: 'if self._ahead(place) < self._window and place not in self._held:'
