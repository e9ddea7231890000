family: badge-table-open-addressing
dimension: program
questions:
  - id: badge-table-open-addressing
    title: Badges lost from a small hash table
    kind: code
    difficulty: hard
    locale: en
    language: c
    prompt: |
      A door controller keeps badges in a table of 8 slots, with no heap. A zeroed `struct table` is empty. A badge's id is any `uint32_t` but 0, and levels aren't negative.

      - `put(t, id, level)` adds the badge or changes its level, and returns `true`. Only if the badge is new and 8 are held does it return `false`, changing nothing.
      - `level_of(t, id)` returns the level, or -1 if the badge isn't held.
      - `drop(t, id)` removes the badge, and returns whether it was held.

      These must hold after any sequence of calls.

      A reviewer wonders: "I'm not sure about the cast in `home`. Couldn't a very large id give a negative slot?"
    files:
      badges.c: |
        #include <stdbool.h>
        #include <stdint.h>

        #define SLOTS 8

        struct slot { uint32_t id; int level; };
        struct table { struct slot slots[SLOTS]; };

        static int home(uint32_t id) { return (int)(id % SLOTS); }

        /* The slot that holds id, else the empty one where it belongs, else -1. */
        static int probe(const struct table *t, uint32_t id)
        {
            for (int step = 0; step < SLOTS; step++) {
                int at = (home(id) + step) % SLOTS;
                if (t->slots[at].id == id || t->slots[at].id == 0)
                    return at;
            }
            return -1;
        }

        bool put(struct table *t, uint32_t id, int level)
        {
            int at = probe(t, id);
            if (at < 0)
                return false;
            t->slots[at] = (struct slot){id, level};
            return true;
        }

        int level_of(const struct table *t, uint32_t id)
        {
            int at = probe(t, id);
            return at >= 0 && t->slots[at].id == id ? t->slots[at].level : -1;
        }

        static int distance(int from, int to) { return (to - from) % SLOTS; }

        bool drop(struct table *t, uint32_t id)
        {
            int hole = probe(t, id);
            if (hole < 0 || t->slots[hole].id != id)
                return false;
            t->slots[hole].id = 0;
            for (int at = (hole + 1) % SLOTS; t->slots[at].id != 0; at = (at + 1) % SLOTS) {
                if (distance(home(t->slots[at].id), at) < distance(hole, at))
                    break;
                t->slots[hole] = t->slots[at];
                t->slots[at].id = 0;
                hole = at;
            }
            return true;
        }
    prelude: |
      static struct table t;
      static void add(const char *ids) {
          for (char *end; *ids; ids = end) {
              int id = (int)strtol(ids, &end, 10);
              put(&t, id, id + 100);
          }
      }
    tests:
      - name: a changed level
        setup: |
          add("1 9"); put(&t, 9, 0); int v[] = {level_of(&t, 1), level_of(&t, 9), level_of(&t, 17)};
        call: LIST(v, 3)
        expect: [101, 0, -1]
      - name: a full table
        setup: |
          add("1 2 3 4 5 6 7 8"); int a = put(&t, 9, 1), b = put(&t, 3, 1), c = drop(&t, 9); int v[] = {a, b, c};
        call: LIST(v, 3)
        expect: [0, 1, 0]
      - name: dropping the first of a kind
        setup: |
          add("1 9 17"); int a = drop(&t, 1); int v[] = {a, level_of(&t, 1), level_of(&t, 9), level_of(&t, 17)};
        call: LIST(v, 4)
        expect: [1, -1, 109, 117]
      - name: a settled badge in between
        setup: |
          add("1 2 9"); drop(&t, 1); int v[] = {level_of(&t, 2), level_of(&t, 9)};
        call: LIST(v, 2)
        expect: [102, 109]
      - name: a settled badge past the end
        setup: |
          add("7 8"); drop(&t, 7);
        call: level_of(&t, 8)
        expect: 108
      - name: a chain round the end
        setup: |
          add("6 7 8 14 15"); drop(&t, 6); int v[] = {level_of(&t, 7), level_of(&t, 8), level_of(&t, 14), level_of(&t, 15)};
        call: LIST(v, 4)
        expect: [107, 108, 114, 115]
      - name: room after a drop from a full table
        setup: |
          add("1 2 3 4 5 6 7 9"); drop(&t, 1); add("20"); int v[] = {level_of(&t, 9), level_of(&t, 20), level_of(&t, 7)};
        call: LIST(v, 3)
        expect: [109, 120, 107]
    reference:
      - old: "static int distance(int from, int to) { return (to - from) % SLOTS; }"
        new: "static int distance(int from, int to) { return (to - from + SLOTS) % SLOTS; }"
      - old: "break;"
        new: "continue;"
    also_right:
      - - old: "static int distance(int from, int to) { return (to - from) % SLOTS; }"
          new: "static int distance(int from, int to) { return (to - from) & (SLOTS - 1); }"
        - old: "break;"
          new: "continue;"
    wrong:
      - - old: "break;"
          new: "continue;"
      - - old: "static int distance(int from, int to) { return (to - from) % SLOTS; }"
          new: "static int distance(int from, int to) { return (to - from + SLOTS) % SLOTS; }"
