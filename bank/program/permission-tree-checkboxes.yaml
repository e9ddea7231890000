family: permission-tree-checkboxes
dimension: program
questions:
  - id: permission-tree-checkboxes
    title: 权限树的三态复选框
    kind: code
    difficulty: medium
    locale: zh
    language: typescript
    prompt: |
      权限树的节点是 `{ id, locked?, children? }`。`children` 缺失或为空数组的是叶子，`selected` 是已勾选叶子的 id 集合。

      - `state(node, selected)`：节点下的叶子（叶子就看自己）全部勾选为 `"all"`，全没勾为 `"none"`，否则为 `"some"`。锁定的叶子也算在内。
      - `toggle(root, id, selected)` 模拟点击一个存在的节点，返回新集合，不修改入参。自己或任一祖先带 `locked` 的叶子是锁定的，永远不变。被点节点下**未锁定**的叶子如果已经全勾，就全部取消，否则全部勾上。
    files:
      checks.ts: |
        export interface Item {
          id: string;
          locked?: boolean;
          children?: Item[];
        }

        function leaves(node: Item, locked = false): { id: string; locked: boolean }[] {
          locked ||= node.locked === true;
          if (!node.children) return [{ id: node.id, locked }];
          return node.children.flatMap((child) => leaves(child, locked));
        }

        function pathTo(node: Item, id: string): Item[] {
          if (node.id === id) return [node];
          for (const child of node.children ?? []) {
            const path = pathTo(child, id);
            if (path.length) return [node, ...path];
          }
          return [];
        }

        export function state(node: Item, selected: Set<string>): "all" | "some" | "none" {
          const ticks = leaves(node).map((leaf) => selected.has(leaf.id));
          return ticks.every(Boolean) ? "all" : ticks.some(Boolean) ? "some" : "none";
        }

        export function toggle(root: Item, id: string, selected: Set<string>): Set<string> {
          const path = pathTo(root, id);
          const node = path[path.length - 1];
          const free = leaves(node).filter((leaf) => !leaf.locked);
          const untick = state(node, selected) === "all";
          const result = new Set(selected);
          for (const leaf of free) {
            if (untick) result.delete(leaf.id);
            else result.add(leaf.id);
          }
          return result;
        }
    prelude: |
      const root = { id: "root", children: [
        { id: "orders", children: [{ id: "a" }, { id: "b" }, { id: "c", locked: true }] },
        { id: "money", locked: true, children: [{ id: "inner", children: [{ id: "d" }] }] },
        { id: "e", children: [] },
      ] };
      const click = (id, ticked) => [...toggle(root, id, new Set(ticked))].sort().join("");
    tests:
      - name: 三种状态
        call: '["", "ab", "abc"].map((ticked) => state(root.children[0], new Set(ticked)))'
        expect: [none, some, all]
      - name: 空数组也是叶子
        call: '[state(root.children[2], new Set()), click("e", "")]'
        expect: [none, e]
      - name: 部分勾选时补齐
        call: click("orders", "a")
        expect: ab
      - name: 锁定的叶子没勾也能取消
        call: click("orders", "abe")
        expect: e
      - name: 祖先锁定
        call: '[click("d", "a"), click("inner", "d")]'
        expect: [a, d]
      - name: 点根节点且入参不变
        setup: |
          const ticked = new Set("abce");
        call: '[[...toggle(root, "root", ticked)], ticked.size]'
        expect: [[c], 4]
    reference:
      - old: 'if (!node.children) return [{ id: node.id, locked }];'
        new: 'if (!node.children?.length) return [{ id: node.id, locked }];'
      - old: |2
            const free = leaves(node).filter((leaf) => !leaf.locked);
            const untick = state(node, selected) === "all";
        new: |2
            const free = leaves(node, path.some((item) => item.locked)).filter((leaf) => !leaf.locked);
            const untick = free.every((leaf) => selected.has(leaf.id));
    also_right:
      - - old: 'if (!node.children) return [{ id: node.id, locked }];'
          new: 'if ((node.children ?? []).length === 0) return [{ id: node.id, locked }];'
        - old: |2
              const free = leaves(node).filter((leaf) => !leaf.locked);
              const untick = state(node, selected) === "all";
          new: |2
              const free = leaves(node, path.some((item) => item.locked)).filter((leaf) => !leaf.locked);
              const untick = !free.some((leaf) => !selected.has(leaf.id));
    wrong:
      - - old: |2
              const free = leaves(node).filter((leaf) => !leaf.locked);
              const untick = state(node, selected) === "all";
          new: |2
              const free = leaves(node, path.some((item) => item.locked)).filter((leaf) => !leaf.locked);
              const untick = free.every((leaf) => selected.has(leaf.id));
      - - old: 'if (!node.children) return [{ id: node.id, locked }];'
          new: 'if (!node.children?.length) return [{ id: node.id, locked }];'
        - old: const untick = state(node, selected) === "all";
          new: const untick = free.every((leaf) => selected.has(leaf.id));
      - - old: 'if (!node.children) return [{ id: node.id, locked }];'
          new: 'if (!node.children?.length) return [{ id: node.id, locked }];'
        - old: const free = leaves(node).filter((leaf) => !leaf.locked);
          new: const free = leaves(node, path.some((item) => item.locked)).filter((leaf) => !leaf.locked);
