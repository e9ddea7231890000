family: document-patch-operations
dimension: program
questions:
  - id: document-patch-operations
    title: Applying a patch to a JSON document
    kind: code
    difficulty: hard
    locale: en
    language: javascript
    prompt: |
      `apply(doc, ops)` returns a patched copy of a JSON object. It never changes `doc` or `ops`.

      - A path is one or more `/token`. In a token, `~1` stands for `/` and `~0` for `~`.
      - `{ op: "add", path, value }` sets an object's key, or inserts into an array at an index from 0 to its length; `-` means the end.
      - `{ op: "remove", path }` removes an existing key or element.
      - `{ op: "move", from, path }` removes, and then adds the removed value at `path` in the resulting document. `{ op: "copy", from, path }` adds an independent copy.
      - Array indexes are decimal digits with no leading zeros. Only an object's own keys exist (`__proto__` never occurs). A path that can't be followed throws `RangeError`.
    files:
      patch.js: |
        const clone = (value) => JSON.parse(JSON.stringify(value));

        function tokens(path) {
          return path.split("/").slice(1).map((token) => token.replaceAll("~0", "~").replaceAll("~1", "/"));
        }

        function has(holder, key) {
          if (holder === null || typeof holder !== "object") return false;
          return Object.hasOwn(holder, key);
        }

        function child(holder, key) {
          if (!has(holder, key)) throw new RangeError(`nothing at ${key}`);
          return holder[key];
        }

        function locate(doc, path) {
          const keys = tokens(path);
          const key = keys.pop();
          return [keys.reduce(child, doc), key];
        }

        function add(doc, path, value) {
          const [holder, key] = locate(doc, path);
          if (Array.isArray(holder)) {
            const atEnd = key === "-" || key === String(holder.length);
            if (!atEnd) child(holder, key);
            holder.splice(atEnd ? holder.length : Number(key), 0, value);
          } else if (holder !== null && typeof holder === "object") {
            holder[key] = value;
          } else {
            throw new RangeError(`cannot add at ${path}`);
          }
        }

        function remove(doc, path) {
          const [holder, key] = locate(doc, path);
          const value = child(holder, key);
          if (Array.isArray(holder)) holder.splice(Number(key), 1);
          else delete holder[key];
          return value;
        }

        function apply(doc, ops) {
          const result = clone(doc);
          for (const { op, path, from, value } of ops) {
            if (op === "add") add(result, path, value);
            if (op === "remove") remove(result, path);
            if (op === "move") add(result, path, remove(result, from));
            if (op === "copy") add(result, path, clone(child(...locate(result, from))));
          }
          return result;
        }

        module.exports = { apply };
    tests:
      - name: inserting into arrays
        call: 'apply({ a: [1] }, [{ op: "add", path: "/a/0", value: 0 }, { op: "add", path: "/a/-", value: 2 }, { op:
          "add", path: "/a/3", value: null }])'
        expect: {a: [0, 1, 2, null]}
      - name: escapes
        call: 'apply({}, [{ op: "add", path: "/~01", value: 1 }, { op: "add", path: "/a~1b", value: 2 }])'
        expect: {~1: 1, a/b: 2}
      - name: inputs stay as they were
        setup: |
          const doc = {}, ops = [{ op: "add", path: "/a", value: [] }, { op: "add", path: "/a/-", value: 1 }];
        call: '[apply(doc, ops), doc, ops[0].value]'
        expect: [{a: [1]}, {}, []]
      - name: moving and copying
        call: 'apply({ a: [[1], 2, 3] }, [{ op: "move", from: "/a/0", path: "/a/2" }, { op: "copy", from: "/a/2", path:
          "/b" }, { op: "remove", path: "/b/0" }])'
        expect: {a: [2, 3, [1]], b: []}
      - name: length is no index
        call: 'apply({ a: [1, 2] }, [{ op: "remove", path: "/a/length" }])'
        raises: RangeError
      - name: length is a fine key
        call: 'apply({ a: { length: 2 } }, [{ op: "remove", path: "/a/length" }])'
        expect: {a: {}}
      - name: a leading zero
        call: 'apply({ a: [1, 2] }, [{ op: "add", path: "/a/01", value: 1 }])'
        raises: RangeError
      - name: an inherited key
        call: 'apply({}, [{ op: "remove", path: "/toString" }])'
        raises: RangeError
    reference:
      - old: return path.split("/").slice(1).map((token) => token.replaceAll("~0", "~").replaceAll("~1", "/"));
        new: return path.split("/").slice(1).map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
      - old: return Object.hasOwn(holder, key);
        new: return Object.hasOwn(holder, key) && !(Array.isArray(holder) && key === "length");
      - old: if (op === "add") add(result, path, value);
        new: if (op === "add") add(result, path, clone(value));
    also_right:
      - - old: return path.split("/").slice(1).map((token) => token.replaceAll("~0", "~").replaceAll("~1", "/"));
          new: 'return path.split("/").slice(1).map((token) => token.replace(/~[01]/g, (m) => (m === "~0" ? "~" : "/")));'
        - old: return Object.hasOwn(holder, key);
          new: return Object.hasOwn(holder, key) && Object.keys(holder).includes(key);
        - old: if (op === "add") add(result, path, value);
          new: if (op === "add") add(result, path, clone(value));
    wrong:
      - - old: return Object.hasOwn(holder, key);
          new: return Object.hasOwn(holder, key) && !(Array.isArray(holder) && key === "length");
        - old: if (op === "add") add(result, path, value);
          new: if (op === "add") add(result, path, clone(value));
      - - old: return path.split("/").slice(1).map((token) => token.replaceAll("~0", "~").replaceAll("~1", "/"));
          new: return path.split("/").slice(1).map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
        - old: if (op === "add") add(result, path, value);
          new: if (op === "add") add(result, path, clone(value));
      - - old: return path.split("/").slice(1).map((token) => token.replaceAll("~0", "~").replaceAll("~1", "/"));
          new: return path.split("/").slice(1).map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
        - old: return Object.hasOwn(holder, key);
          new: return Object.hasOwn(holder, key) && !(Array.isArray(holder) && key === "length");
