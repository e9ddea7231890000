family: prepaid-fee-by-month
dimension: program
questions:
  - id: prepaid-fee-by-month
    title: 预付费用按天数摊销到各月
    kind: code
    difficulty: hard
    locale: zh
    language: python
    no_bug: true
    prompt: |
      `amortize(cents, first, last)` 把一笔整数分的费用摊到 `first` 至 `last`（都是 2000 到 2099 年的 `date`，含两端）覆盖的各个自然月，按时间顺序返回 `[("YYYY-MM", 金额), …]`。

      - 到每个月末（最后一个月到 `last`）为止的**累计**摊销额，等于 `cents` × 已过天数 ÷ 总天数，四舍五入到分。因此各月之和恰好等于 `cents`。
      - `cents` 可以是负数（红冲），此时每个月的金额都是对应正数结果的相反数。
      - 金额为 0 的月份也要列出。`last` 早于 `first` 时抛出 `ValueError`。
    files:
      amortize.py: |
        from datetime import timedelta


        def _next_month(day):
            return (day.replace(day=28) + timedelta(days=4)).replace(day=1)


        def _portion(cents, part, whole):
            size = (abs(cents) * part + whole // 2) // whole
            return size if cents > 0 else -size


        def amortize(cents, first, last):
            """返回各月的摊销额。"""
            whole = (last - first).days + 1
            if whole < 1:
                raise ValueError("结束日期早于开始日期")
            rows, booked, day = [], 0, first
            while day <= last:
                label = f"{day:%Y-%m}"
                day = _next_month(day)
                due = _portion(cents, min(whole, (day - first).days), whole)
                rows.append((label, due - booked))
                booked = due
            return rows
    prelude: |
      from datetime import date
    tests:
      - name: 跨年
        call: amortize(100, date(2031, 12, 31), date(2032, 1, 2))
        expect: [["2031-12", 33], ["2032-01", 67]]
      - name: 闰年二月
        call: amortize(310, date(2032, 1, 31), date(2032, 3, 1))
        expect: [["2032-01", 10], ["2032-02", 290], ["2032-03", 10]]
      - name: 恰好半分
        call: amortize(1, date(2031, 4, 30), date(2031, 5, 1))
        expect: [["2031-04", 1], ["2031-05", 0]]
      - name: 红冲
        call: amortize(-5, date(2031, 4, 30), date(2031, 5, 1))
        expect: [["2031-04", -3], ["2031-05", -2]]
      - name: 只有一天
        call: amortize(0, date(2031, 2, 28), date(2031, 2, 28))
        expect: [["2031-02", 0]]
      - name: 日期颠倒
        call: amortize(1, date(2031, 2, 2), date(2031, 2, 1))
        raises: ValueError
    also_right:
      - |
        总天数为奇数时不会出现恰好半分，所以加 `whole // 2` 就是四舍五入；28 日加 4 天必定落在下个月；负数先取绝对值再还原符号。

        VERDICT: NO_BUG
    wrong:
      - - old: size = (abs(cents) * part + whole // 2) // whole
          new: size = round(abs(cents) * part / whole)
      - - old: due = _portion(cents, min(whole, (day - first).days), whole)
          new: due = _portion(cents, min(whole, (day - first).days + 1), whole)
