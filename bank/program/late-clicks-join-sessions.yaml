family: late-clicks-join-sessions
dimension: program
questions:
  - id: late-clicks-join-sessions
    title: 迟到的埋点把两段会话连起来
    kind: code
    difficulty: medium
    locale: zh
    language: python
    prompt: |
      `Visits(gap)` 把一位用户的点击归并成会话。时间是整数秒，点击可能乱序到达，同一秒可以有多次。

      - 把已接收的点击按时间排好，相邻两次相差**不超过** `gap` 就属于同一会话。会话表示为 `(首次时间, 末次时间, 点击数)`。
      - `advance(t)` 把水位推进到 `t`；水位只进不退，起初没有水位。它移除并按时间顺序返回已经不可能再变化的会话。
      - `add(t)`：早于水位的点击丢弃并返回 `False`，其余接收并返回 `True`。
    files:
      visits.py: |
        from bisect import insort


        class Visits:
            def __init__(self, gap):
                self._gap = gap
                self._open = []
                self._mark = float("-inf")

            def add(self, t):
                if t < self._mark:
                    return False
                first, last, clicks = t, t, 1
                for session in self._open:
                    if session[0] - self._gap <= t <= session[1] + self._gap:
                        self._open.remove(session)
                        first, last = min(first, session[0]), max(last, session[1])
                        clicks += session[2]
                insort(self._open, (first, last, clicks))
                return True

            def advance(self, t):
                self._mark = max(self._mark, t)
                closed = []
                while self._open and self._open[0][1] + self._gap <= self._mark:
                    closed.append(self._open.pop(0))
                return closed
    prelude: |
      v = Visits(10)
      def add(*times):
          return [v.add(t) for t in times]
    tests:
      - name: 恰好相差间隔
        setup: |
          add(21, 0, 10)
        call: v.advance(99)
        expect: [[0, 10, 2], [21, 21, 1]]
      - name: 迟到的点击连起两段
        setup: |
          add(0, 20, 25, 10)
        call: v.advance(99)
        expect: [[0, 25, 4]]
      - name: 同一秒多次
        setup: |
          add(5, 5, 5)
        call: v.advance(99)
        expect: [[5, 5, 3]]
      - name: 水位上还能来点击
        setup: |
          add(0)
        call: '[v.advance(10), v.add(10), v.advance(21)]'
        expect: [[], true, [[0, 10, 2]]]
      - name: 水位不后退
        setup: |
          v.advance(50)
          v.advance(20)
        call: add(49, 50)
        expect: [false, true]
      - name: 只返回一次
        setup: |
          add(-5, 40)
        call: '[v.advance(30), v.advance(30)]'
        expect: [[[-5, -5, 1]], []]
    reference:
      - old: 'for session in self._open:'
        new: 'for session in list(self._open):'
      - old: 'while self._open and self._open[0][1] + self._gap <= self._mark:'
        new: 'while self._open and self._open[0][1] + self._gap < self._mark:'
    also_right:
      - - old: 'for session in self._open:'
          new: 'for session in self._open[::-1]:'
        - old: 'while self._open and self._open[0][1] + self._gap <= self._mark:'
          new: 'while self._open and self._open[0][1] + self._gap < self._mark:'
    wrong:
      - - old: 'while self._open and self._open[0][1] + self._gap <= self._mark:'
          new: 'while self._open and self._open[0][1] + self._gap < self._mark:'
      - - old: 'for session in self._open:'
          new: 'for session in list(self._open):'
