family: debounced-sensor-alarm
dimension: program
questions:
  - id: debounced-sensor-alarm
    title: An alarm with hysteresis and a hold time
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `Alarm(high, low, hold)` watches a freezer, with `low < high` and `hold >= 0`. `sample(time, value)` is called with increasing times from 0 up, and returns `"raised"`, `"cleared"` or `None`.

      - A quiet alarm is raised once an unbroken run of samples above `high` spans at least `hold`, from its first sample to the current one. A raised alarm clears in the same way, on a run of samples below `low`. With a `hold` of 0, one sample is enough.
      - Any other value breaks the run, and each change of state starts afresh.
      - A value of `None` is a failed reading. It neither breaks a run nor completes one.
    files:
      alarm.py: |
        class Alarm:
            """Turns a freezer's readings into changes of state."""

            def __init__(self, high, low, hold):
                self._high = high
                self._low = low
                self._hold = hold
                self._raised = False
                self._since = None

            def _pushes(self, value):
                if self._raised:
                    return value < self._low
                return value > self._high

            def sample(self, time, value):
                if value is None:
                    return None
                if not self._pushes(value):
                    self._since = None
                    return None
                self._since = self._since or time
                if time - self._since < self._hold:
                    return None
                self._raised = not self._raised
                return "raised" if self._raised else "cleared"
    prelude: |
      def changes(hold, *values):
          alarm = Alarm(5, 2, hold)
          return [[time, event] for time, value in enumerate(values) if (event := alarm.sample(time, value))]
    tests:
      - name: a run from time zero
        call: changes(2, 9, 9, 9, 9)
        expect: [[2, raised]]
      - name: the threshold breaks a run
        call: changes(1, 0, 9, 5, 9, 9)
        expect: [[4, raised]]
      - name: clearing waits too
        call: changes(2, 3, 9, 9, 9, 0, 0, 0)
        expect: [[3, raised], [6, cleared]]
      - name: between the limits
        call: changes(0, 9, 3, 2, 1, 4)
        expect: [[0, raised], [3, cleared]]
      - name: failed readings
        call: changes(2, 3, 9, None, None, 9)
        expect: [[4, raised]]
      - name: never long enough
        call: changes(3, 3, 9, 9, 9, 3)
        expect: []
    reference:
      - old: self._since = self._since or time
        new: self._since = time if self._since is None else self._since
      - old: |2
                  self._raised = not self._raised
        new: |2
                  self._raised = not self._raised
                  self._since = None
    also_right:
      - - old: self._since = self._since or time
          new: self._since = min(t for t in (self._since, time) if t is not None)
        - old: |2
                    self._raised = not self._raised
          new: |2
                    self._raised = not self._raised
                    self._since = None
    wrong:
      - - old: |2
                    self._raised = not self._raised
          new: |2
                    self._raised = not self._raised
                    self._since = None
      - - old: self._since = self._since or time
          new: self._since = time if self._since is None else self._since
