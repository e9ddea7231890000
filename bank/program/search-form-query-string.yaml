family: search-form-query-string
dimension: program
questions:
  - id: search-form-query-string
    title: A search form's state in the address bar
    kind: code
    difficulty: easy
    locale: en
    language: javascript
    prompt: |
      `toQuery(filters)` turns a plain object into a query string without the `?`, and `fromQuery(text)` reads one back.

      - A value is a string, number or boolean, or an array of them, which repeats its key. Only `null` and `undefined` are left out, also inside arrays.
      - Keys keep their order. Keys and values are written with `encodeURIComponent`.
      - `fromQuery` returns an object that maps every key to an array of strings. It reads a bare `+` as a space, splits a pair at its first `=`, takes a missing value as `""`, and skips empty pairs.
    files:
      query.js: |
        function toQuery(filters) {
          const pairs = [];
          for (const [key, given] of Object.entries(filters)) {
            for (const value of [given].flat()) {
              if (!value) continue;
              pairs.push(`${encodeURIComponent(key)}=${encodeURIComponent(value)}`);
            }
          }
          return pairs.join("&");
        }

        function decode(text) {
          return decodeURIComponent(text).replaceAll("+", " ");
        }

        function fromQuery(text) {
          const found = new Map();
          for (const pair of text.split("&").filter(Boolean)) {
            const [name, ...rest] = pair.split("=");
            const key = decode(name);
            found.set(key, [...(found.get(key) ?? []), decode(rest.join("="))]);
          }
          return Object.fromEntries(found);
        }

        module.exports = { toQuery, fromQuery };
    tests:
      - name: arrays and escapes
        call: 'toQuery({ q: "a&b c", tag: ["x", null, "y"], page: undefined })'
        expect: q=a%26b%20c&tag=x&tag=y
      - name: empty values are kept
        call: 'toQuery({ min: 0, used: false, q: "" })'
        expect: min=0&used=false&q=
      - name: a bare plus
        call: fromQuery("my+q=red+hat")
        expect: {my q: [red hat]}
      - name: an encoded plus
        call: fromQuery("q=C%2B%2B+book")
        expect: {q: [C++ book]}
      - name: odd pairs
        call: fromQuery("a=1=2&&flag&a=3")
        expect: {a: [1=2, "3"], flag: ['']}
      - name: nothing
        call: fromQuery("")
        expect: {}
    reference:
      - old: if (!value) continue;
        new: if (value == null) continue;
      - old: return decodeURIComponent(text).replaceAll("+", " ");
        new: return decodeURIComponent(text.replaceAll("+", " "));
    also_right:
      - - old: if (!value) continue;
          new: if (value === null || value === undefined) continue;
        - old: return decodeURIComponent(text).replaceAll("+", " ");
          new: return text.split("+").map(decodeURIComponent).join(" ");
    wrong:
      - - old: return decodeURIComponent(text).replaceAll("+", " ");
          new: return decodeURIComponent(text.replaceAll("+", " "));
      - - old: if (!value) continue;
          new: if (value == null) continue;
