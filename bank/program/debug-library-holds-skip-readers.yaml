family: debug-library-holds-skip-readers
dimension: program
questions:
  - id: debug-library-holds-skip-readers
    title: Library holds that skip a reader
    kind: code
    form: long
    difficulty: medium
    locale: en
    language: javascript
    prompt: |
      Readers of our two-branch library complain that they lose their turn for a book, and staff find copies that the system
      will lend to nobody. There may be several causes. Fix them, and keep the public methods of `Library`.

      - Whenever a copy becomes free, it goes to the earliest-placed hold on its title that has no copy and is not paused. With
        no such hold it goes on the shelf. A new or resumed hold takes a shelved copy at once, preferring its pickup branch.
      - A copy at another branch travels first. It is `ready` from the day that it is at the pickup branch, and can be
        collected on that day and the 3 days after it. After that the hold lapses, and the copy is free again.
      - A paused hold keeps its place in the queue. Only a hold with no copy can be paused.
      - A cancelled hold's copy is free at once, unless it is travelling; then it is free when it arrives, at that branch.
      - `status(copy)` is `shelf BRANCH`, `transit BRANCH` (the destination), `ready READER` or `loan READER`.
    files: {$folder: before}
    entry: library.js
    prelude: |
      function lent() {
        const l = new Library();
        l.addCopy('c1', 'Tides', 'north');
        l.borrow('zed', 'c1');
        return l;
      }
      function days(l, n) {
        for (let i = 0; i < n; i++) l.nextDay();
      }
    tests:
      - name: a hold lapses to the next reader
        setup: |
          const l = lent();
          l.placeHold('ann', 'Tides', 'north'); l.placeHold('bo', 'Tides', 'north'); l.giveBack('c1', 'north');
          days(l, 3); const before = l.status('c1'); days(l, 1);
        call: |-
          [before, l.status('c1')]
        expect: [ready ann, ready bo]
      - name: a resumed hold has kept its place
        setup: |
          const l = lent();
          l.placeHold('ann', 'Tides', 'north'); l.placeHold('bo', 'Tides', 'north');
          l.pause('ann', 'Tides'); l.resume('ann', 'Tides'); l.giveBack('c1', 'north');
        call: |-
          l.status('c1')
        expect: ready ann
      - name: a paused hold is passed over
        setup: |
          const l = lent();
          l.placeHold('ann', 'Tides', 'north'); l.pause('ann', 'Tides'); l.giveBack('c1', 'north');
          const before = l.status('c1'); l.resume('ann', 'Tides');
        call: |-
          [before, l.status('c1')]
        expect: [shelf north, ready ann]
      - name: a hold outlasts a slow van
        setup: |
          const l = lent();
          l.placeHold('ann', 'Tides', 'south'); l.giveBack('c1', 'north'); days(l, 6); l.arrive('c1'); days(l, 3);
        call: |-
          [l.status('c1'), l.noticesFor('ann')]
        expect: [ready ann, [Tides is at south until day 9]]
      - name: cancelled on the way
        setup: |
          const l = lent();
          l.placeHold('ann', 'Tides', 'south'); l.giveBack('c1', 'north'); l.cancel('ann', 'Tides');
          const before = l.status('c1'); l.arrive('c1');
        call: |-
          [before, l.status('c1')]
        expect: [transit south, shelf south]
      - name: holding again means the back of the queue
        setup: |
          const l = lent();
          l.placeHold('ann', 'Tides', 'south'); l.placeHold('bo', 'Tides', 'south'); l.giveBack('c1', 'north');
          l.cancel('ann', 'Tides'); l.placeHold('ann', 'Tides', 'south'); l.arrive('c1');
        call: |-
          l.status('c1')
        expect: ready bo
      - name: one hold never has two copies
        setup: |
          const l = lent();
          l.placeHold('ann', 'Tides', 'south'); l.giveBack('c1', 'north'); l.cancel('ann', 'Tides');
          l.addCopy('c2', 'Tides', 'north'); l.placeHold('ann', 'Tides', 'north'); l.arrive('c1');
        call: |-
          [l.status('c1'), l.status('c2')]
        expect: [shelf south, ready ann]
      - name: only the holder can collect
        setup: |
          const l = lent();
          l.placeHold('ann', 'Tides', 'north'); l.giveBack('c1', 'north');
        call: |-
          [l.borrow('bo', 'c1'), l.borrow('ann', 'c1'), l.status('c1')]
        expect: [false, true, loan ann]
    reference:
      - path: circulation.js
        old: |2
              if (hold) this.#makeReady(copy, hold);
        new: |2
              if (hold?.copy === copy) this.#makeReady(copy, hold);
      - path: holds.js
        old: |2
            update(hold, changes) {
              this.remove(hold);
              this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
        new: |2
            update(hold, changes) {
              this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
      - path: holds.js
        old: |2
            lapsed(today) {
              return [...this.#byKey.values()].filter((hold) => hold.copy && hold.lastDay < today);
            }
        new: |2
            lapsed(today) {
              return [...this.#byKey.values()].filter((hold) => hold.copy && hold.lastDay !== null && hold.lastDay < today);
            }
    also_right:
      - - path: circulation.js
          old: |2
                if (hold) this.#makeReady(copy, hold);
          new: |2
                if (hold && hold.copy && hold.copy.id === copy.id) this.#makeReady(copy, hold);
        - path: holds.js
          old: |2
              update(hold, changes) {
                this.remove(hold);
                this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
          new: |2
              update(hold, changes) {
                this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
        - path: holds.js
          old: |2
              lapsed(today) {
                return [...this.#byKey.values()].filter((hold) => hold.copy && hold.lastDay < today);
              }
          new: |2
              lapsed(today) {
                return [...this.#byKey.values()].filter((hold) => hold.copy && hold.copy.state === 'ready' && hold.lastDay < today);
              }
    wrong:
      - - path: holds.js
          old: |2
              update(hold, changes) {
                this.remove(hold);
                this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
          new: |2
              update(hold, changes) {
                this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
        - path: holds.js
          old: |2
              lapsed(today) {
                return [...this.#byKey.values()].filter((hold) => hold.copy && hold.lastDay < today);
              }
          new: |2
              lapsed(today) {
                return [...this.#byKey.values()].filter((hold) => hold.copy && hold.lastDay !== null && hold.lastDay < today);
              }
      - - path: circulation.js
          old: |2
                if (hold) this.#makeReady(copy, hold);
          new: |2
                if (hold?.copy === copy) this.#makeReady(copy, hold);
        - path: holds.js
          old: |2
                return [...this.#byKey.values()].filter((hold) => hold.copy && hold.lastDay < today);
          new: |2
                return [...this.#byKey.values()].filter((hold) => hold.copy && hold.lastDay !== null && hold.lastDay < today);
      - - path: circulation.js
          old: |2
                if (hold) this.#makeReady(copy, hold);
          new: |2
                if (hold?.copy === copy) this.#makeReady(copy, hold);
        - path: holds.js
          old: |2
              update(hold, changes) {
                this.remove(hold);
                this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
          new: |2
              update(hold, changes) {
                this.#byKey.set(keyOf(hold.reader, hold.title), Object.assign(hold, changes));
