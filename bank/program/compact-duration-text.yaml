family: compact-duration-text
dimension: program
questions:
  - id: compact-duration-text
    title: Reading and writing durations such as 1h30m
    kind: code
    difficulty: easy
    locale: en
    language: python
    prompt: |
      `parse(text)` turns a duration such as `1h30m` or `2s250ms` into milliseconds. It is one or more pairs of ASCII digits and a unit (`d`, `h`, `m`, `s`, `ms`), with nothing between or around them. Units must go from larger to smaller, each at most once. Anything else raises `ValueError`.

      `show(ms)` writes a whole number of milliseconds (0 or more) in the same form, with the largest units possible and without pairs that are zero. Zero itself is `0s`.
    files:
      durations.py: |
        import re

        UNITS = {"d": 86_400_000, "h": 3_600_000, "m": 60_000, "s": 1000, "ms": 1}
        PAIR = re.compile(r"([0-9]+)(d|h|m|s|ms)")


        def parse(text):
            total, at, previous = 0, 0, None
            while at < len(text) or previous is None:
                match = PAIR.match(text, at)
                if not match:
                    raise ValueError(f"not a duration: {text!r}")
                size = UNITS[match[2]]
                if previous is not None and size > previous:
                    raise ValueError(f"units out of order: {text!r}")
                total += int(match[1]) * size
                at, previous = match.end(), size
            return total


        def show(ms):
            pairs = []
            for unit, size in UNITS.items():
                amount, ms = divmod(ms, size)
                if amount:
                    pairs.append(f"{amount}{unit}")
            return "".join(pairs) or "0s"
    tests:
      - name: hours and minutes
        call: parse("1h90m")
        expect: 9000000
      - name: milliseconds
        call: '[parse("250ms"), parse("1m2s5ms")]'
        expect: [250, 62005]
      - name: a unit twice
        call: parse("1h1h")
        raises: ValueError
      - name: out of order
        call: parse("5s1m")
        raises: ValueError
      - name: nothing
        call: parse("")
        raises: ValueError
      - name: a number left over
        call: parse("1h30")
        raises: ValueError
      - name: showing
        call: '[show(0), show(86400001), show(61000)]'
        expect: [0s, 1d1ms, 1m1s]
    reference:
      - old: PAIR = re.compile(r"([0-9]+)(d|h|m|s|ms)")
        new: PAIR = re.compile(r"([0-9]+)(ms|d|h|m|s)")
      - old: 'if previous is not None and size > previous:'
        new: 'if previous is not None and size >= previous:'
    also_right:
      - - old: PAIR = re.compile(r"([0-9]+)(d|h|m|s|ms)")
          new: PAIR = re.compile(r"([0-9]+)([dhs]|ms?)")
        - old: 'if previous is not None and size > previous:'
          new: 'if previous is not None and size >= previous:'
    wrong:
      - - old: 'if previous is not None and size > previous:'
          new: 'if previous is not None and size >= previous:'
      - - old: PAIR = re.compile(r"([0-9]+)(d|h|m|s|ms)")
          new: PAIR = re.compile(r"([0-9]+)(ms|d|h|m|s)")
