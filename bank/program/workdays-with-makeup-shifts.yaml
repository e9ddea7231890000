family: workdays-with-makeup-shifts
dimension: program
questions:
  - id: workdays-with-makeup-shifts
    title: 带调休的工作日推算
    kind: code
    difficulty: medium
    locale: zh
    language: python
    prompt: |
      `Calendar(holidays, makeups)` 的两个参数都是 `date` 的可迭代对象（可能是生成器）。周一到周五上班，`holidays` 里的日子放假，`makeups` 里的日子调休上班；同时出现在两边的按上班算。

      - `shift(day, n)`：n > 0 时返回 `day` 之后的第 n 个工作日，n < 0 时返回之前的第 |n| 个，都不把 `day` 自己算在内。n = 0 时，`day` 是工作日就返回它，否则返回之后最近的工作日。
      - `between(a, b)`：a ≤ b 时返回 `(a, b]` 内的工作日数；a > b 时返回 `[b, a)` 内工作日数的相反数。

      评审时有人留言：“`n` 为 0 时 `step` 是负的，会不会往前找？”
    files:
      workdays.py: |
        from datetime import timedelta

        DAY = timedelta(days=1)


        class Calendar:
            def __init__(self, holidays, makeups):
                self._holidays = set(holidays) - set(makeups)
                self._makeups = set(makeups)

            def works(self, day):
                if day in self._holidays:
                    return False
                return day.weekday() < 5 or day in self._makeups

            def shift(self, day, n):
                while not self.works(day):
                    day += DAY
                step = DAY if n > 0 else -DAY
                for _ in range(abs(n)):
                    day += step
                    while not self.works(day):
                        day += step
                return day

            def between(self, a, b):
                if a > b:
                    return -self.between(b, a)
                return sum(self.works(a + DAY * n) for n in range(1, (b - a).days + 1))
    prelude: |
      from datetime import date
      def d(day):
          """2031 年 9 月 1 日是星期一。"""
          return date(2031, 9, day)
      c = Calendar([d(8), d(9), d(10)], [d(13), d(10)])
    tests:
      - name: 跨过周末和假期
        call: '[c.shift(d(5), 1), c.shift(d(12), 1)]'
        expect: ["2031-09-10", "2031-09-13"]
      - name: 从休息日往后数
        call: c.shift(d(7), 1)
        expect: "2031-09-10"
      - name: 往前数
        call: '[c.shift(d(7), -1), c.shift(d(15), -2)]'
        expect: ["2031-09-05", "2031-09-12"]
      - name: 零天
        call: '[c.shift(d(6), 0), c.shift(d(5), 0)]'
        expect: ["2031-09-10", "2031-09-05"]
      - name: 正向计数
        call: '[c.between(d(5), d(14)), c.between(d(5), d(5))]'
        expect: [4, 0]
      - name: 反向计数
        call: '[c.between(d(7), d(5)), c.between(d(10), d(6))]'
        expect: [-1, 0]
      - name: 传入生成器
        call: Calendar(map(d, [8]), map(d, [7])).shift(d(5), 1)
        expect: "2031-09-07"
    reference:
      - old: |2
                  self._holidays = set(holidays) - set(makeups)
                  self._makeups = set(makeups)
        new: |2
                  self._makeups = set(makeups)
                  self._holidays = set(holidays) - self._makeups
      - old: |2
              def shift(self, day, n):
                  while not self.works(day):
        new: |2
              def shift(self, day, n):
                  while n == 0 and not self.works(day):
      - old: return -self.between(b, a)
        new: return -self.between(b - DAY, a - DAY)
    also_right:
      - - old: |2
                    self._holidays = set(holidays) - set(makeups)
                    self._makeups = set(makeups)
          new: |2
                    self._makeups = set(makeups)
                    self._holidays = set(holidays) - self._makeups
        - old: |2
                def shift(self, day, n):
                    while not self.works(day):
          new: |2
                def shift(self, day, n):
                    while n == 0 and not self.works(day):
        - old: return -self.between(b, a)
          new: return -sum(self.works(b + DAY * n) for n in range((a - b).days))
    wrong:
      - - old: |2
                def shift(self, day, n):
                    while not self.works(day):
          new: |2
                def shift(self, day, n):
                    while n == 0 and not self.works(day):
        - old: return -self.between(b, a)
          new: return -self.between(b - DAY, a - DAY)
      - - old: |2
                    self._holidays = set(holidays) - set(makeups)
                    self._makeups = set(makeups)
          new: |2
                    self._makeups = set(makeups)
                    self._holidays = set(holidays) - self._makeups
        - old: return -self.between(b, a)
          new: return -self.between(b - DAY, a - DAY)
      - - old: |2
                    self._holidays = set(holidays) - set(makeups)
                    self._makeups = set(makeups)
          new: |2
                    self._makeups = set(makeups)
                    self._holidays = set(holidays) - self._makeups
        - old: |2
                def shift(self, day, n):
                    while not self.works(day):
          new: |2
                def shift(self, day, n):
                    while n == 0 and not self.works(day):
