family: recently-opened-files
dimension: program
questions:
  - id: recently-opened-files
    title: The list of recently opened files
    kind: code
    difficulty: easy
    locale: en
    language: javascript
    no_bug: true
    prompt: |
      `new Recent(limit)` keeps the paths of recently opened files. `limit` is an integer, 0 or more.

      - `open(path)` makes the path the most recent one, without listing it twice. The least recent paths beyond `limit` are forgotten.
      - `forgetFolder(folder)` forgets every path inside that folder, at any depth, and returns how many. Paths use `/`, and `folder` doesn't end in one.
      - `list()` returns a new array, most recent first.

      A colleague thinks that deleting from the set while looping over it skips entries.
    files:
      recent.js: |
        class Recent {
          #paths = new Set();

          constructor(limit) {
            this.limit = limit;
          }

          open(path) {
            this.#paths.delete(path);
            for (const oldest of this.#paths.add(path)) {
              if (this.#paths.size <= this.limit) break;
              this.#paths.delete(oldest);
            }
          }

          forgetFolder(folder) {
            let count = 0;
            for (const path of this.#paths) {
              if (path.startsWith(`${folder}/`)) count += this.#paths.delete(path);
            }
            return count;
          }

          list() {
            return [...this.#paths].reverse();
          }
        }

        module.exports = { Recent };
    prelude: |
      const opened = (limit, ...paths) => {
        const recent = new Recent(limit);
        paths.forEach((path) => recent.open(path));
        return recent;
      };
    tests:
      - name: opened again
        call: opened(3, "a", "b", "a").list()
        expect: [a, b]
      - name: past the limit
        call: opened(2, "a", "b", "a", "c").list()
        expect: [c, a]
      - name: a limit of zero
        call: opened(0, "a").list()
        expect: []
      - name: neighbours in one folder
        setup: |
          const r = opened(9, "d/a", "d/b", "d/e/f", "x");
        call: '[r.forgetFolder("d"), r.list()]'
        expect: [3, [x]]
      - name: a similar name
        call: opened(9, "docs/a", "d").forgetFolder("d")
        expect: 0
      - name: the list is a copy
        setup: |
          const r = opened(2, "a");
          r.list().pop();
        call: r.list()
        expect: [a]
    also_right:
      - |
        A `Set` may be changed while it is iterated, `add` returns the set, and adding `true` to a number adds 1.

        VERDICT: NO_BUG
    wrong:
      - - old: if (this.#paths.size <= this.limit) break;
          new: if (this.#paths.size < this.limit) break;
