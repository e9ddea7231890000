family: sample-ring-free-counters
dimension: program
questions:
  - id: sample-ring-free-counters
    title: A ring of samples with free-running counters
    kind: code
    difficulty: medium
    locale: en
    language: c
    no_bug: true
    prompt: |
      A logger buffers up to 8 bytes in a `struct ring`, from one thread. `head` and `tail` count the bytes ever written and
      taken, modulo 256; a ring is empty when they are equal, whatever their value.

      - `ring_put(r, byte)` appends the byte and returns `true`, or returns `false` if 8 are held.
      - `ring_take(r)` removes and returns the oldest byte, or -1 if there is none.
      - `ring_latest(r, out, max)` copies the newest `max` bytes, or all if there are fewer, into `out`, oldest of them first. It removes nothing, and returns how many it copied.

      A field report speaks of garbled data after a few hundred samples, about when the counters wrap.
    files:
      ring.c: |
        #include <stdbool.h>
        #include <stddef.h>
        #include <stdint.h>

        #define SIZE 8

        struct ring { uint8_t head, tail, data[SIZE]; };

        static uint8_t held(const struct ring *r) { return r->head - r->tail; }

        bool ring_put(struct ring *r, uint8_t byte)
        {
            if (held(r) == SIZE)
                return false;
            r->data[r->head++ % SIZE] = byte;
            return true;
        }

        int ring_take(struct ring *r)
        {
            return held(r) ? r->data[r->tail++ % SIZE] : -1;
        }

        size_t ring_latest(const struct ring *r, uint8_t *out, size_t max)
        {
            size_t count = held(r) < max ? held(r) : max;
            uint8_t at = r->head;

            for (size_t i = count; i-- > 0;)
                out[i] = r->data[--at % SIZE];
            return count;
        }
    prelude: |
      static struct ring r;
      static uint8_t out[16];
      static int fill(int start, int n) {
          int taken = 0;
          r.head = r.tail = (uint8_t)start;
          for (int i = 1; i <= n; i++) taken += ring_put(&r, (uint8_t)i);
          return taken;
      }
    tests:
      - name: an empty ring
        call: ring_take(&r)
        expect: -1
      - name: eight fit
        call: fill(0, 10)
        expect: 8
      - name: eight fit across the wrap
        call: fill(252, 10)
        expect: 8
      - name: taking across the wrap
        setup: |
          fill(255, 2); int v[3]; for (int i = 0; i < 3; i++) v[i] = ring_take(&r);
        call: LIST(v, 3)
        expect: [1, 2, -1]
      - name: the newest across the wrap
        setup: |
          fill(252, 5); size_t n = ring_latest(&r, out, 3);
        call: LIST(out, n)
        expect: [3, 4, 5]
      - name: fewer than asked for
        setup: |
          fill(255, 2); ring_latest(&r, out, 0); size_t n = ring_latest(&r, out, 16);
        call: LIST(out, n)
        expect: [1, 2]
      - name: the byte 255
        setup: |
          ring_put(&r, 255);
        call: ring_take(&r)
        expect: 255
    also_right:
      - - old: "static uint8_t held(const struct ring *r) { return r->head - r->tail; }"
          new: "static uint8_t held(const struct ring *r) { return (r->head + 256 - r->tail) % 256; }"
    wrong:
      - - old: "static uint8_t held(const struct ring *r) { return r->head - r->tail; }"
          new: "static uint8_t held(const struct ring *r) { return r->head > r->tail ? r->head - r->tail : r->tail - r->head; }"
