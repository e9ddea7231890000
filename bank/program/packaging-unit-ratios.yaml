family: packaging-unit-ratios
dimension: program
questions:
  - id: packaging-unit-ratios
    title: Conversions learned between packaging units
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `Units` learns how packaging units relate.

      - `define(a, amount, b)` records that one `a` is `amount` of `b`, where `amount` is a positive integer or `Fraction`. If that contradicts what is already known, it raises `ValueError` and changes nothing. Repeating what follows from earlier facts is fine.
      - `convert(quantity, a, b)` returns the exact amount as a `Fraction`, through any chain of facts, or `None` if the two aren't connected. Any unit, even an unknown one, converts to itself.

      Chains are at most 100 units long.
    files:
      units.py: |
        from fractions import Fraction


        class Units:
            def __init__(self):
                self._parent = {}

            def _root(self, unit):
                """Return the unit's root, and how many of the root make one unit."""
                if unit not in self._parent:
                    return unit, Fraction(1)
                parent, ratio = self._parent[unit]
                root, above = self._root(parent)
                self._parent[unit] = (root, ratio)
                return root, ratio * above

            def define(self, a, amount, b):
                root_a, size_a = self._root(a)
                root_b, size_b = self._root(b)
                if root_a != root_b:
                    self._parent[root_a] = (root_b, amount * size_a / size_b)
                elif size_a != amount * size_b:
                    raise ValueError(f"one {a} is not {amount} {b}")

            def convert(self, quantity, a, b):
                root_a, size_a = self._root(a)
                root_b, size_b = self._root(b)
                if root_a != root_b:
                    return None
                return quantity * size_a / size_b
    prelude: |
      u = Units()
      u.define("pallet", 5, "crate")
      u.define("crate", 4, "box")
      u.define("box", 6, "can")
      def amount(*args):
          result = u.convert(*args)
          return None if result is None else str(result)
    tests:
      - name: both directions
        call: '[amount(2, "box", "can"), amount(2, "can", "box")]'
        expect: ["12", 1/3]
      - name: asking twice
        call: '[amount(1, "pallet", "can"), amount(1, "pallet", "can")]'
        expect: ["120", "120"]
      - name: joining at the middle
        setup: |
          u.define("tray", 2, "box")
        call: amount(1, "tray", "can")
        expect: "12"
      - name: a second fact about one unit
        setup: |
          u.define("box", 3, "kg")
        call: amount(1, "can", "kg")
        expect: 1/2
      - name: a fact that follows
        setup: |
          u.define("pallet", 20, "box")
        call: amount(1, "crate", "can")
        expect: "24"
      - name: a contradiction
        call: u.define("crate", 25, "can")
        raises: ValueError
      - name: unknown units
        call: '[amount(3, "jar", "jar"), amount(3, "jar", "can")]'
        expect: ["3", null]
    reference:
      - old: self._parent[unit] = (root, ratio)
        new: self._parent[unit] = (root, ratio * above)
      - old: self._parent[root_a] = (root_b, amount * size_a / size_b)
        new: self._parent[root_a] = (root_b, amount * size_b / size_a)
    also_right:
      - - old: self._parent[unit] = (root, ratio)
          new: self._parent[unit] = (root, ratio * above)
        - old: self._parent[root_a] = (root_b, amount * size_a / size_b)
          new: self._parent[root_a] = (root_b, Fraction(amount) / (size_a / size_b))
    wrong:
      - - old: self._parent[root_a] = (root_b, amount * size_a / size_b)
          new: self._parent[root_a] = (root_b, amount * size_b / size_a)
      - - old: self._parent[unit] = (root, ratio)
          new: self._parent[unit] = (root, ratio * above)
