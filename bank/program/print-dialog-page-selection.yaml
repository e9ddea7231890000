family: print-dialog-page-selection
dimension: program
questions:
  - id: print-dialog-page-selection
    title: The pages chosen in a print dialog
    kind: code
    difficulty: easy
    locale: en
    language: python
    prompt: |
      `select(text, total)` turns what someone typed in a print dialog into a list of page numbers, for a document of `total` pages (at least 1).

      - Parts are separated by commas. Spaces may stand around any number or part, and empty parts are ignored.
      - A part is `N`, `A-B` (both ends included), `A-` (to the last page) or `-B` (from the first). If A is greater than B, the range runs backwards.
      - Pages come in the order typed. A page named twice keeps only its first place.
      - A number outside 1 to `total`, or any other text, raises `ValueError`.
    files:
      selection.py: |
        import re

        PART = re.compile(r"([0-9]*) *- *([0-9]*)")


        def _page(digits, total):
            if not re.fullmatch(r"[0-9]+", digits) or not 1 <= int(digits) <= total:
                raise ValueError(f"no such page: {digits}")
            return int(digits)


        def _expand(part, total):
            match = PART.fullmatch(part)
            if not match or part == "-":
                return [_page(part, total)]
            first = _page(match[1], total) if match[1] else 1
            last = _page(match[2], total) if match[2] else total
            step = 1 if first <= last else -1
            return range(first, last + 1, step)


        def select(text, total):
            pages = []
            for part in text.split(","):
                if part:
                    pages.extend(_expand(part.strip(), total))
            return list(dict.fromkeys(pages))
    tests:
      - name: pages and ranges
        call: select("7, 2 - 4", 9)
        expect: [7, 2, 3, 4]
      - name: open ends
        call: select("8-,-2", 9)
        expect: [8, 9, 1, 2]
      - name: backwards
        call: select("5-2,9-8", 9)
        expect: [5, 4, 3, 2, 9, 8]
      - name: repeats
        call: select("3,1-4,3-3", 9)
        expect: [3, 1, 2, 4]
      - name: empty parts
        call: select("1,, ,2, ", 9)
        expect: [1, 2]
      - name: past the end
        call: select("8-10", 9)
        raises: ValueError
      - name: a lone dash
        call: select("-", 9)
        raises: ValueError
      - name: a space inside a number
        call: select("1 2", 20)
        raises: ValueError
    reference:
      - old: return range(first, last + 1, step)
        new: return range(first, last + step, step)
      - old: 'if part:'
        new: 'if part.strip():'
    also_right:
      - - old: return range(first, last + 1, step)
          new: return [first + step * n for n in range(abs(last - first) + 1)]
        - old: 'if part:'
          new: 'if part.strip():'
    wrong:
      - - old: 'if part:'
          new: 'if part.strip():'
      - - old: return range(first, last + 1, step)
          new: return range(first, last + step, step)
      - - old: return range(first, last + 1, step)
          new: return range(first, last + step, step)
        - old: |2
                for part in text.split(","):
                    if part:
          new: |2
                for part in text.replace(" ", "").split(","):
                    if part.strip():
