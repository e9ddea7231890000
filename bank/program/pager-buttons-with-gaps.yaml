family: pager-buttons-with-gaps
dimension: program
questions:
  - id: pager-buttons-with-gaps
    title: The buttons of a pager
    kind: code
    difficulty: easy
    locale: en
    language: typescript
    prompt: |
      `buttons(current, items, perPage, around)` lists what a pager shows. There is always at least one page, even with no items, and `current` is first clamped to the pages that exist.

      - It shows the first page, the last page, and every page within `around` of the current one, in rising order and once each.
      - Between two shown pages, two or more hidden pages become one `"…"`. A single hidden page is shown instead.
    files:
      pager.ts: |
        export type Button = number | "…";

        function clamp(value: number, low: number, high: number): number {
          return Math.min(high, Math.max(low, value));
        }

        function shownPages(current: number, last: number, around: number): number[] {
          const pages = new Set([1, last]);
          for (let page = current - around; page <= current + around; page++) {
            pages.add(clamp(page, 1, last));
          }
          return [...pages].sort();
        }

        export function buttons(current: number, items: number, perPage: number, around: number): Button[] {
          const last = Math.ceil(items / perPage);
          const result: Button[] = [];
          let previous = 0;
          for (const page of shownPages(clamp(current, 1, last), last, around)) {
            if (page - previous === 2) result.push(page - 1);
            if (page - previous > 2) result.push("…");
            result.push(page);
            previous = page;
          }
          return result;
        }
    tests:
      - name: gaps on both sides
        call: buttons(5, 90, 10, 1)
        expect: [1, …, 4, 5, 6, …, 9]
      - name: a single hidden page
        call: buttons(4, 61, 10, 1)
        expect: [1, 2, 3, 4, 5, 6, 7]
      - name: around page ten
        call: buttons(10, 200, 10, 1)
        expect: [1, …, 9, 10, 11, …, 20]
      - name: past the end
        call: buttons(50, 80, 10, 2)
        expect: [1, …, 6, 7, 8]
      - name: no items
        call: buttons(1, 0, 10, 2)
        expect: [1]
      - name: nothing around
        call: buttons(0, 50, 10, 0)
        expect: [1, …, 5]
    reference:
      - old: return [...pages].sort();
        new: return [...pages].sort((a, b) => a - b);
      - old: const last = Math.ceil(items / perPage);
        new: const last = Math.max(1, Math.ceil(items / perPage));
    also_right:
      - - old: return [...pages].sort();
          new: 'return [...pages].sort((a, b) => (a < b ? -1 : 1));'
        - old: const last = Math.ceil(items / perPage);
          new: const last = Math.ceil(items / perPage) || 1;
    wrong:
      - - old: const last = Math.ceil(items / perPage);
          new: const last = Math.max(1, Math.ceil(items / perPage));
      - - old: return [...pages].sort();
          new: return [...pages].sort((a, b) => a - b);
