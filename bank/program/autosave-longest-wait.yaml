family: autosave-longest-wait
dimension: program
questions:
  - id: autosave-longest-wait
    title: Autosave that waits for a pause, but not for ever
    kind: code
    difficulty: medium
    locale: en
    language: javascript
    prompt: |
      `autosave(save, quiet, longest, clock)` returns `{ change, flush, cancel }`. `clock` has `now()`, `set(fn, ms)`, which returns an id, and `clear(id)`. Ids are arbitrary numbers.

      - `change(value)` marks `value`, which may be anything, as unsaved. `save` gets the latest value `quiet` ms after the latest change, or `longest` ms after the first unsaved change if that is sooner.
      - `flush()` saves at once if anything is unsaved. `cancel()` forgets what is unsaved.
      - `save` may itself call `change`, which counts as a new first unsaved change.

      A tester reports: "As long as I keep typing, nothing is ever saved. The `longest` deadline is clearly not being kept."
    files:
      autosave.js: |
        function autosave(save, quiet, longest, clock) {
          let timer = null;
          let since = null;
          let latest;

          function cancel() {
            if (timer) clock.clear(timer);
            timer = null;
            since = null;
          }

          function flush() {
            if (since === null) return;
            save(latest);
            cancel();
          }

          function change(value) {
            const now = clock.now();
            const first = since ?? now;
            cancel();
            since = first;
            latest = value;
            timer = clock.set(flush, Math.min(quiet, longest));
          }

          return { change, flush, cancel };
        }

        module.exports = { autosave };
    prelude: |
      let time = 0, ids = 0, onSave = () => {};
      const timers = new Map(), saved = [];
      const clock = { now: () => time, set: (fn, ms) => (timers.set(ids, [time + ms, fn]), ids++), clear: (id) => timers.delete(id) };
      const a = autosave((value) => { saved.push([time, value]); onSave(value); }, 10, 25, clock);
      const play = (steps) => {
        for (time = 0; time < 100; time++) {
          if (time in steps) typeof steps[time] === "function" ? steps[time]() : a.change(steps[time]);
          for (const [id, [due, fn]] of timers) if (due <= time) { timers.delete(id); fn(); }
        }
        return saved;
      };
    tests:
      - name: one change
        call: 'play({ 3: "a" })'
        expect: [[13, a]]
      - name: a second change restarts the wait
        call: 'play({ 0: "a", 6: null })'
        expect: [[16, null]]
      - name: steady typing
        call: 'play({ 0: "a", 8: "b", 16: "c", 24: "d", 32: "e" })'
        expect: [[25, d], [42, e]]
      - name: flushing
        call: 'play({ 0: "a", 4: () => a.flush(), 5: () => a.flush() })'
        expect: [[4, a]]
      - name: cancelling
        call: 'play({ 0: "a", 4: () => a.cancel(), 22: "b" })'
        expect: [[32, b]]
      - name: a change made by save
        setup: |
          onSave = (value) => value === "a" && a.change("b");
        call: 'play({ 0: "a" })'
        expect: [[10, a], [20, b]]
    reference:
      - old: if (timer) clock.clear(timer);
        new: if (timer !== null) clock.clear(timer);
      - old: |2
              save(latest);
              cancel();
        new: |2
              cancel();
              save(latest);
      - old: timer = clock.set(flush, Math.min(quiet, longest));
        new: timer = clock.set(flush, Math.min(quiet, first + longest - now));
    also_right:
      - - old: if (timer) clock.clear(timer);
          new: if (typeof timer === "number") clock.clear(timer);
        - old: |2
                save(latest);
                cancel();
          new: |2
                cancel();
                save(latest);
        - old: timer = clock.set(flush, Math.min(quiet, longest));
          new: timer = clock.set(flush, Math.min(quiet, longest - (now - since)));
    wrong:
      - - old: |2
                save(latest);
                cancel();
          new: |2
                cancel();
                save(latest);
        - old: timer = clock.set(flush, Math.min(quiet, longest));
          new: timer = clock.set(flush, Math.min(quiet, first + longest - now));
      - - old: if (timer) clock.clear(timer);
          new: if (timer !== null) clock.clear(timer);
        - old: timer = clock.set(flush, Math.min(quiet, longest));
          new: timer = clock.set(flush, Math.min(quiet, first + longest - now));
      - - old: if (timer) clock.clear(timer);
          new: if (timer !== null) clock.clear(timer);
        - old: |2
                save(latest);
                cancel();
          new: |2
                cancel();
                save(latest);
