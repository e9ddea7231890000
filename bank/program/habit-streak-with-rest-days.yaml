family: habit-streak-with-rest-days
dimension: program
questions:
  - id: habit-streak-with-rest-days
    title: A habit streak that rest days don't break
    kind: code
    difficulty: easy
    locale: en
    language: python
    prompt: |
      `Habit(rest_weekdays)` tracks a daily habit. `rest_weekdays` holds at most six weekday numbers (Monday is 0). `log(day)` records a `date`, in any order and perhaps more than once.

      `streak(today)` counts the distinct logged days in the current run, going back from `today`:

      - An unlogged day ends the run, unless it is a rest day or `today` itself, which isn't over yet.
      - A logged rest day counts like any other logged day.
      - Days after `today` are ignored.

      Each `Habit` has its own log.
    files:
      streak.py: |
        from datetime import timedelta

        DAY = timedelta(days=1)


        class Habit:
            _done = set()

            def __init__(self, rest_weekdays):
                self._rest = frozenset(rest_weekdays)

            def log(self, day):
                self._done.add(day)

            def _excused(self, day, today):
                return day == today or day.weekday() in self._rest

            def streak(self, today):
                day, length = today, 0
                while True:
                    if self._excused(day, today):
                        pass
                    elif day in self._done:
                        length += 1
                    else:
                        return length
                    day -= DAY
    prelude: |
      from datetime import date
      def september(rest, days, today):
          """1 September 2031 is a Monday."""
          habit = Habit(rest)
          for day in days:
              habit.log(date(2031, 9, day))
          return habit.streak(date(2031, 9, today))
    tests:
      - name: today is still open
        call: september([], [3, 2, 3], 4)
        expect: 2
      - name: today is logged
        call: september([], [2, 3, 4, 5], 4)
        expect: 3
      - name: a missed day
        call: september([], [1, 2], 4)
        expect: 0
      - name: over a weekend
        call: september([5, 6], [4, 5, 8], 9)
        expect: 3
      - name: a logged rest day
        call: september([5, 6], [5, 7, 8], 9)
        expect: 3
      - name: two habits
        call: '[september([], [1, 2, 3], 4), september([], [3], 4)]'
        expect: [3, 1]
    reference:
      - old: |+
          class Habit:
              _done = set()

        new: |
          class Habit:
      - old: |2
                  self._rest = frozenset(rest_weekdays)
        new: |2
                  self._rest = frozenset(rest_weekdays)
                  self._done = set()
      - old: |2
                      if self._excused(day, today):
                          pass
                      elif day in self._done:
                          length += 1
                      else:
        new: |2
                      if day in self._done:
                          length += 1
                      elif not self._excused(day, today):
    also_right:
      - - old: |+
            class Habit:
                _done = set()

          new: |
            class Habit:
        - old: |2
                    self._rest = frozenset(rest_weekdays)
          new: |2
                    self._rest = frozenset(rest_weekdays)
                    self._done = set()
        - old: |2
                        if self._excused(day, today):
                            pass
                        elif day in self._done:
                            length += 1
                        else:
          new: |2
                        length += day in self._done
                        if not (day in self._done or self._excused(day, today)):
    wrong:
      - - old: |2
                        if self._excused(day, today):
                            pass
                        elif day in self._done:
                            length += 1
                        else:
          new: |2
                        if day in self._done:
                            length += 1
                        elif not self._excused(day, today):
      - - old: |+
            class Habit:
                _done = set()

          new: |
            class Habit:
        - old: |2
                    self._rest = frozenset(rest_weekdays)
          new: |2
                    self._rest = frozenset(rest_weekdays)
                    self._done = set()
