family: cart-reducer-undo
dimension: program
questions:
  - id: cart-reducer-undo
    title: 不能改动旧状态的购物车 reducer
    kind: code
    difficulty: easy
    locale: zh
    language: javascript
    prompt: |
      `reduce(cart, action)` 返回购物车的新状态。购物车是 `{ sku, qty }` 的数组。旧状态要留给“撤销”用，所以数组和其中的对象都不得修改。

      - `{ type: "add", sku, qty }`：已有的累加数量，位置不变；没有的加到末尾。`qty` 是正整数，省略时为 1。
      - `{ type: "set", sku, qty }`：改成指定的非负数量，0 表示删除。车里没有这个商品时内容不变。
      - 每种商品最多 99 件，超过的按 99 算。
      - 其他 `type` 直接返回传入的那个数组。

      前端同事很肯定：“同一件商品再加一次，撤销后数量回不去，就是 `add` 把旧状态改了。”
    files:
      cart.js: |
        const MAX = 99;

        function add(cart, sku, qty = 1) {
          const at = cart.findIndex((line) => line.sku === sku);
          if (at < 0) return [...cart, { sku, qty: Math.min(MAX, qty) }];
          const next = [...cart];
          next[at].qty = Math.min(MAX, next[at].qty + qty);
          return next;
        }

        function set(cart, sku, qty) {
          const at = cart.findIndex((line) => line.sku === sku);
          const replacement = qty > 0 ? [{ sku, qty: Math.min(MAX, qty) }] : [];
          return [...cart.slice(0, at), ...replacement, ...cart.slice(at + 1)];
        }

        function reduce(cart, action) {
          switch (action.type) {
            case "add":
              return add(cart, action.sku, action.qty);
            case "set":
              return set(cart, action.sku, action.qty);
            default:
              return cart;
          }
        }

        module.exports = { reduce };
    prelude: |
      const before = [{ sku: "茶", qty: 2 }, { sku: "米", qty: 98 }];
      const after = (type, sku, qty) => reduce(before, { type, sku, qty }).map((line) => line.sku + line.qty);
    tests:
      - name: 加新商品
        call: after("add", "盐")
        expect: [茶2, 米98, 盐1]
      - name: 累加且旧状态不变
        call: '[after("add", "茶", 3), before[0].qty]'
        expect: [[茶5, 米98], 2]
      - name: 上限
        call: '[after("set", "茶", 200), after("add", "米", 5)]'
        expect: [[茶99, 米98], [茶2, 米99]]
      - name: 删除
        call: '[after("set", "茶", 0), before.length]'
        expect: [[米98], 2]
      - name: 修改不存在的商品
        call: '[after("set", "盐", 0), after("set", "盐", 4)]'
        expect: [[茶2, 米98], [茶2, 米98]]
      - name: 未知动作
        call: 'reduce(before, { type: "noop" }) === before'
        expect: true
    reference:
      - old: next[at].qty = Math.min(MAX, next[at].qty + qty);
        new: 'next[at] = { sku, qty: Math.min(MAX, next[at].qty + qty) };'
      - old: |2
            const replacement = qty > 0 ? [{ sku, qty: Math.min(MAX, qty) }] : [];
        new: |2
            if (at < 0) return cart;
            const replacement = qty > 0 ? [{ sku, qty: Math.min(MAX, qty) }] : [];
    also_right:
      - - old: next[at].qty = Math.min(MAX, next[at].qty + qty);
          new: 'next.splice(at, 1, { sku, qty: Math.min(MAX, cart[at].qty + qty) });'
        - old: |2
              const replacement = qty > 0 ? [{ sku, qty: Math.min(MAX, qty) }] : [];
          new: |2
              if (at < 0) return cart;
              const replacement = qty > 0 ? [{ sku, qty: Math.min(MAX, qty) }] : [];
    wrong:
      - - old: |2
              const replacement = qty > 0 ? [{ sku, qty: Math.min(MAX, qty) }] : [];
          new: |2
              if (at < 0) return cart;
              const replacement = qty > 0 ? [{ sku, qty: Math.min(MAX, qty) }] : [];
      - - old: next[at].qty = Math.min(MAX, next[at].qty + qty);
          new: 'next[at] = { sku, qty: Math.min(MAX, next[at].qty + qty) };'
