family: lazy-batches-by-weight
dimension: program
questions:
  - id: lazy-batches-by-weight
    title: Packing an endless stream into batches
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `batches(items, weigh, max_weight, max_count)` is a generator of lists. It packs `items`, an iterable of any values that may be endless, into consecutive batches. `weigh(item)` is an integer, 0 or more, and is called once for each item. Both limits are at least 1.

      - A batch takes as many items as it can without passing `max_count` items or `max_weight`. An item heavier than `max_weight` travels alone.
      - The source is slow, so never read ahead needlessly: a batch that can't take any other item whatever its weight (it has `max_count` items, or is overweight) is yielded before the next item is read.
      - No batch is empty, and a batch that was yielded is never changed afterwards.
    files:
      batching.py: |
        class _Load:
            def __init__(self):
                self.items = []
                self.weight = 0

            def add(self, item, weight):
                self.items.append(item)
                self.weight += weight

            def take(self):
                items, self.items, self.weight = self.items, [], 0
                return items


        def batches(items, weigh, max_weight, max_count):
            load = _Load()
            for item in items:
                weight = weigh(item)
                if load.weight and load.weight + weight > max_weight:
                    yield load.take()
                load.add(item, weight)
                if len(load.items) == max_count or load.weight >= max_weight:
                    yield load.take()
            if any(load.items):
                yield load.take()
    prelude: |
      read = []
      def source(*values):
          for value in values:
              read.append(value)
              yield value
    tests:
      - name: by weight and by count
        call: list(batches([4, 5, 3, 1, 1, 1], int, 10, 3))
        expect: [[4, 5], [3, 1, 1], [1]]
      - name: a weightless item still fits
        call: list(batches([6, 4, 0, 1], int, 10, 5))
        expect: [[6, 4, 0], [1]]
      - name: a heavy item travels alone
        call: list(batches([0, 11, 0, 2], int, 10, 5))
        expect: [[0], [11], [0, 2]]
      - name: a last batch of empty values
        call: 'list(batches(["abc", "", ""], len, 9, 2)) + list(batches([None], lambda _: 1, 9, 2))'
        expect: [[abc, ''], [''], [null]]
      - name: a full batch comes at once
        call: '[next(batches(source(1, 2, 3), int, 10, 2)), read]'
        expect: [[1, 2], [1, 2]]
      - name: an overweight batch comes at once
        call: '[next(batches(source(12, 1), int, 10, 2)), read]'
        expect: [[12], [12]]
      - name: each item is weighed once
        setup: |
          list(batches([6, 7, 8], lambda n: read.append(n) or n, 10, 5))
        call: read
        expect: [6, 7, 8]
      - name: nothing
        call: list(batches([], int, 1, 1))
        expect: []
    reference:
      - old: 'if load.weight and load.weight + weight > max_weight:'
        new: 'if load.items and load.weight + weight > max_weight:'
      - old: |2
                  if len(load.items) == max_count or load.weight >= max_weight:
                      yield load.take()
              if any(load.items):
        new: |2
                  if len(load.items) == max_count or load.weight > max_weight:
                      yield load.take()
              if load.items:
    also_right:
      - - old: 'if load.weight and load.weight + weight > max_weight:'
          new: 'if len(load.items) > 0 and load.weight + weight > max_weight:'
        - old: |2
                    if len(load.items) == max_count or load.weight >= max_weight:
                        yield load.take()
                if any(load.items):
          new: |2
                    if len(load.items) == max_count or load.weight > max_weight:
                        yield load.take()
                if len(load.items) > 0:
    wrong:
      - - old: |2
                    if len(load.items) == max_count or load.weight >= max_weight:
                        yield load.take()
                if any(load.items):
          new: |2
                    if len(load.items) == max_count or load.weight > max_weight:
                        yield load.take()
                if load.items:
      - - old: 'if load.weight and load.weight + weight > max_weight:'
          new: 'if load.items and load.weight + weight > max_weight:'
        - old: 'if any(load.items):'
          new: 'if load.items:'
      - - old: 'if load.weight and load.weight + weight > max_weight:'
          new: 'if load.items and load.weight + weight > max_weight:'
        - old: 'if len(load.items) == max_count or load.weight >= max_weight:'
          new: 'if len(load.items) == max_count or load.weight > max_weight:'
