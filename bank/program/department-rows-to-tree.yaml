family: department-rows-to-tree
dimension: program
questions:
  - id: department-rows-to-tree
    title: 把部门表还原成树
    kind: code
    difficulty: medium
    locale: zh
    language: javascript
    prompt: |
      `buildTree(rows)` 把 `{ id, parent, staff }` 的列表还原成森林，节点为 `{ id, total, children }`。

      - `id` 是互不相同的整数或字符串，按 `===` 区分。行的顺序任意，子部门可能排在上级前面。
      - `parent` 为 `null` 或找不到对应的行时，该部门是根。
      - 根之间、兄弟之间都保持 `rows` 里的顺序。
      - `total` 是本部门与所有下级的 `staff` 之和。
      - 只要存在循环的上下级关系（包括自己是自己的上级），就抛出 `RangeError`。

      同事看过一眼，说：“子部门排在上级前面的时候，是不是会挂不上去？我没实际跑过。”
    files:
      tree.js: |
        function buildTree(rows) {
          const nodes = new Map();
          for (const { id, staff } of rows) {
            nodes.set(id, { id, total: staff, children: [] });
          }

          const roots = [];
          for (const { id, parent } of rows) {
            const above = parent && nodes.get(parent);
            (above ? above.children : roots).push(nodes.get(id));
          }

          let reached = 0;
          function addUp(node) {
            reached += 1;
            for (const child of node.children) {
              node.total += addUp(child);
            }
            return node.total;
          }
          roots.forEach(addUp);

          if (rows.length > 0 && reached === 0) {
            throw new RangeError("上下级关系有循环");
          }
          return roots;
        }

        module.exports = { buildTree };
    prelude: |
      const show = (node) => [node.id, node.total, ...node.children.map(show)];
      const tree = (...rows) => buildTree(rows.map(([id, parent, staff = 1]) => ({ id, parent, staff }))).map(show);
    tests:
      - name: 子部门在前
        call: tree([9, 2, 4], [3, 1], [2, 1], [1, null])
        expect: [[1, 7, [3, 1], [2, 5, [9, 4]]]]
      - name: 编号为零的总部
        call: tree([0, null], [1, 0])
        expect: [[0, 2, [1, 1]]]
      - name: 上级不存在
        call: tree([5, 0], [2, null])
        expect: [[5, 1], [2, 1]]
      - name: 数字和字符串不同
        call: tree([1, null], ["1", null], [2, "1"])
        expect: [[1, 1], ["1", 2, [2, 1]]]
      - name: 正常的树旁边有环
        call: tree([1, null], [2, 3], [3, 2])
        raises: RangeError
      - name: 自己是自己的上级
        call: tree([1, 1])
        raises: RangeError
      - name: 空表
        call: tree()
        expect: []
    reference:
      - old: const above = parent && nodes.get(parent);
        new: const above = nodes.get(parent);
      - old: if (rows.length > 0 && reached === 0) {
        new: if (reached < rows.length) {
    also_right:
      - - old: const above = parent && nodes.get(parent);
          new: const above = nodes.has(parent) && nodes.get(parent);
        - old: if (rows.length > 0 && reached === 0) {
          new: if (reached !== nodes.size) {
    wrong:
      - - old: if (rows.length > 0 && reached === 0) {
          new: if (reached < rows.length) {
      - - old: const above = parent && nodes.get(parent);
          new: const above = nodes.get(parent);
