family: iceberg-order-matching
dimension: program
questions:
  - id: iceberg-order-matching
    title: Matching against orders that show only part of their size
    kind: code
    difficulty: hard
    locale: en
    language: python
    prompt: |
      `Book` holds the sell orders of a small exchange. All numbers are positive integers and order ids are unique.

      - `sell(id, price, size, peak=None)` joins the back of the queue at its price. With a `peak`, at most that much is on show at a time.
      - `buy(limit, size, owner=None)` trades with what is on show, cheapest price first and then in queue order, at prices up to `limit`. It returns `(id, price, quantity)` for each trade, unmerged. What can't be filled is dropped.
      - Only when an order's shown part is used up does it show a new part, and it then goes to the back of its queue. The same `buy` may meet it again.
      - A `buy` passes over the order whose id is `owner`, which keeps its place.
      - `depth()` maps each price that has orders to the quantity on show there.
    files:
      book.py: |
        from dataclasses import dataclass


        @dataclass
        class Order:
            id: str
            left: int
            peak: int
            shown: int


        class Book:
            def __init__(self):
                self._levels = {}

            def sell(self, id, price, size, peak=None):
                peak = peak or size
                self._levels.setdefault(price, []).append(Order(id, size, peak, min(peak, size)))

            def buy(self, limit, size, owner=None):
                trades = []
                for price in sorted(self._levels):
                    if price > limit:
                        break
                    queue = self._levels[price]
                    at = 0
                    while size and at < len(queue):
                        order = queue[at]
                        if order.id == owner:
                            at += 1
                            continue
                        quantity = min(size, order.shown)
                        trades.append((order.id, price, quantity))
                        size -= quantity
                        order.left -= quantity
                        order.shown -= quantity
                        if order.shown == 0:
                            queue.pop(0)
                            if order.left and size:
                                order.shown = order.peak
                                queue.append(order)
                    if not queue:
                        del self._levels[price]
                return trades

            def depth(self):
                return {price: sum(o.shown for o in queue) for price, queue in self._levels.items()}
    prelude: |
      def book(*orders):
          b = Book()
          for order in orders:
              b.sell(*order)
          return b
    tests:
      - name: price then time
        call: book(("a", 11, 5), ("b", 9, 2), ("c", 9, 2), ("d", 12, 5)).buy(11, 20)
        expect: [[b, 9, 2], [c, 9, 2], [a, 11, 5]]
      - name: a new part goes to the back
        call: book(("a", 9, 9, 3), ("b", 9, 2)).buy(9, 7)
        expect: [[a, 9, 3], [b, 9, 2], [a, 9, 2]]
      - name: the last part is smaller
        call: book(("a", 9, 7, 5)).buy(9, 20)
        expect: [[a, 9, 5], [a, 9, 2]]
      - name: a buy ends with the shown part
        setup: |
          b = book(("a", 9, 9, 3), ("b", 9, 2))
          b.buy(9, 3)
        call: '[b.depth(), b.buy(9, 3)]'
        expect: [{"9": 5}, [[b, 9, 2], [a, 9, 1]]]
      - name: a partial fill keeps its place
        setup: |
          b = book(("a", 9, 9, 3), ("b", 9, 2))
          b.buy(9, 2)
        call: b.buy(9, 2)
        expect: [[a, 9, 1], [b, 9, 1]]
      - name: the owner is passed over
        setup: |
          b = book(("a", 9, 4), ("b", 9, 2), ("c", 9, 3))
        call: '[b.buy(9, 3, "a"), b.buy(9, 9)]'
        expect: [[[b, 9, 2], [c, 9, 1]], [[a, 9, 4], [c, 9, 2]]]
      - name: empty prices vanish
        setup: |
          b = book(("a", 9, 1), ("b", 10, 2, 5))
          b.buy(9, 1)
        call: b.depth()
        expect: {"10": 2}
    reference:
      - old: |2
                              queue.pop(0)
                              if order.left and size:
                                  order.shown = order.peak
        new: |2
                              queue.pop(at)
                              if order.left:
                                  order.shown = min(order.peak, order.left)
    also_right:
      - - old: |2
                                queue.pop(0)
                                if order.left and size:
                                    order.shown = order.peak
          new: |2
                                queue.pop(queue.index(order))
                                if order.left:
                                    order.shown = order.peak if order.peak < order.left else order.left
    wrong:
      - - old: |2
                                if order.left and size:
                                    order.shown = order.peak
          new: |2
                                if order.left:
                                    order.shown = min(order.peak, order.left)
      - - old: |2
                                queue.pop(0)
                                if order.left and size:
                                    order.shown = order.peak
          new: |2
                                queue.pop(at)
                                if order.left and size:
                                    order.shown = min(order.peak, order.left)
      - - old: |2
                                queue.pop(0)
                                if order.left and size:
          new: |2
                                queue.pop(at)
                                if order.left:
