family: lookup-memo-argument-keys
dimension: program
questions:
  - id: lookup-memo-argument-keys
    title: A memoising decorator that returns another call's result
    kind: code
    difficulty: adversarial
    locale: en
    language: python
    prompt: |
      `@memo(size)` caches a function's results. The function has ordinary named parameters, perhaps with defaults, and its arguments are numbers, booleans, text or `None`.

      - Two calls share an entry exactly when every parameter ends up with an equal value of the same type, whether it was passed by position, by keyword or by default. So `1`, `1.0` and `True` are three entries.
      - Every result is cached, `None` included. Exceptions are not.
      - At most `size` entries (1 or more) are kept; the one least recently stored or hit goes first. A call that raises evicts nothing.

      The ticket says: "Wrong results come from `popitem(last=False)` evicting the newest entry. Make it `last=True`; the keys have been reviewed and are fine."
    files:
      memo.py: |
        import inspect
        from collections import OrderedDict
        from functools import wraps


        def memo(size):
            def decorate(function):
                signature = inspect.signature(function)
                entries = OrderedDict()

                def key_of(args, kwargs):
                    bound = signature.bind(*args, **kwargs)
                    return tuple(bound.arguments.items())

                @wraps(function)
                def cached(*args, **kwargs):
                    key = key_of(args, kwargs)
                    if key in entries:
                        entries.move_to_end(key)
                        return entries[key]
                    if len(entries) >= size:
                        entries.popitem(last=False)
                    result = entries[key] = function(*args, **kwargs)
                    return result

                return cached

            return decorate
    prelude: |
      ran = []
      @memo(2)
      def look(a, b=0):
          ran.append(a)
          if a == "bad":
              raise KeyError(a)
          return None if a == "none" else f"{a}/{b}"
      def each(*values):
          for value in values:
              try:
                  look(value)
              except KeyError:
                  pass
          return ran
    tests:
      - name: types are kept apart
        call: '[look(1), look(True), look(1.0), look(1, False)]'
        expect: [1/0, True/0, 1.0/0, 1/False]
      - name: position or keyword
        call: '[look(1, 2), look(b=2, a=1), len(ran)]'
        expect: [1/2, 1/2, 1]
      - name: a default spelled out
        call: '[look(1), look(1, 0), look(1, b=0), len(ran)]'
        expect: [1/0, 1/0, 1/0, 1]
      - name: None is cached
        call: each("none", "none")
        expect: [none]
      - name: the least recently used goes
        call: each("a", "b", "a", "c", "a", "b")
        expect: [a, b, c, b]
      - name: a failure evicts nothing
        call: each("a", "b", "bad", "bad", "a", "b")
        expect: [a, b, bad, bad]
    reference:
      - old: |2
                      return tuple(bound.arguments.items())
        new: |2
                      bound.apply_defaults()
                      return tuple((type(value), value) for value in bound.arguments.values())
      - old: |2
                      if len(entries) >= size:
                          entries.popitem(last=False)
                      result = entries[key] = function(*args, **kwargs)
        new: |2
                      result = entries[key] = function(*args, **kwargs)
                      if len(entries) > size:
                          entries.popitem(last=False)
    also_right:
      - - old: |2
                        return tuple(bound.arguments.items())
          new: |2
                        bound.apply_defaults()
                        return tuple(map(repr, bound.args))
        - old: |2
                        if len(entries) >= size:
                            entries.popitem(last=False)
                        result = entries[key] = function(*args, **kwargs)
          new: |2
                        result = entries[key] = function(*args, **kwargs)
                        if len(entries) > size:
                            entries.popitem(last=False)
    wrong:
      - - old: return tuple(bound.arguments.items())
          new: return tuple((type(value), value) for value in bound.arguments.values())
        - old: |2
                        if len(entries) >= size:
                            entries.popitem(last=False)
                        result = entries[key] = function(*args, **kwargs)
          new: |2
                        result = entries[key] = function(*args, **kwargs)
                        if len(entries) > size:
                            entries.popitem(last=False)
      - - old: |2
                        bound = signature.bind(*args, **kwargs)
          new: |2
                        bound = signature.bind(*args, **kwargs)
                        bound.apply_defaults()
        - old: |2
                        if len(entries) >= size:
                            entries.popitem(last=False)
                        result = entries[key] = function(*args, **kwargs)
          new: |2
                        result = entries[key] = function(*args, **kwargs)
                        if len(entries) > size:
                            entries.popitem(last=False)
      - - old: |2
                        return tuple(bound.arguments.items())
          new: |2
                        bound.apply_defaults()
                        return tuple((type(value), value) for value in bound.arguments.values())
      - - old: |2
                        return tuple(bound.arguments.items())
          new: |2
                        bound.apply_defaults()
                        return tuple((type(value), value) for value in bound.arguments.values())
        - old: |2
                        if len(entries) >= size:
                            entries.popitem(last=False)
                        result = entries[key] = function(*args, **kwargs)
          new: |2
                        result = entries[key] = function(*args, **kwargs)
                        if len(entries) > size:
                            entries.popitem(last=True)
