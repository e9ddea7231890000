family: optimistic-edits-rebased
dimension: program
questions:
  - id: optimistic-edits-rebased
    title: Optimistic edits over a changing server state
    kind: code
    difficulty: hard
    locale: en
    language: javascript
    prompt: |
      `new Draft(state, version)` shows a server's state with local edits on top. Versions are integers.

      - `edit(change)` queues a pure function from state to state, and returns an id. `view()` is the server state with the queued edits applied in order. An edit that throws on the state before it is skipped in that view, but stays queued.
      - `receive(state, version)` takes a server state, unless its version is not higher than the current one.
      - `confirm(id, version)` says that the server's states contain that edit from `version` on. The edit stays queued until the current version is that high, so it is never shown twice and never blinks out. Messages come in any order.
      - `reject(id)` drops an edit. Both ignore an id that isn't queued.
      - `pending()` is the number of queued edits.
    files:
      optimistic.js: |
        class Draft {
          #edits = [];
          #nextId = 1;

          constructor(state, version) {
            this.state = state;
            this.version = version;
          }

          edit(change) {
            const id = this.#nextId++;
            this.#edits.push({ id, change, landsAt: Infinity });
            return id;
          }

          #prune() {
            while (this.#edits.length && this.#edits[0].landsAt <= this.version) this.#edits.shift();
          }

          receive(state, version) {
            if (version <= this.version) return;
            this.state = state;
            this.version = version;
            this.#prune();
          }

          confirm(id, version) {
            const edit = this.#edits.find((each) => each.id === id);
            if (edit) edit.landsAt = version;
          }

          reject(id) {
            this.#edits.splice(this.#edits.findIndex((each) => each.id === id), 1);
          }

          pending() {
            return this.#edits.length;
          }

          view() {
            return this.#edits.reduce((state, { change }) => {
              try {
                return change(state);
              } catch {
                return this.state;
              }
            }, this.state);
          }
        }

        module.exports = { Draft };
    prelude: |
      const d = new Draft("s", 1);
      const type = (letter) => d.edit((text) => text + letter);
      const now = () => [d.view(), d.pending()];
    tests:
      - name: edits move onto a newer state
        setup: |
          type("a"); type("b");
          d.receive("t", 3); d.receive("old", 2); d.receive("same", 3);
        call: now()
        expect: [tab, 2]
      - name: confirmed before the state comes
        setup: |
          d.confirm(type("a"), 3);
          d.receive("t", 2);
          const between = now();
          d.receive("ta", 4);
        call: '[between, now()]'
        expect: [[ta, 1], [ta, 0]]
      - name: confirmed after the state came
        setup: |
          const a = type("a");
          d.receive("sa", 2); d.confirm(a, 2);
        call: now()
        expect: [sa, 0]
      - name: a later edit lands first
        setup: |
          type("a");
          d.confirm(type("b"), 2); d.receive("sb", 2);
        call: now()
        expect: [sba, 1]
      - name: a rejection comes twice
        setup: |
          const a = type("a");
          type("b");
          d.reject(a); d.reject(a); d.confirm(a, 1);
        call: now()
        expect: [sb, 1]
      - name: an edit that throws
        setup: |
          type("a");
          d.edit((text) => { if (text[0] === "s") throw new Error("no"); return text + "!"; });
          type("b");
          const first = now();
          d.receive("t", 2);
        call: '[first, now()]'
        expect: [[sab, 3], [ta!b, 3]]
    reference:
      - old: while (this.#edits.length && this.#edits[0].landsAt <= this.version) this.#edits.shift();
        new: this.#edits = this.#edits.filter((edit) => edit.landsAt > this.version);
      - old: |2
              if (edit) edit.landsAt = version;
        new: |2
              if (edit) edit.landsAt = version;
              this.#prune();
      - old: this.#edits.splice(this.#edits.findIndex((each) => each.id === id), 1);
        new: this.#edits = this.#edits.filter((each) => each.id !== id);
      - old: return this.state;
        new: return state;
    also_right:
      - - old: while (this.#edits.length && this.#edits[0].landsAt <= this.version) this.#edits.shift();
          new: for (const edit of [...this.#edits]) if (edit.landsAt <= this.version) this.reject(edit.id);
        - old: |2
                if (edit) edit.landsAt = version;
          new: |2
                if (edit) edit.landsAt = version;
                this.#prune();
        - old: this.#edits.splice(this.#edits.findIndex((each) => each.id === id), 1);
          new: this.#edits = this.#edits.filter((each) => each.id !== id);
        - old: return this.state;
          new: return state;
    wrong:
      - - old: |2
                if (edit) edit.landsAt = version;
          new: |2
                if (edit) edit.landsAt = version;
                this.#prune();
        - old: this.#edits.splice(this.#edits.findIndex((each) => each.id === id), 1);
          new: this.#edits = this.#edits.filter((each) => each.id !== id);
        - old: return this.state;
          new: return state;
      - - old: while (this.#edits.length && this.#edits[0].landsAt <= this.version) this.#edits.shift();
          new: this.#edits = this.#edits.filter((edit) => edit.landsAt > this.version);
        - old: this.#edits.splice(this.#edits.findIndex((each) => each.id === id), 1);
          new: this.#edits = this.#edits.filter((each) => each.id !== id);
        - old: return this.state;
          new: return state;
      - - old: while (this.#edits.length && this.#edits[0].landsAt <= this.version) this.#edits.shift();
          new: this.#edits = this.#edits.filter((edit) => edit.landsAt > this.version);
        - old: |2
                if (edit) edit.landsAt = version;
          new: |2
                if (edit) edit.landsAt = version;
                this.#prune();
        - old: return this.state;
          new: return state;
      - - old: while (this.#edits.length && this.#edits[0].landsAt <= this.version) this.#edits.shift();
          new: this.#edits = this.#edits.filter((edit) => edit.landsAt > this.version);
        - old: |2
                if (edit) edit.landsAt = version;
          new: |2
                if (edit) edit.landsAt = version;
                this.#prune();
        - old: this.#edits.splice(this.#edits.findIndex((each) => each.id === id), 1);
          new: this.#edits = this.#edits.filter((each) => each.id !== id);
