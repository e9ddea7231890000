family: table-sort-with-blanks
dimension: program
questions:
  - id: table-sort-with-blanks
    title: 表格的多列排序与空值
    kind: code
    difficulty: medium
    locale: zh
    language: javascript
    prompt: |
      `sortRows(rows, rules)` 返回排好序的新数组，不修改入参。`rules` 形如 `[{ key, desc }]`，靠前的规则优先。

      - 同一列的非空值要么都是有限数字，要么都是字符串。
      - 字符串切成连续的数字段和非数字段后逐段比较：两段都是数字时比数值（位数不限，`007` 与 `7` 相等），否则按 `<` 比较。前面各段都相等时，段数少的小。
      - `null`、`undefined` 和 `""` 是空值，彼此相等，不论升序降序都排在最后。
      - 所有规则都相等的行保持原顺序。
    files:
      sorting.js: |
        const blank = (value) => value == null || value === "";
        const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
        const digits = (part) => /^\d/.test(part);

        function compareText(a, b) {
          const left = a.match(/\d+|\D+/g);
          const right = b.match(/\d+|\D+/g);
          for (let i = 0; i < Math.min(left.length, right.length); i++) {
            const [x, y] = [left[i], right[i]];
            const result = digits(x) && digits(y) ? order(Number(x), Number(y)) : order(x, y);
            if (result) return result;
          }
          return left.length - right.length;
        }

        function compare(a, b) {
          if (blank(a) || blank(b)) return blank(a) - blank(b);
          return typeof a === "number" ? a - b : compareText(a, b);
        }

        function sortRows(rows, rules) {
          return [...rows].sort((a, b) => {
            for (const { key, desc } of rules) {
              const result = compare(a[key], b[key]);
              if (result) return desc ? -result : result;
            }
            return 0;
          });
        }

        module.exports = { sortRows };
    prelude: |
      const sorted = (values, desc) => sortRows(values.map((v, at) => ({ v, at })), [{ key: "v", desc }]).map((row) => row.at);
    tests:
      - name: 数字和空值
        call: sorted([null, 10, 0, -2])
        expect: [3, 2, 1, 0]
      - name: 降序时空值仍在最后
        call: sorted(["", "b", undefined, "c", null], true)
        expect: [3, 1, 0, 2, 4]
      - name: 自然顺序
        call: sorted(["10号楼", "2号楼3层", "2号楼"])
        expect: [2, 1, 0]
      - name: 很长的单号
        call: sorted(["D20310305000000000012", "D20310305000000000011"])
        expect: [1, 0]
      - name: 降序也稳定
        call: sorted(["A007", "A8", "A7"], true)
        expect: [1, 0, 2]
      - name: 第二条规则且入参不变
        setup: |
          const rows = [{ a: null, b: 1 }, { a: "", b: 2 }];
        call: '[sortRows(rows, [{ key: "a" }, { key: "b", desc: true }]).map((r) => r.b), rows[0].b]'
        expect: [[2, 1], 1]
    reference:
      - old: 'const result = digits(x) && digits(y) ? order(Number(x), Number(y)) : order(x, y);'
        new: 'const result = digits(x) && digits(y) ? order(BigInt(x), BigInt(y)) : order(x, y);'
      - old: 'if (result) return desc ? -result : result;'
        new: 'if (result) return desc && !blank(a[key]) && !blank(b[key]) ? -result : result;'
    also_right:
      - - old: 'const result = digits(x) && digits(y) ? order(Number(x), Number(y)) : order(x, y);'
          new: 'const result = digits(x) && digits(y) ? order(x.padStart(y.length, "0"), y.padStart(x.length, "0")) :
            order(x, y);'
        - old: 'if (result) return desc ? -result : result;'
          new: 'if (result) return desc && !blank(a[key]) && !blank(b[key]) ? -result : result;'
    wrong:
      - - old: 'if (result) return desc ? -result : result;'
          new: 'if (result) return desc && !blank(a[key]) && !blank(b[key]) ? -result : result;'
      - - old: 'const result = digits(x) && digits(y) ? order(Number(x), Number(y)) : order(x, y);'
          new: 'const result = digits(x) && digits(y) ? order(BigInt(x), BigInt(y)) : order(x, y);'
