family: nested-transaction-store
dimension: program
questions:
  - id: nested-transaction-store
    title: A key-value store with nested transactions and value counts
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `Store` maps text keys to hashable values, which may be `None`.

      - `put(key, value)`; `delete(key)`, which ignores an absent key; `get(key)`, which raises `KeyError` for one.
      - `count(value)` is the number of keys that hold `value` now.
      - `begin()` opens a transaction, perhaps inside another. `rollback()` undoes all that happened since the innermost open `begin()`, and closes it. `commit()` closes it and keeps its changes, which an outer rollback still undoes. With none open, both raise `RuntimeError`.

      A reviewer wonders whether `delete` stores the `_ABSENT` marker as if it were a value.
    files:
      store.py: |
        from collections import Counter

        _ABSENT = object()


        class Store:
            def __init__(self):
                self._data = {}
                self._counts = Counter()
                self._undo = []

            def _write(self, key, value):
                old = self._data.pop(key, _ABSENT)
                if old is not _ABSENT:
                    self._counts[old] -= 1
                if value is not _ABSENT:
                    self._data[key] = value
                    self._counts[value] += 1
                return old

            def put(self, key, value):
                old = self._write(key, value)
                if self._undo:
                    self._undo[-1].setdefault(key, old)

            def delete(self, key):
                self.put(key, _ABSENT)

            def get(self, key):
                return self._data[key]

            def count(self, value):
                return self._counts[value]

            def begin(self):
                self._undo.append({})

            def _close(self):
                if not self._undo:
                    raise RuntimeError("no open transaction")
                return self._undo.pop()

            def commit(self):
                before = self._close()
                if self._undo:
                    self._undo[-1].update(before)

            def rollback(self):
                for key, old in self._close().items():
                    self.put(key, old)
    prelude: |
      s = Store()
      def run(script):
          """'(' begins, ')' commits, '!' rolls back, 'a1' puts 1 under a, and 'a-' deletes a."""
          for step in script.split():
              if step in "()!":
                  {"(": s.begin, ")": s.commit, "!": s.rollback}[step]()
              elif step[1] == "-":
                  s.delete(step[0])
              else:
                  s.put(step[0], int(step[1]))
    tests:
      - name: a rollback restores counts
        setup: |
          run("a1 b1 ( a2 a3 b- c- ! ")
        call: '[s.get("a"), s.count(1), s.count(3)]'
        expect: [1, 2, 0]
      - name: both levels wrote the key
        setup: |
          run("a1 ( a2 ( a3 ) !")
        call: s.get("a")
        expect: 1
      - name: only the inner level wrote it
        setup: |
          run("a1 ( ( a3 ) !")
        call: s.get("a")
        expect: 1
      - name: two rollbacks
        setup: |
          run("a1 ( ( a2 ! !")
        call: '[s.get("a"), s.count(2)]'
        expect: [1, 0]
      - name: a new key goes again
        setup: |
          run("( ( a2 ! !")
        call: s.get("a")
        raises: KeyError
      - name: None is a value
        setup: |
          s.put("a", None)
          run("( a- ! ( b2 )")
        call: '[s.get("a"), s.count(None), s.get("b")]'
        expect: [null, 1, 2]
      - name: nothing is open
        setup: |
          run("( )")
        call: s.rollback()
        raises: RuntimeError
    reference:
      - old: self._undo[-1].update(before)
        new: self._undo[-1] = before | self._undo[-1]
      - old: self.put(key, old)
        new: self._write(key, old)
    also_right:
      - - old: self._undo[-1].update(before)
          new: '[self._undo[-1].setdefault(*pair) for pair in before.items()]'
        - old: self.put(key, old)
          new: self._write(key, old)
    wrong:
      - - old: self.put(key, old)
          new: self._write(key, old)
      - - old: self._undo[-1].update(before)
          new: self._undo[-1] = before | self._undo[-1]
