family: request-allowance-refill
dimension: program
questions:
  - id: request-allowance-refill
    title: A request allowance that refills steadily
    kind: code
    difficulty: hard
    locale: en
    language: python
    no_bug: true
    prompt: |
      `Allowance(capacity, period)` gives each client a bucket of `capacity` tokens, full at first. It refills continuously, at one token every `period` ticks, up to `capacity`. Both are positive integers. Times are integers of any sign that never decrease from one call to the next.

      - `take(client, cost, now)` with an integer `cost` of 1 or more removes that many tokens and returns 0, if the bucket holds enough. Otherwise it removes nothing, and returns the fewest ticks after which the same request would succeed, or `None` if it never could.
      - `tokens(client, now)` is the number of whole tokens in the bucket.
      - `sweep(now)` frees the memory of full buckets, and changes no later answer.
    files:
      allowance.py: |
        class Allowance:
            def __init__(self, capacity, period):
                self._capacity = capacity
                self._period = period
                self._marks = {}

            def _lead(self, client, now):
                return max(self._marks.get(client, now) - now, 0)

            def take(self, client, cost, now):
                if cost > self._capacity:
                    return None
                lead = self._lead(client, now) + cost * self._period
                excess = lead - self._capacity * self._period
                if excess > 0:
                    return excess
                self._marks[client] = now + lead
                return 0

            def tokens(self, client, now):
                return self._capacity + -self._lead(client, now) // self._period

            def sweep(self, now):
                self._marks = {
                    client: mark for client, mark in self._marks.items() if mark > now
                }
    prelude: |
      a = Allowance(3, 10)
    tests:
      - name: a burst, then a wait
        call: '[a.take("x", 3, 0), a.take("x", 1, 4), a.take("x", 1, 10)]'
        expect: [0, 6, 0]
      - name: part of a token
        setup: |
          a.take("x", 2, -5)
        call: '[a.tokens("x", now) for now in (-5, 4, 5, 99)]'
        expect: [1, 1, 2, 3]
      - name: no saving beyond the capacity
        setup: |
          a.take("x", 1, 0)
        call: '[a.take("x", 3, 500), a.take("x", 2, 500)]'
        expect: [0, 20]
      - name: too large for ever
        call: '[a.take("x", 4, 0), a.tokens("x", 0)]'
        expect: [null, 3]
      - name: clients are separate
        setup: |
          a.take("x", 3, 0)
        call: a.tokens("y", 0)
        expect: 3
      - name: sweeping
        setup: |
          a.take("x", 1, 0)
          a.take("y", 3, 0)
          a.sweep(10)
        call: '[a.tokens("x", 10), a.tokens("y", 10)]'
        expect: [3, 1]
    also_right:
      - |
        Each mark is the time at which the bucket is full again. The minus binds before `//`, so the missing tokens are rounded up, and a refusal stores nothing.

        VERDICT: NO_BUG
    wrong:
      - - old: return self._capacity + -self._lead(client, now) // self._period
          new: return self._capacity - self._lead(client, now) // self._period
      - - old: 'if excess > 0:'
          new: 'if excess >= 0:'
