family: reminders-rescheduled
dimension: program
questions:
  - id: reminders-rescheduled
    title: Reminders that can be moved and cancelled
    kind: code
    difficulty: hard
    locale: en
    language: python
    no_bug: true
    prompt: |
      `Reminders` holds at most one reminder for each key. Keys are any hashable values, and need not be comparable with each other. Times are integers.

      - `set(key, time)` schedules a reminder, replacing any that the key has. `cancel(key)` removes it, and returns whether there was one.
      - `due(now)` removes and returns the keys whose time is `now` or earlier, earliest first. Equal times go in the order of the `set` calls that gave them those times; setting the same time again counts as a new call.
      - `next_time()` is the earliest scheduled time, or `None`. `len()` is the number of reminders.

      A reviewer worries that a key which is cancelled and then set again will fire twice, or at its old time.
    files:
      reminders.py: |
        import heapq
        from itertools import count


        class Reminders:
            def __init__(self):
                self._heap = []
                self._live = {}
                self._tickets = count(1)

            def __len__(self):
                return len(self._live)

            def set(self, key, time):
                ticket = self._live[key] = next(self._tickets)
                heapq.heappush(self._heap, (time, ticket, key))

            def cancel(self, key):
                return bool(self._live.pop(key, 0))

            def next_time(self):
                while self._heap:
                    time, ticket, key = self._heap[0]
                    if self._live.get(key) == ticket:
                        return time
                    heapq.heappop(self._heap)

            def due(self, now):
                keys = []
                while self._live and self.next_time() <= now:
                    keys.append(heapq.heappop(self._heap)[-1])
                    self.cancel(keys[-1])
                return keys
    prelude: |
      r = Reminders()
    tests:
      - name: moved later
        setup: |
          r.set("a", 1)
          r.set("a", 9)
        call: '[r.due(5), len(r), r.due(9), r.due(99)]'
        expect: [[], 1, [a], []]
      - name: cancelled and set again
        setup: |
          r.set("a", 3)
          r.cancel("a")
          r.set("a", 3)
        call: r.due(3)
        expect: [a]
      - name: ties between unlike keys
        setup: |
          for key in ("z", None, 4, "z"): r.set(key, 0)
        call: r.due(0)
        expect: [null, 4, z]
      - name: what cancel reports
        setup: |
          r.set("a", 0)
        call: '[r.cancel("a"), r.cancel("a")]'
        expect: [true, false]
      - name: the next time
        setup: |
          r.set("a", 1)
          r.set("b", 4)
          r.cancel("a")
        call: r.next_time()
        expect: 4
      - name: only cancelled ones
        setup: |
          r.set("a", 1)
          r.cancel("a")
        call: '[r.due(5), r.next_time()]'
        expect: [[], null]
    also_right:
      - |
        Tickets start at 1 and never repeat, so stale entries never match and keys are never compared. While anything is live, `next_time` leaves a live entry on top of the heap.

        VERDICT: NO_BUG
    wrong:
      - - old: self._tickets = count(1)
          new: self._tickets = count()
      - - old: 'if self._live.get(key) == ticket:'
          new: 'if key in self._live:'
