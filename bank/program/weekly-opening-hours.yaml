family: weekly-opening-hours
dimension: program
questions:
  - id: weekly-opening-hours
    title: 跨夜和跨周的营业时间
    kind: code
    difficulty: medium
    locale: zh
    language: python
    no_bug: true
    prompt: |
      `Hours(spans)` 描述一家店每周的营业时间。每段是 `(星期, "HH:MM", "HH:MM")`，星期一为 0，时刻在 00:00 到 23:59 之间。

      - 每段含开门时刻、不含关门时刻。关门时刻不晚于开门时刻表示营业到**次日**的该时刻，所以两者相等就是整 24 小时。周日的次日是周一。各段可以重叠。
      - `is_open(day, clock)` 返回当时是否营业。
      - `wait(day, clock)` 返回还要等多少分钟才营业：正在营业为 0，没有任何营业时段为 `None`。
    files:
      hours.py: |
        DAY = 24 * 60
        WEEK = 7 * DAY


        def _minute(day, clock):
            hours, minutes = map(int, clock.split(":"))
            return day * DAY + hours * 60 + minutes


        class Hours:
            def __init__(self, spans):
                self._spans = []
                for day, opens, closes in spans:
                    start = _minute(day, opens)
                    self._spans.append((start, (_minute(0, closes) - start) % DAY or DAY))

            def is_open(self, day, clock):
                now = _minute(day, clock)
                return any((now - start) % WEEK < length for start, length in self._spans)

            def wait(self, day, clock):
                if self.is_open(day, clock):
                    return 0
                now = _minute(day, clock)
                return min(((start - now) % WEEK for start, _ in self._spans), default=None)
    prelude: |
      h = Hours([(2, "09:00", "17:00"), (4, "06:00", "06:00"), (6, "22:00", "02:00")])
    tests:
      - name: 开门与关门时刻
        call: '[h.is_open(2, "09:00"), h.is_open(2, "17:00")]'
        expect: [true, false]
      - name: 周日跨到周一
        call: '[h.is_open(0, "01:59"), h.is_open(0, "02:00"), h.is_open(6, "01:00")]'
        expect: [true, false, false]
      - name: 整整一天
        call: '[h.is_open(5, "05:59"), h.is_open(5, "06:00")]'
        expect: [true, false]
      - name: 等待时间
        call: '[h.wait(2, "08:15"), h.wait(2, "10:00")]'
        expect: [45, 0]
      - name: 等到下周
        call: Hours([(0, "08:00", "09:00")]).wait(6, "23:00")
        expect: 540
      - name: 从不营业
        call: Hours([]).wait(0, "00:00")
        expect: null
    also_right:
      - |
        对一天取模会消掉 `start` 里的星期部分，得到的就是时长；Python 的取模结果非负，所以跨夜、跨周都成立。

        VERDICT: NO_BUG
    wrong:
      - - old: self._spans.append((start, (_minute(0, closes) - start) % DAY or DAY))
          new: self._spans.append((start, (_minute(0, closes) - start) % DAY))
      - - old: return any((now - start) % WEEK < length for start, length in self._spans)
          new: return any(0 <= now - start < length for start, length in self._spans)
