family: refactor-meter-pipeline-to-streams
dimension: program
questions:
  - id: refactor-meter-pipeline-to-streams
    title: A meter pipeline that must run on an endless feed
    kind: code
    form: long
    difficulty: adversarial
    locale: en
    language: python
    prompt: |
      This pipeline reads whole lists, and now has to run on feeds that never end. A colleague says that it is only a matter of
      changing square brackets to round ones. Add `stream(feeds, window, rejects)` to `pipeline.py`:

      - `feeds` is a list of iterables of lines, each of which may be endless and readable only once. It returns an iterator of
        the same rows that `run` gives, in the same order. Each bad line is appended to the list `rejects`, in today's form, when
        it is read.
      - Calling `stream` reads nothing, but a bad `window` raises `ValueError` at the call.
      - A row is yielded as soon as it is certain, without reading a line that is not needed for it. A window is certain once
        every feed has ended, or has given an accepted reading beyond that window.
      - Memory must not grow with the number of good lines read, for a fixed set of meters and one reading a minute at most
        from each.

      `run` must go on returning exactly what it does today, rejects and their order included.
    files: {$folder: before}
    entry: pipeline.py
    prelude: |
      import itertools
      import tracemalloc

      class Feed:
          def __init__(self, lines):
              self.lines, self.read = iter(lines), 0

          def __iter__(self):
              return self

          def __next__(self):
              line = next(self.lines)
              self.read += 1
              if self.read > 50000:
                  raise RuntimeError("read too far")
              return line

      def endless(meter, step=1):
          return Feed(f"{n * step},{meter},{n * 10}" for n in itertools.count())

      MESSY = [["5,a,10", "3,a,11", "6,a,15", "oops", "12,a,4"], ["x,b,1", "!unit kWh", "6,a,9", "7,b,1", "1,b,1", "9,b,3"]]
    tests:
      - name: run gives the same rows
        call: |-
          run(MESSY, 10)[0]
        expect: [[0, A, 5, 5], [0, B, 2000, 2000], [10, A, 4, 4]]
      - name: run keeps the order of its rejects
        call: |-
          run(MESSY, 10)[1]
        expect: [[0, 4, fields], [1, 1, number], [0, 2, late], [1, 5, late]]
      - name: a stream of feeds that are read once
        setup: |
          rejects = []
          rows = list(stream([Feed(lines) for lines in MESSY], 10, rejects))
        call: |-
          [rows, len(rejects)]
        expect: [[[0, A, 5, 5], [0, B, 2000, 2000], [10, A, 4, 4]], 4]
      - name: a bad window is refused at the call
        call: |-
          stream([], 0, [])
        raises: ValueError
      - name: nothing is read ahead
        setup: |
          a, b = endless("a"), endless("b", 2)
          rows = stream([a, b], 4, [])
          before = a.read + b.read
        call: |-
          [before, next(rows), next(rows), a.read, b.read]
        expect: [0, [0, A, 30, 10], [0, B, 10, 10], 5, 3]
      - name: a new meter's baseline closes a window
        setup: |
          feed = Feed(["0,a,1", "1,a,3", "10,b,5", "11,c,5", "bad", "12,a,9"])
          rejects = []
        call: |-
          [next(stream([feed], 10, rejects)), feed.read, rejects]
        expect: [[0, A, 2, 2], 3, []]
      - name: the earlier feed wins a tie
        call: |-
          list(stream([["0,a,0", "1,b,0", "1,a,50"], ["1,a,20"]], 5, []))
        expect: [[0, A, 50, 50]]
      - name: rejects are reported as they are read
        setup: |
          rejects = []
          next(stream([Feed(["2,a,1", "1,a,1", "?", "3,a,2", "10,a,3", "?"])], 10, rejects))
        call: |-
          rejects
        expect: [[0, 2, late], [0, 3, fields]]
      - name: memory stays flat
        setup: |
          rows = stream([endless("a")], 10, [])
          next(rows)
          tracemalloc.start()
          last = next(itertools.islice(rows, 999, None))
        call: |-
          [last, tracemalloc.get_traced_memory()[0] < 100_000]
        expect: [[10000, A, 100, 10], true]
    reference: {$folder: after}
    also_right:
      - pipeline.py: {$file: after/pipeline.py}
        parsing.py: {$file: after/parsing.py}
        cleaning.py: {$file: other-1/cleaning.py}
        usage.py: {$file: after/usage.py}
    wrong:
      - pipeline.py: {$file: after/pipeline.py}
        parsing.py: {$file: after/parsing.py}
        cleaning.py: {$file: after/cleaning.py}
        usage.py: {$file: wrong-1/usage.py}
      - pipeline.py: {$file: wrong-2/pipeline.py}
        parsing.py: {$file: after/parsing.py}
        cleaning.py: {$file: after/cleaning.py}
        usage.py: {$file: after/usage.py}
