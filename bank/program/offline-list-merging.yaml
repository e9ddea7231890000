family: offline-list-merging
dimension: program
questions:
  - id: offline-list-merging
    title: A shopping list that merges after offline edits
    kind: code
    difficulty: hard
    locale: en
    language: typescript
    prompt: |
      Each device holds a `Replica` of a shopping list, under a unique name of any characters.

      - `add(item)` always counts as a new addition, even if the item is listed. `remove(item)` cancels exactly those additions of the item that this replica knows of. An item is listed while any known addition is not cancelled.
      - `a.merge(b)` teaches `a` all the additions and cancellations that `b` knows of at that moment, including those that `b` learned from others. It doesn't change `b`, and neither sees the other's later edits before another merge.
      - `items()` returns the listed items in default sort order.
    files:
      replica.ts: |
        export class Replica {
          private added = new Map<string, Set<string>>();
          private cancelled = new Set<string>();
          private counter = 0;

          constructor(private name: string) {}

          add(item: string): void {
            const tag = this.name + ++this.counter;
            const tags = this.added.get(item) ?? new Set<string>();
            this.added.set(item, tags.add(tag));
          }

          remove(item: string): void {
            for (const tag of this.added.get(item) ?? []) this.cancelled.add(tag);
            this.added.delete(item);
          }

          merge(other: Replica): void {
            for (const tag of other.cancelled) this.cancelled.add(tag);
            for (const [item, tags] of other.added) {
              const mine = this.added.get(item);
              if (mine) tags.forEach((tag) => mine.add(tag));
              else this.added.set(item, tags);
            }
          }

          items(): string[] {
            return [...this.added]
              .filter(([, tags]) => [...tags].every((tag) => !this.cancelled.has(tag)))
              .map(([item]) => item)
              .sort();
          }
        }
    prelude: |
      const a = new Replica("phone"), b = new Replica("phone1"), c = new Replica("tablet");
    tests:
      - name: a removal spreads through a third
        setup: |
          a.add("tea"); a.add("jam"); b.merge(a); b.remove("tea"); c.merge(b); a.merge(c);
        call: a.items()
        expect: [jam]
      - name: an unseen addition survives
        setup: |
          a.add("tea"); b.merge(a); b.remove("tea"); a.add("tea"); a.merge(b); b.merge(a);
        call: '[a.items(), b.items()]'
        expect: [[tea], [tea]]
      - name: an addition made after the merge
        setup: |
          a.add("tea"); b.merge(a); a.add("tea"); b.remove("tea"); a.merge(b);
        call: a.items()
        expect: [tea]
      - name: two additions, one removed
        setup: |
          a.add("tea"); c.add("tea"); b.merge(a); b.remove("tea"); c.merge(a); c.merge(b);
        call: c.items()
        expect: [tea]
      - name: an old copy brings nothing back
        setup: |
          a.add("tea"); b.merge(a); a.remove("tea"); a.merge(b);
        call: '[a.items(), b.items()]'
        expect: [[], [tea]]
      - name: names that end in digits
        setup: |
          for (let n = 0; n < 11; n++) a.add("tea");
          a.remove("tea"); b.add("jam"); b.merge(a);
        call: b.items()
        expect: [jam]
      - name: adding again
        setup: |
          a.add("tea"); a.remove("tea"); a.remove("oil"); a.add("tea"); a.add("egg");
        call: a.items()
        expect: [egg, tea]
    reference:
      - old: const tag = this.name + ++this.counter;
        new: const tag = `${this.name}:${++this.counter}`;
      - old: else this.added.set(item, tags);
        new: else this.added.set(item, new Set(tags));
      - old: .filter(([, tags]) => [...tags].every((tag) => !this.cancelled.has(tag)))
        new: .filter(([, tags]) => [...tags].some((tag) => !this.cancelled.has(tag)))
    also_right:
      - - old: const tag = this.name + ++this.counter;
          new: const tag = JSON.stringify([this.name, ++this.counter]);
        - old: else this.added.set(item, tags);
          new: else this.added.set(item, new Set(tags));
        - old: .filter(([, tags]) => [...tags].every((tag) => !this.cancelled.has(tag)))
          new: .filter(([, tags]) => [...tags].some((tag) => !this.cancelled.has(tag)))
    wrong:
      - - old: else this.added.set(item, tags);
          new: else this.added.set(item, new Set(tags));
        - old: .filter(([, tags]) => [...tags].every((tag) => !this.cancelled.has(tag)))
          new: .filter(([, tags]) => [...tags].some((tag) => !this.cancelled.has(tag)))
      - - old: const tag = this.name + ++this.counter;
          new: const tag = `${this.name}:${++this.counter}`;
        - old: .filter(([, tags]) => [...tags].every((tag) => !this.cancelled.has(tag)))
          new: .filter(([, tags]) => [...tags].some((tag) => !this.cancelled.has(tag)))
      - - old: const tag = this.name + ++this.counter;
          new: const tag = `${this.name}:${++this.counter}`;
        - old: else this.added.set(item, tags);
          new: else this.added.set(item, new Set(tags));
