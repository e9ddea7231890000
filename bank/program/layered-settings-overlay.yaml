family: layered-settings-overlay
dimension: program
questions:
  - id: layered-settings-overlay
    title: Laying one layer of settings over another
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `resolve(*layers)` combines settings, later layers over earlier ones. Each layer is a dict of JSON-like data with text keys.

      - Where both sides hold a dict, they are merged key by key. Otherwise the later value replaces the earlier.
      - A key whose value is `None` is removed. No such key appears in the result at any depth of dicts, whichever layer brought it. Lists are data: what is inside them is kept as it is.
      - A key ending in `+` holds a list, which is appended to the list under the same key without the `+` (an absent one counts as empty; any other value there raises `TypeError`). This too works at any depth of dicts. No dict holds both `k` and `k+`.
      - The layers are never changed, and the result shares no list or dict with them.
    files:
      layers.py: |
        from copy import deepcopy


        def _append(target, key, items):
            current = target.get(key, [])
            if not isinstance(current, list):
                raise TypeError(f"{key} is not a list")
            target[key] = current + items


        def _overlay(target, layer):
            for key, value in layer.items():
                if value is None:
                    target.pop(key, None)
                elif key.endswith("+"):
                    _append(target, key[:-1], value)
                elif isinstance(value, dict) and isinstance(target.get(key), dict):
                    _overlay(target[key], value)
                else:
                    target[key] = deepcopy(value)


        def resolve(*layers):
            result = {}
            for layer in layers:
                _overlay(result, layer)
            return result
    tests:
      - name: merging and replacing
        call: 'resolve({"db": {"a": 1, "b": 2}, "x": [1]}, {"db": {"b": 0}, "x": [2]})'
        expect: {db: {a: 1, b: 0}, x: [2]}
      - name: removal
        call: 'resolve({"a": 1, "b": 2}, {"a": None, "c": None})'
        expect: {b: 2}
      - name: None in a new section
        call: 'resolve({"db": {"tls": {"ca": None}, "n": 1}})'
        expect: {db: {tls: {}, n: 1}}
      - name: a section over a plain value
        call: 'resolve({"log": "off"}, {"log": {"to+": ["a"], "x": None}}, {"log": {"to+": ["b"]}})'
        expect: {log: {to: [a, b]}}
      - name: lists are data
        call: 'resolve({"r": [None, {"a": None, "b+": [1]}]})'
        expect: {r: [null, {a: null, b+: [1]}]}
      - name: appending to text
        call: 'resolve({"a": "x"}, {"a+": [1]})'
        raises: TypeError
      - name: nothing is shared
        setup: |
          a, b = {"r": [{"n": 1}]}, {"r+": [{"n": 2}]}
          for rule in resolve(a, b)["r"]: rule["n"] = 9
        call: '[a, b]'
        expect: [{r: [{n: 1}]}, {r+: [{n: 2}]}]
    reference:
      - old: target[key] = current + items
        new: target[key] = current + deepcopy(items)
      - old: |2
                  elif isinstance(value, dict) and isinstance(target.get(key), dict):
        new: |2
                  elif isinstance(value, dict):
                      if not isinstance(target.get(key), dict):
                          target[key] = {}
    also_right:
      - - old: target[key] = current + items
          new: target[key] = current + [deepcopy(item) for item in items]
        - old: |2
                    elif isinstance(value, dict) and isinstance(target.get(key), dict):
          new: |2
                    elif isinstance(value, dict):
                        target[key] = target[key] if isinstance(target.get(key), dict) else {}
    wrong:
      - - old: |2
                    elif isinstance(value, dict) and isinstance(target.get(key), dict):
          new: |2
                    elif isinstance(value, dict):
                        if not isinstance(target.get(key), dict):
                            target[key] = {}
      - - old: target[key] = current + items
          new: target[key] = current + deepcopy(items)
