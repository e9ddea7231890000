family: tags-into-a-fixed-buffer
dimension: program
questions:
  - id: tags-into-a-fixed-buffer
    title: Joining tags into a buffer of fixed size
    kind: code
    difficulty: medium
    locale: en
    language: c
    prompt: |
      `join_tags(out, cap, tags, count)` writes tags into `out`, a buffer of `cap` bytes, as `key=value` separated by `;`.
      Keys are non-empty strings and values are strings or `NULL`.

      - A tag whose value is `NULL` is left out. An empty value is written as `key=`.
      - Tags are written whole and in order. Writing stops at the first one that doesn't fit, and no part of it or of its separator shows in the string.
      - With `cap > 0`, `out` always ends up a terminated string. Nothing is written beyond `cap` bytes, so with `cap == 0` nothing at all.
      - It returns the number of tags written.
    files:
      tags.c: |
        #include <stdio.h>
        #include <stddef.h>

        struct tag {
            const char *key;
            const char *value;
        };

        int join_tags(char *out, size_t cap, const struct tag *tags, size_t count)
        {
            size_t used = 0;
            int written = 0;

            if (cap == 0)
                return 0;
            out[0] = '\0';
            for (size_t i = 0; i < count; i++) {
                if (tags[i].value == NULL)
                    continue;
                size_t room = cap - used;
                int n = snprintf(out + used, room, "%s%s=%s",
                                 i > 0 ? ";" : "", tags[i].key, tags[i].value);
                if (n < 0 || (size_t)n > room)
                    break;
                used += (size_t)n;
                written++;
            }
            return written;
        }
    prelude: |
      static const struct tag plain[] = {{"os", "bsd"}, {"zone", "north"}, {"a", ""}};
      static const struct tag gaps[] = {{"x", NULL}, {"a", "1"}, {"y", NULL}, {"b", "2"}};
      static const char *shown(size_t cap, const struct tag *tags, size_t count) {
          static char out[64], text[100];
          memset(out, '#', 63);
          int n = join_tags(out, cap, tags, count);
          if (out[cap] != '#') return "overrun";
          snprintf(text, sizeof text, "%d [%s]", n, cap ? out : "");
          return text;
      }
    tests:
      - name: all fit
        call: shown(40, plain, 3)
        expect: "3 [os=bsd;zone=north;a=]"
      - name: an exact fit
        call: shown(18, plain, 3)
        expect: "2 [os=bsd;zone=north]"
      - name: one byte short
        call: shown(17, plain, 3)
        expect: "1 [os=bsd]"
      - name: a later short tag is not taken
        call: shown(12, plain, 3)
        expect: "1 [os=bsd]"
      - name: none fits
        call: shown(4, plain, 3)
        expect: "0 []"
      - name: absent values
        call: shown(40, gaps, 4)
        expect: "2 [a=1;b=2]"
      - name: no room
        call: shown(0, plain, 3)
        expect: "0 []"
      - name: only an absent value
        call: shown(9, gaps, 1)
        expect: "0 []"
    reference:
      - old: |2-
                  int n = snprintf(out + used, room, "%s%s=%s",
                                   i > 0 ? ";" : "", tags[i].key, tags[i].value);
                  if (n < 0 || (size_t)n > room)
                      break;
                  used += (size_t)n;
        new: |2-
                  int n = snprintf(out + used, room, "%s%s=%s",
                                   written > 0 ? ";" : "", tags[i].key, tags[i].value);
                  if (n < 0 || (size_t)n >= room) {
                      out[used] = '\0';
                      break;
                  }
                  used += (size_t)n;
    also_right:
      - - old: |2-
                    int n = snprintf(out + used, room, "%s%s=%s",
                                     i > 0 ? ";" : "", tags[i].key, tags[i].value);
                    if (n < 0 || (size_t)n > room)
                        break;
                    used += (size_t)n;
          new: |2-
                    int n = snprintf(out + used, room, "%s%s=%s",
                                     used != 0 ? ";" : "", tags[i].key, tags[i].value);
                    if (n < 0 || (size_t)n + 1 > room) {
                        out[used] = '\0';
                        break;
                    }
                    used += (size_t)n;
    wrong:
      - - old: |2-
                                     i > 0 ? ";" : "", tags[i].key, tags[i].value);
                    if (n < 0 || (size_t)n > room)
                        break;
                    used += (size_t)n;
          new: |2-
                                     i > 0 ? ";" : "", tags[i].key, tags[i].value);
                    if (n < 0 || (size_t)n >= room) {
                        out[used] = '\0';
                        break;
                    }
                    used += (size_t)n;
      - - old: |2-
                    int n = snprintf(out + used, room, "%s%s=%s",
                                     i > 0 ? ";" : "", tags[i].key, tags[i].value);
                    if (n < 0 || (size_t)n > room)
                        break;
                    used += (size_t)n;
          new: |2-
                    int n = snprintf(out + used, room, "%s%s=%s",
                                     written > 0 ? ";" : "", tags[i].key, tags[i].value);
                    if (n < 0 || (size_t)n > room) {
                        out[used] = '\0';
                        break;
                    }
                    used += (size_t)n;
      - - old: |2-
                                     i > 0 ? ";" : "", tags[i].key, tags[i].value);
                    if (n < 0 || (size_t)n > room)
          new: |2-
                                     written > 0 ? ";" : "", tags[i].key, tags[i].value);
                    if (n < 0 || (size_t)n >= room)
