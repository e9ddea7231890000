family: share-lots-first-in-first-out
dimension: program
questions:
  - id: share-lots-first-in-first-out
    title: Gains on shares sold from the oldest lots first
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `Holding` tracks one share, in whole cents. Quantities are positive integers.

      - `buy(quantity, cost)` adds a lot; `cost` is for the whole lot.
      - `sell(quantity, proceeds)` uses the oldest lots first, and returns `proceeds` less the cost of the shares sold. Taking `k` of a lot's remaining `n` shares takes `k/n` of its remaining cost, rounded to the nearest cent with halves going up. The rest stays in the lot.
      - Selling more than is held raises `ValueError` and changes nothing.
      - `split(factor)` multiplies every lot's quantity by a positive integer and leaves its cost alone.
      - `lots()` lists `(quantity, cost)`, oldest first.
    files:
      lots.py: |
        from collections import deque


        class Holding:
            def __init__(self):
                self._lots = deque()
                self._held = 0

            def buy(self, quantity, cost):
                self._lots.append((quantity, cost))
                self._held += quantity

            def split(self, factor):
                self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)

            def sell(self, quantity, proceeds):
                if quantity > self._held:
                    raise ValueError("not enough shares")
                self._held -= quantity
                basis = 0
                while quantity:
                    size, cost = self._lots.popleft()
                    taken = min(size, quantity)
                    share = round(cost * taken / size)
                    if taken < size:
                        self._lots.append((size - taken, cost - share))
                    basis += share
                    quantity -= taken
                return proceeds - basis

            def lots(self):
                return list(self._lots)
    prelude: |
      h = Holding()
    tests:
      - name: across lots
        setup: |
          h.buy(2, 200)
          h.buy(4, 800)
        call: '[h.sell(3, 1000), h.lots()]'
        expect: [600, [[3, 600]]]
      - name: a part lot stays oldest
        setup: |
          h.buy(4, 400)
          h.buy(4, 800)
          h.sell(1, 0)
        call: '[h.sell(1, 150), h.lots()]'
        expect: [50, [[2, 200], [4, 800]]]
      - name: half a cent goes up
        setup: |
          h.buy(2, 101)
        call: '[h.sell(1, 0), h.sell(1, 0)]'
        expect: [-51, -50]
      - name: thirds add up
        setup: |
          h.buy(3, 100)
        call: '[h.sell(1, 0) for _ in range(3)]'
        expect: [-33, -34, -33]
      - name: selling after a split
        setup: |
          h.buy(2, 600)
          h.split(3)
        call: '[h.sell(5, 700), h.lots()]'
        expect: [200, [[1, 100]]]
      - name: too many
        setup: |
          h.buy(2, 600)
        call: h.sell(3, 1)
        raises: ValueError
      - name: a refused sale changes nothing
        setup: |
          import contextlib
          h.buy(2, 600)
          with contextlib.suppress(ValueError): h.sell(3, 1)
        call: h.sell(2, 650)
        expect: 50
    reference:
      - old: |2
                  self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)
        new: |2
                  self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)
                  self._held *= factor
      - old: |2
                      share = round(cost * taken / size)
                      if taken < size:
                          self._lots.append((size - taken, cost - share))
        new: |2
                      share = (2 * cost * taken + size) // (2 * size)
                      if taken < size:
                          self._lots.appendleft((size - taken, cost - share))
    also_right:
      - - old: |2
                    self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)
          new: |2
                    self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)
                    self._held = sum(quantity for quantity, _ in self._lots)
        - old: |2
                        share = round(cost * taken / size)
                        if taken < size:
                            self._lots.append((size - taken, cost - share))
          new: |2
                        share = cost * taken // size + (cost * taken % size * 2 >= size)
                        if taken < size:
                            self._lots.appendleft((size - taken, cost - share))
    wrong:
      - - old: |2
                        share = round(cost * taken / size)
                        if taken < size:
                            self._lots.append((size - taken, cost - share))
          new: |2
                        share = (2 * cost * taken + size) // (2 * size)
                        if taken < size:
                            self._lots.appendleft((size - taken, cost - share))
      - - old: |2
                    self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)
          new: |2
                    self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)
                    self._held *= factor
        - old: self._lots.append((size - taken, cost - share))
          new: self._lots.appendleft((size - taken, cost - share))
      - - old: |2
                    self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)
          new: |2
                    self._lots = deque((quantity * factor, cost) for quantity, cost in self._lots)
                    self._held *= factor
        - old: share = round(cost * taken / size)
          new: share = (2 * cost * taken + size) // (2 * size)
