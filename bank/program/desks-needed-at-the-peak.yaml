family: desks-needed-at-the-peak
dimension: program
questions:
  - id: desks-needed-at-the-peak
    title: How many desks the busiest moment needs
    kind: code
    difficulty: adversarial
    locale: en
    language: typescript
    no_bug: true
    prompt: |
      `busiest(bookings)` returns `{ desks, at }`: the greatest number of bookings in progress at one moment, and the earliest moment with that many. With none in progress ever, it returns `{ desks: 0, at: null }`.

      - A booking `{ from, to }` holds a desk from `from` up to but not including `to`. Both are safe integers of any sign. One with `to <= from` is void.
      - Bookings come in any order, and the array is left as it was.

      The ticket reads: "Two things found in review. `sort()` has no comparator, so 100 sorts before 20. And starts and ends are sorted separately, which tears each booking's `from` away from its `to`."
    files:
      desks.ts: |
        export interface Booking {
          from: number;
          to: number;
        }

        function column(bookings: Booking[], field: keyof Booking) {
          return Float64Array.from(bookings, (booking) => booking[field]).sort();
        }

        export function busiest(bookings: Booking[]): { desks: number; at: number | null } {
          const real = bookings.filter(({ from, to }) => from < to);
          const ends = column(real, "to");
          let desks = 0;
          let at: number | null = null;
          let reused = 0;
          for (const start of column(real, "from")) {
            if (start >= ends[reused]) {
              reused += 1;
            } else {
              desks += 1;
              at = start;
            }
          }
          return { desks, at };
        }
    prelude: |
      const peak = (...pairs) => busiest(pairs.map(([from, to]) => ({ from, to })));
    tests:
      - name: numbers of different lengths
        call: peak([100, 300], [20, 101], [3, 20])
        expect: {desks: 2, at: 100}
      - name: back to back
        call: peak([5, 9], [1, 5])
        expect: {desks: 1, at: 1}
      - name: the earliest of two peaks
        call: peak([10, 12], [11, 13], [-4, 0], [-2, 1])
        expect: {desks: 2, at: -2}
      - name: a higher peak after a lull
        call: peak([0, 2], [1, 2], [5, 9], [6, 9], [7, 8])
        expect: {desks: 3, at: 7}
      - name: void bookings
        call: peak([4, 4], [9, 2])
        expect: {desks: 0, at: null}
      - name: the input keeps its order
        setup: |
          const list = [{ from: 5, to: 6 }, { from: 1, to: 2 }];
          busiest(list);
        call: list.map((each) => each.from)
        expect: [5, 1]
    also_right:
      - |
        Typed arrays sort by value. The count in progress depends only on how many starts and ends have passed, and a desk is added exactly when none is free.

        VERDICT: NO_BUG
    wrong:
      - - old: if (start >= ends[reused]) {
          new: if (start > ends[reused]) {
      - - old: return Float64Array.from(bookings, (booking) => booking[field]).sort();
          new: return Array.from(bookings, (booking) => booking[field]).sort();
