family: renewal-dates-from-an-anchor
dimension: program
questions:
  - id: renewal-dates-from-an-anchor
    title: Renewal dates that keep their day of the month
    kind: code
    difficulty: easy
    locale: en
    language: python
    prompt: |
      `renewals(start, every, until)` lists the dates on which a subscription renews: `every` months (1 or more) after the date `start`, twice that many months after it, and so on, up to and including the date `until`.

      - Each renewal falls on the same day of the month as `start`, or on the month's last day if the month is too short.
      - `start` itself is not a renewal.

      `next_renewal(start, every, today)` returns the first renewal strictly after `today`.
    files:
      renewals.py: |
        from calendar import monthrange
        from datetime import date
        from itertools import count, takewhile


        def _add_months(day, months):
            year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
            month += 1
            return date(year, month, min(day.day, monthrange(day.year, month)[1]))


        def _schedule(start, every):
            day = start
            while True:
                day = _add_months(day, every)
                yield day


        def renewals(start, every, until):
            return list(takewhile(lambda day: day <= until, _schedule(start, every)))


        def next_renewal(start, every, today):
            for day in _schedule(start, every):
                if day > today:
                    return day
    prelude: |
      from datetime import date
    tests:
      - name: over the new year
        call: renewals(date(2030, 10, 15), 1, date(2031, 1, 15))
        expect: ["2030-11-15", "2030-12-15", "2031-01-15"]
      - name: the day comes back
        call: renewals(date(2031, 1, 31), 1, date(2031, 5, 1))
        expect: ["2031-02-28", "2031-03-31", "2031-04-30"]
      - name: into a leap year
        call: renewals(date(2031, 11, 30), 3, date(2032, 6, 1))
        expect: ["2032-02-29", "2032-05-30"]
      - name: from a leap day
        call: renewals(date(2032, 2, 29), 24, date(2036, 3, 1))
        expect: ["2034-02-28", "2036-02-29"]
      - name: none yet
        call: renewals(date(2031, 1, 5), 1, date(2031, 2, 4))
        expect: []
      - name: strictly after today
        call: next_renewal(date(2031, 1, 30), 1, date(2031, 2, 28))
        expect: "2031-03-30"
    reference:
      - old: return date(year, month, min(day.day, monthrange(day.year, month)[1]))
        new: return date(year, month, min(day.day, monthrange(year, month)[1]))
      - old: |2
              day = start
              while True:
                  day = _add_months(day, every)
                  yield day
        new: |2
              for months in count(every, every):
                  yield _add_months(start, months)
    also_right:
      - - old: return date(year, month, min(day.day, monthrange(day.year, month)[1]))
          new: return date(year, month, min(day.day, monthrange(year, month)[1]))
        - old: |2
                day = start
                while True:
                    day = _add_months(day, every)
                    yield day
          new: |2
                yield from (_add_months(start, every * n) for n in count(1))
    wrong:
      - - old: |2
                day = start
                while True:
                    day = _add_months(day, every)
                    yield day
          new: |2
                for months in count(every, every):
                    yield _add_months(start, months)
      - - old: return date(year, month, min(day.day, monthrange(day.year, month)[1]))
          new: return date(year, month, min(day.day, monthrange(year, month)[1]))
