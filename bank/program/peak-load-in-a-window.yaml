family: peak-load-in-a-window
dimension: program
questions:
  - id: peak-load-in-a-window
    title: The highest reading of the last few seconds
    kind: code
    difficulty: medium
    locale: en
    language: python
    no_bug: true
    prompt: |
      `Peak(window)` reports the highest recent reading. `window` is a positive integer, and so are the times, which never decrease from one call to the next, whichever method is called. Readings are integers of any sign, and several may share a time.

      - `add(time, value)` records a reading.
      - `highest(time)` returns `(value, when)` for the highest reading taken in `(time - window, time]`, or `None` if there is none. If that value was read more than once in the window, `when` is the earliest of those times.
    files:
      peaks.py: |
        from collections import deque


        class Peak:
            """The highest reading in a moving window of time."""

            def __init__(self, window):
                self._window = window
                self._kept = deque()

            def _expire(self, time):
                while self._kept and time - self._kept[0][1] >= self._window:
                    self._kept.popleft()

            def add(self, time, value):
                while self._kept and self._kept[-1] < (value,):
                    self._kept.pop()
                self._kept.append((value, time))
                self._expire(time)

            def highest(self, time):
                self._expire(time)
                if not self._kept:
                    return None
                value, when = self._kept[0]
                return value, when
    prelude: |
      p = Peak(10)
      def add(*readings):
          for reading in readings:
              p.add(*reading)
    tests:
      - name: nothing yet
        call: p.highest(1)
        expect: null
      - name: the edge of the window
        setup: |
          add((1, 9), (2, 4))
        call: '[p.highest(10), p.highest(11), p.highest(12)]'
        expect: [[9, 1], [4, 2], null]
      - name: equal peaks
        setup: |
          add((1, 7), (5, 7))
        call: '[p.highest(6), p.highest(11)]'
        expect: [[7, 1], [7, 5]]
      - name: a higher reading takes over
        setup: |
          add((1, 3), (2, 2), (3, 8))
        call: p.highest(3)
        expect: [8, 3]
      - name: zero and below
        setup: |
          add((1, 0), (4, -5), (4, -2))
        call: '[p.highest(4), p.highest(11)]'
        expect: [[0, 1], [-2, 4]]
      - name: a long silence
        setup: |
          add((1, 9), (2, 8), (50, 1))
        call: p.highest(50)
        expect: [1, 50]
    also_right:
      - |
        `(v, t) < (value,)` holds only when `v < value`, since the longer tuple is the greater on a tie. Equal peaks therefore stay in order, and only readings that can never be the answer are dropped.

        VERDICT: NO_BUG
    wrong:
      - - old: 'while self._kept and self._kept[-1] < (value,):'
          new: 'while self._kept and self._kept[-1] < (value, time):'
      - - old: 'while self._kept and time - self._kept[0][1] >= self._window:'
          new: 'while self._kept and time - self._kept[0][1] > self._window:'
