family: route-trie-fallback
dimension: program
questions:
  - id: route-trie-fallback
    title: 前缀树路由的回退匹配
    kind: code
    difficulty: hard
    locale: zh
    language: javascript
    prompt: |
      `Router` 的 `add(pattern, name)` 注册路由，`match(path)` 返回 `{ name, params }` 或 `null`。

      - 路径按 `/` 切段，空段忽略；切好之后，`path` 的每一段再做一次 `decodeURIComponent`（保证合法）。
      - 模式的段有三种：普通文字；`:名字` 匹配一段；`*名字` 只出现在末尾，匹配剩下的**至少一段**，用 `/` 连接。
      - 多条路由都能匹配整个路径时，从左往右逐段比较：文字优先于 `:`，`:` 优先于 `*`。不会注册只有参数名不同的两条路由。
      - `params` 恰好包含选中的那条路由自己声明的参数。
    files:
      router.js: |
        const split = (path) => path.split("/").filter(Boolean);
        const node = () => ({ fixed: new Map(), param: null, rest: null, route: null });

        class Router {
          #root = node();

          add(pattern, name) {
            let at = this.#root;
            for (const part of split(pattern)) {
              if (part[0] === ":" || part[0] === "*") {
                at = at[part[0] === ":" ? "param" : "rest"] ??= node();
                at.key = part.slice(1);
              } else {
                if (!at.fixed.has(part)) at.fixed.set(part, node());
                at = at.fixed.get(part);
              }
            }
            at.route = { name };
          }

          #walk(at, parts, taken) {
            if (parts.length === 0) return at.route && { route: at.route, taken };
            const [head, ...tail] = parts;
            if (at.fixed.has(head)) return this.#walk(at.fixed.get(head), tail, taken);
            const found = at.param && this.#walk(at.param, tail, [...taken, [at.param, head]]);
            return found ?? (at.rest && this.#walk(at.rest, [], [...taken, [at.rest, parts.join("/")]]));
          }

          match(path) {
            const found = this.#walk(this.#root, split(decodeURIComponent(path)), []);
            if (!found) return null;
            const pairs = found.taken.map(([at, value]) => [at.key, value]);
            return { name: found.route.name, params: Object.fromEntries(pairs) };
          }
        }

        module.exports = { Router };
    prelude: |
      const find = (patterns, path) => {
        const router = new Router();
        patterns.split(" ").forEach((pattern, at) => router.add(pattern, at + 1));
        return router.match(path);
      };
    tests:
      - name: 文字优先
        call: find("/u/:id /u/me /u/*all", "/u//me/")
        expect: {name: 2, params: {}}
      - name: 文字分支走不通时回退
        call: find("/u/me/edit /u/:id/posts", "/u/me/posts")
        expect: {name: 2, params: {id: me}}
      - name: 回退到通配且不残留参数
        call: find("/f/:id/raw /f/*path", "/f/a/b")
        expect: {name: 2, params: {path: a/b}}
      - name: 同一位置参数名不同
        call: find("/u/:id /u/:user/posts", "/u/7")
        expect: {name: 1, params: {id: "7"}}
      - name: 编码过的斜杠
        call: find("/t/:tag", "/t/a%2Fb%2520")
        expect: {name: 1, params: {tag: a/b%20}}
      - name: 通配至少一段
        call: find("/f/*path", "/f")
        expect: null
      - name: 靠左的段先比
        call: find("/:a/b/c /中/*r", "/%E4%B8%AD/b/c")
        expect: {name: 2, params: {r: b/c}}
    reference:
      - old: |2
              let at = this.#root;
        new: |2
              let at = this.#root;
              const keys = split(pattern).filter((part) => /^[:*]/.test(part)).map((part) => part.slice(1));
      - old: |2
                  at = at[part[0] === ":" ? "param" : "rest"] ??= node();
                  at.key = part.slice(1);
        new: |2
                  at = at[part[0] === ":" ? "param" : "rest"] ??= node();
      - old: at.route = { name };
        new: at.route = { name, keys };
      - old: |2
              if (at.fixed.has(head)) return this.#walk(at.fixed.get(head), tail, taken);
        new: |2
              const exact = at.fixed.has(head) && this.#walk(at.fixed.get(head), tail, taken);
              if (exact) return exact;
      - old: |2
              const found = this.#walk(this.#root, split(decodeURIComponent(path)), []);
              if (!found) return null;
              const pairs = found.taken.map(([at, value]) => [at.key, value]);
        new: |2
              const found = this.#walk(this.#root, split(path).map(decodeURIComponent), []);
              if (!found) return null;
              const pairs = found.taken.map(([, value], i) => [found.route.keys[i], value]);
    also_right:
      - - old: |2
                let at = this.#root;
          new: |2
                let at = this.#root;
                const keys = split(pattern).filter((part) => /^[:*]/.test(part)).map((part) => part.slice(1));
        - old: |2
                    at = at[part[0] === ":" ? "param" : "rest"] ??= node();
                    at.key = part.slice(1);
          new: |2
                    at = at[part[0] === ":" ? "param" : "rest"] ??= node();
        - old: at.route = { name };
          new: at.route = { name, keys };
        - old: |2
                if (at.fixed.has(head)) return this.#walk(at.fixed.get(head), tail, taken);
          new: |2
                if (at.fixed.has(head)) {
                  const hit = this.#walk(at.fixed.get(head), tail, taken);
                  if (hit !== null) return hit;
                }
        - old: |2
                const found = this.#walk(this.#root, split(decodeURIComponent(path)), []);
                if (!found) return null;
                const pairs = found.taken.map(([at, value]) => [at.key, value]);
          new: |2
                const found = this.#walk(this.#root, split(path).map(decodeURIComponent), []);
                if (!found) return null;
                const pairs = found.taken.map(([, value], i) => [found.route.keys[i], value]);
    wrong:
      - - old: |2
                if (at.fixed.has(head)) return this.#walk(at.fixed.get(head), tail, taken);
          new: |2
                const exact = at.fixed.has(head) && this.#walk(at.fixed.get(head), tail, taken);
                if (exact) return exact;
        - old: const found = this.#walk(this.#root, split(decodeURIComponent(path)), []);
          new: const found = this.#walk(this.#root, split(path).map(decodeURIComponent), []);
      - - old: |2
                let at = this.#root;
          new: |2
                let at = this.#root;
                const keys = split(pattern).filter((part) => /^[:*]/.test(part)).map((part) => part.slice(1));
        - old: |2
                    at = at[part[0] === ":" ? "param" : "rest"] ??= node();
                    at.key = part.slice(1);
          new: |2
                    at = at[part[0] === ":" ? "param" : "rest"] ??= node();
        - old: at.route = { name };
          new: at.route = { name, keys };
        - old: |2
                const found = this.#walk(this.#root, split(decodeURIComponent(path)), []);
                if (!found) return null;
                const pairs = found.taken.map(([at, value]) => [at.key, value]);
          new: |2
                const found = this.#walk(this.#root, split(path).map(decodeURIComponent), []);
                if (!found) return null;
                const pairs = found.taken.map(([, value], i) => [found.route.keys[i], value]);
      - - old: |2
                let at = this.#root;
          new: |2
                let at = this.#root;
                const keys = split(pattern).filter((part) => /^[:*]/.test(part)).map((part) => part.slice(1));
        - old: |2
                    at = at[part[0] === ":" ? "param" : "rest"] ??= node();
                    at.key = part.slice(1);
          new: |2
                    at = at[part[0] === ":" ? "param" : "rest"] ??= node();
        - old: at.route = { name };
          new: at.route = { name, keys };
        - old: |2
                if (at.fixed.has(head)) return this.#walk(at.fixed.get(head), tail, taken);
          new: |2
                const exact = at.fixed.has(head) && this.#walk(at.fixed.get(head), tail, taken);
                if (exact) return exact;
        - old: const pairs = found.taken.map(([at, value]) => [at.key, value]);
          new: const pairs = found.taken.map(([, value], i) => [found.route.keys[i], value]);
