family: snapshot-with-shared-references
dimension: program
questions:
  - id: snapshot-with-shared-references
    title: 保留共享引用的状态快照
    kind: code
    difficulty: hard
    locale: zh
    language: javascript
    prompt: |
      `dump(value)` 把应用状态写成 JSON 字符串，`load(text)` 还原它。字符串的具体格式不限。

      - 支持 `null`、`undefined`、布尔值、字符串、任何数字（含 `NaN`、正负无穷和 `-0`）、有效的 `Date`、没有空洞的数组、`Map` 和普通对象。普通对象的键可以是任何字符串，还原后都是自有属性。
      - 原来是同一个对象的地方，还原后仍是同一个对象，`Date` 和 `Map` 的键也不例外；循环引用同样保留。
    files:
      snapshot.js: |
        function dump(root) {
          const ids = new Map();
          function write(value) {
            if (value === undefined) return ["undefined"];
            if (typeof value === "number") return ["number", String(value)];
            if (value === null || typeof value !== "object") return ["plain", value];
            if (ids.has(value)) return ["ref", ids.get(value)];
            ids.set(value, ids.size);
            if (value instanceof Date) return ["date", value.getTime()];
            if (Array.isArray(value)) return ["array", value.map(write)];
            if (value instanceof Map) return ["map", [...value].map((pair) => pair.map(write))];
            return ["object", Object.entries(value).map(([key, item]) => [key, write(item)])];
          }
          return JSON.stringify(write(root));
        }

        function load(text) {
          const seen = [];
          const keep = (value) => (seen.push(value), value);
          function read([kind, body]) {
            if (kind === "undefined" || kind === "plain") return body;
            if (kind === "number") return Number(body);
            if (kind === "ref") return seen[body];
            if (kind === "date") return new Date(body);
            if (kind === "array") {
              const list = keep([]);
              for (const item of body) list.push(read(item));
              return list;
            }
            if (kind === "map") {
              return keep(new Map(body.map((pair) => pair.map(read))));
            }
            const object = keep({});
            for (const [key, item] of body) {
              object[key] = read(item);
            }
            return object;
          }
          return read(JSON.parse(text));
        }

        module.exports = { dump, load };
    prelude: |
      const again = (value) => load(JSON.stringify(JSON.parse(dump(value))));
    tests:
      - name: 普通数据
        call: 'again({ a: [1.5, "ref", null, true], b: ["ref", 0] })'
        expect: {a: [1.5, ref, null, true], b: [ref, 0]}
      - name: 特殊的值
        call: 'again([NaN, -Infinity, -0, 0, undefined]).map((v) => (Object.is(v, -0) ? "负零" : `是${v}`))'
        expect: [是NaN, 是-Infinity, 负零, 是0, 是undefined]
      - name: 循环引用
        setup: |
          const a = { list: [] };
          a.list.push(a, a.list);
          const b = again(a);
        call: '[b.list[0] === b, b.list[1] === b.list, b === a]'
        expect: [true, true, false]
      - name: 日期之后的共享对象
        setup: |
          const day = new Date(5), user = { n: 1 };
          const r = again([day, user, user, day]);
        call: '[r[0].getTime(), r[1] === r[2], r[0] === r[3]]'
        expect: [5, true, true]
      - name: Map 的键与自身
        setup: |
          const key = {}, map = new Map([[key, 7]]);
          map.set("me", map);
          const [m, k] = again([map, key]);
        call: '[m.get(k), m.get("me") === m]'
        expect: [7, true]
      - name: 特殊的键名
        call: 'Object.entries(again(JSON.parse(''{"__proto__": {"x": 1}, "constructor": 2}'')))'
        expect: [[__proto__, {x: 1}], [constructor, 2]]
    reference:
      - old: if (typeof value === "number") return ["number", String(value)];
        new: 'if (typeof value === "number") return ["number", Object.is(value, -0) ? "-0" : String(value)];'
      - old: if (kind === "date") return new Date(body);
        new: if (kind === "date") return keep(new Date(body));
      - old: |2
                return keep(new Map(body.map((pair) => pair.map(read))));
        new: |2
                const map = keep(new Map());
                for (const [key, item] of body) map.set(read(key), read(item));
                return map;
      - old: object[key] = read(item);
        new: 'Object.defineProperty(object, key, { value: read(item), enumerable: true, writable: true, configurable:
          true });'
    also_right:
      - - old: if (typeof value === "number") return ["number", String(value)];
          new: 'if (typeof value === "number") return ["number", 1 / value === -Infinity ? "-" + String(-value) : String(value)];'
        - old: if (kind === "date") return new Date(body);
          new: if (kind === "date") return keep(new Date(body));
        - old: return keep(new Map(body.map((pair) => pair.map(read))));
          new: return body.reduce((map, [key, item]) => map.set(read(key), read(item)), keep(new Map()));
        - old: object[key] = read(item);
          new: 'Object.defineProperty(object, key, { value: read(item), enumerable: true, writable: true, configurable:
            true });'
    wrong:
      - - old: if (kind === "date") return new Date(body);
          new: if (kind === "date") return keep(new Date(body));
        - old: |2
                  return keep(new Map(body.map((pair) => pair.map(read))));
          new: |2
                  const map = keep(new Map());
                  for (const [key, item] of body) map.set(read(key), read(item));
                  return map;
        - old: object[key] = read(item);
          new: 'Object.defineProperty(object, key, { value: read(item), enumerable: true, writable: true, configurable:
            true });'
      - - old: if (typeof value === "number") return ["number", String(value)];
          new: 'if (typeof value === "number") return ["number", Object.is(value, -0) ? "-0" : String(value)];'
        - old: |2
                  return keep(new Map(body.map((pair) => pair.map(read))));
          new: |2
                  const map = keep(new Map());
                  for (const [key, item] of body) map.set(read(key), read(item));
                  return map;
        - old: object[key] = read(item);
          new: 'Object.defineProperty(object, key, { value: read(item), enumerable: true, writable: true, configurable:
            true });'
      - - old: if (typeof value === "number") return ["number", String(value)];
          new: 'if (typeof value === "number") return ["number", Object.is(value, -0) ? "-0" : String(value)];'
        - old: if (kind === "date") return new Date(body);
          new: if (kind === "date") return keep(new Date(body));
        - old: object[key] = read(item);
          new: 'Object.defineProperty(object, key, { value: read(item), enumerable: true, writable: true, configurable:
            true });'
      - - old: if (typeof value === "number") return ["number", String(value)];
          new: 'if (typeof value === "number") return ["number", Object.is(value, -0) ? "-0" : String(value)];'
        - old: if (kind === "date") return new Date(body);
          new: if (kind === "date") return keep(new Date(body));
        - old: |2
                  return keep(new Map(body.map((pair) => pair.map(read))));
          new: |2
                  const map = keep(new Map());
                  for (const [key, item] of body) map.set(read(key), read(item));
                  return map;
