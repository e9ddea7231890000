family: listeners-changed-mid-emit
dimension: program
questions:
  - id: listeners-changed-mid-emit
    title: Listeners that come and go during an emit
    kind: code
    difficulty: medium
    locale: en
    language: javascript
    prompt: |
      `Emitter` has `on(name, fn)` and `once(name, fn)`. Each makes one new subscription, even for a function that is already subscribed, and returns a function that cancels that subscription only. Cancelling twice is harmless.

      `emit(name, value)` calls the listeners in order of subscription, and returns how many it called itself.

      - A listener added during an emit is not called by that emit. One cancelled before its turn is not called.
      - Listeners may emit. A `once` listener never runs twice.
      - If listeners throw, the rest still run, and `emit` then throws the first thing that was thrown.

      A reviewer worries that removing a listener in the middle of the loop makes it skip the next one.
    files:
      emitter.js: |
        class Emitter {
          #lists = new Map();

          #add(name, fn, once) {
            const entry = { fn, once };
            this.#lists.set(name, [...(this.#lists.get(name) ?? []), entry]);
            return () => this.#remove(name, entry);
          }

          #remove(name, entry) {
            this.#lists.set(name, this.#lists.get(name).filter((each) => each.fn !== entry.fn));
          }

          on(name, fn) {
            return this.#add(name, fn, false);
          }

          once(name, fn) {
            return this.#add(name, fn, true);
          }

          emit(name, value) {
            const errors = [];
            let called = 0;
            for (const entry of this.#lists.get(name) ?? []) {
              called += 1;
              try {
                entry.fn(value);
                if (entry.once) this.#remove(name, entry);
              } catch (error) {
                errors.push(error);
              }
            }
            if (errors.length) throw errors[0];
            return called;
          }
        }

        module.exports = { Emitter };
    prelude: |
      const e = new Emitter();
      const log = [];
      const say = (word) => () => log.push(word);
    tests:
      - name: one function twice
        setup: |
          const f = say("f"), off = e.on("x", f);
          e.on("x", f); off(); off();
        call: '[e.emit("x"), e.emit("y")]'
        expect: [1, 0]
      - name: added during an emit
        setup: |
          e.once("x", () => e.on("x", say("late")));
        call: '[e.emit("x"), log]'
        expect: [1, []]
      - name: cancelled before its turn
        setup: |
          e.on("x", () => off());
          const off = e.on("x", say("b"));
          e.on("x", say("c"));
        call: '[e.emit("x"), log]'
        expect: [2, [c]]
      - name: a once listener emits
        setup: |
          e.once("x", (n) => { log.push(n); if (n < 3) e.emit("x", n + 1); });
          e.emit("x", 1);
        call: log
        expect: [1]
      - name: a nested emit reaches a later once
        setup: |
          e.on("x", (n) => n === 1 && e.emit("x", 2));
          e.once("x", (n) => log.push(n));
        call: '[e.emit("x", 1), log]'
        expect: [1, [2]]
      - name: errors wait for the rest
        setup: |
          e.once("x", () => { throw "first"; });
          e.once("x", () => { throw "second"; });
          e.on("x", say("c"));
          try { e.emit("x"); } catch (error) { log.push(error); };
        call: '[e.emit("x"), log]'
        expect: [1, [c, first, c]]
    reference:
      - old: this.#lists.set(name, this.#lists.get(name).filter((each) => each.fn !== entry.fn));
        new: this.#lists.set(name, this.#lists.get(name).filter((each) => each !== entry));
      - old: |2
              for (const entry of this.#lists.get(name) ?? []) {
        new: |2
              for (const entry of this.#lists.get(name) ?? []) {
                if (!this.#lists.get(name).includes(entry)) continue;
                if (entry.once) this.#remove(name, entry);
      - old: |2
                  entry.fn(value);
                  if (entry.once) this.#remove(name, entry);
        new: |2
                  entry.fn(value);
    also_right:
      - - old: this.#lists.set(name, this.#lists.get(name).filter((each) => each.fn !== entry.fn));
          new: this.#lists.set(name, this.#lists.get(name).filter((each) => each !== entry));
        - old: |2
                for (const entry of this.#lists.get(name) ?? []) {
          new: |2
                for (const entry of this.#lists.get(name) ?? []) {
                  if (this.#lists.get(name).indexOf(entry) < 0) continue;
                  if (entry.once) this.#remove(name, entry);
        - old: |2
                    entry.fn(value);
                    if (entry.once) this.#remove(name, entry);
          new: |2
                    entry.fn(value);
    wrong:
      - - old: |2
                for (const entry of this.#lists.get(name) ?? []) {
          new: |2
                for (const entry of this.#lists.get(name) ?? []) {
                  if (!this.#lists.get(name).includes(entry)) continue;
                  if (entry.once) this.#remove(name, entry);
        - old: |2
                    entry.fn(value);
                    if (entry.once) this.#remove(name, entry);
          new: |2
                    entry.fn(value);
      - - old: this.#lists.set(name, this.#lists.get(name).filter((each) => each.fn !== entry.fn));
          new: this.#lists.set(name, this.#lists.get(name).filter((each) => each !== entry));
        - old: |2
                for (const entry of this.#lists.get(name) ?? []) {
          new: |2
                for (const entry of this.#lists.get(name) ?? []) {
                  if (entry.once) this.#remove(name, entry);
        - old: |2
                    entry.fn(value);
                    if (entry.once) this.#remove(name, entry);
          new: |2
                    entry.fn(value);
      - - old: this.#lists.set(name, this.#lists.get(name).filter((each) => each.fn !== entry.fn));
          new: this.#lists.set(name, this.#lists.get(name).filter((each) => each !== entry));
        - old: |2
                for (const entry of this.#lists.get(name) ?? []) {
          new: |2
                for (const entry of this.#lists.get(name) ?? []) {
                  if (!this.#lists.get(name).includes(entry)) continue;
