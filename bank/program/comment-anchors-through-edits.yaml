family: comment-anchors-through-edits
dimension: program
questions:
  - id: comment-anchors-through-edits
    title: Keeping a comment attached to text as it is edited
    kind: code
    difficulty: hard
    locale: en
    language: python
    prompt: |
      A comment is attached to the characters `[start, end)` of a document, with `start < end`. `follow(span, edits)` returns its span after a batch of edits, or `None`.

      - An edit `(at, removed, inserted)` removes `removed` characters at `at` and puts `inserted` new ones there. Both are counts, and not both are 0.
      - All positions in a batch refer to the document **before** the batch. Edits come in any order. Their `at` values differ, and none starts inside the characters that another removes.
      - The new span is the shortest one that holds all the comment's original characters that survive. If none survives, the result is `None`, even if they were replaced by new text.
      - Documents may have billions of characters.
    files:
      anchors.py: |
        def _survivors(span, edits):
            start, end = span
            for at, removed, _ in edits:
                if at <= start < at + removed:
                    start = at + removed
            for at, removed, _ in sorted(edits):
                if at < end <= at + removed:
                    end = at
            return start, end


        def _moved(position, edits):
            shift = 0
            for at, removed, inserted in edits:
                if at + removed <= position:
                    shift += inserted - removed
            return position + shift


        def follow(span, edits):
            start, end = _survivors(span, edits)
            if start >= end:
                return None
            new_start = _moved(start, edits)
            new_end = _moved(end, edits)
            return new_start, new_end
    tests:
      - name: edits before, inside and after
        call: follow((10, 20), [(30, 2, 0), (12, 1, 4), (0, 5, 1)])
        expect: [6, 19]
      - name: typing at the start
        call: follow((10, 20), [(10, 0, 3)])
        expect: [13, 23]
      - name: typing at the end
        call: follow((10, 20), [(20, 0, 3)])
        expect: [10, 20]
      - name: both ends replaced
        call: follow((10, 20), [(8, 4, 1), (18, 5, 9)])
        expect: [9, 15]
      - name: neighbouring cuts at the start
        call: follow((10, 20), [(12, 3, 2), (9, 3, 0)])
        expect: [11, 16]
      - name: neighbouring cuts at the end
        call: follow((10, 20), [(15, 3, 2), (18, 4, 0)])
        expect: [10, 15]
      - name: all replaced
        call: follow((10, 20), [(15, 5, 5), (10, 5, 5)])
        expect: null
      - name: a huge span
        call: follow((5, 4_000_000_000), [(0, 1, 0)])
        expect: [4, 3999999999]
    reference:
      - old: 'for at, removed, _ in edits:'
        new: 'for at, removed, _ in sorted(edits):'
      - old: |2
                      start = at + removed
              for at, removed, _ in sorted(edits):
        new: |2
                      start = at + removed
              for at, removed, _ in sorted(edits, reverse=True):
      - old: new_end = _moved(end, edits)
        new: new_end = _moved(end - 1, edits) + 1
    also_right:
      - - old: 'for at, removed, _ in edits:'
          new: 'for at, removed, _ in sorted(edits):'
        - old: |2
                        start = at + removed
                for at, removed, _ in sorted(edits):
          new: |2
                        start = at + removed
                for at, removed, _ in sorted(edits)[::-1]:
        - old: new_end = _moved(end, edits)
          new: new_end = _moved(end, [edit for edit in edits if edit[0] < end])
    wrong:
      - - old: 'for at, removed, _ in sorted(edits):'
          new: 'for at, removed, _ in sorted(edits, reverse=True):'
        - old: new_end = _moved(end, edits)
          new: new_end = _moved(end - 1, edits) + 1
      - - old: 'for at, removed, _ in edits:'
          new: 'for at, removed, _ in sorted(edits):'
        - old: new_end = _moved(end, edits)
          new: new_end = _moved(end - 1, edits) + 1
      - - old: 'for at, removed, _ in edits:'
          new: 'for at, removed, _ in sorted(edits):'
        - old: |2
                        start = at + removed
                for at, removed, _ in sorted(edits):
          new: |2
                        start = at + removed
                for at, removed, _ in sorted(edits, reverse=True):
      - - old: 'for at, removed, _ in edits:'
          new: 'for at, removed, _ in sorted(edits):'
        - old: |2
                        start = at + removed
                for at, removed, _ in sorted(edits):
          new: |2
                        start = at + removed
                for at, removed, _ in sorted(edits, reverse=True):
        - old: 'if at + removed <= position:'
          new: 'if at + removed < position:'
        - old: new_end = _moved(end, edits)
          new: new_end = _moved(end - 1, edits) + 1
