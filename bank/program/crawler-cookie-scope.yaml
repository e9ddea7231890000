family: crawler-cookie-scope
dimension: program
questions:
  - id: crawler-cookie-scope
    title: 爬虫的 Cookie 该发给谁
    kind: code
    difficulty: medium
    locale: zh
    language: typescript
    prompt: |
      `Jar` 保存 Cookie。主机名都是小写，路径都以 `/` 开头，时间以秒计。

      `set(host, cookie, now)`：
      - 不带 `domain` 的只发给 `host` 本身；带 `domain` 的发给该域及其子域，但 `host` 不属于该域时整条忽略。
      - `path` 默认为 `/`。`maxAge` 秒后过期（到点即失效，0 或负数即立刻失效）；不带则不过期。
      - 名字、域（不带时取 `host`）、路径都相同的会替换旧的，并保留旧的创建次序。

      `header(host, path, now)` 返回用 `; ` 连接的 `名=值`。Cookie 路径须等于请求路径，或是它在 `/` 处断开的前缀（`/a` 和 `/a/` 都匹配 `/a/b`）。路径长的在前，等长的按创建次序。
    files:
      jar.ts: |
        export interface Cookie {
          name: string;
          value: string;
          domain?: string;
          path?: string;
          maxAge?: number;
        }

        type Stored = { pair: string; domain: string; exact: boolean; path: string; expires: number };

        function within(host: string, domain: string): boolean {
          return host.endsWith(domain);
        }

        function under(path: string, prefix: string): boolean {
          return path === prefix || path.startsWith(prefix.endsWith("/") ? prefix : `${prefix}/`);
        }

        export class Jar {
          private cookies = new Map<string, Stored>();

          set(host: string, cookie: Cookie, now: number): void {
            const { name, value, domain = host, path = "/", maxAge } = cookie;
            if (!within(host, domain)) return;
            this.cookies.set(JSON.stringify([name, domain, path]), {
              pair: `${name}=${value}`,
              domain,
              exact: domain === host,
              path,
              expires: maxAge ? now + maxAge : Infinity,
            });
          }

          header(host: string, path: string, now: number): string {
            return [...this.cookies.values()]
              .filter((each) => (each.exact ? host === each.domain : within(host, each.domain)))
              .filter((each) => now < each.expires && under(path, each.path))
              .sort((a, b) => b.path.length - a.path.length)
              .map((each) => each.pair)
              .join("; ");
          }
        }
    prelude: |
      const jar = new Jar();
      const put = (name, rest = {}, host = "shop.example") => jar.set(host, { name, value: "1", ...rest }, 100);
      const sent = (host = "shop.example", path = "/", now = 100) => jar.header(host, path, now);
    tests:
      - name: 写明域的才发给子域
        setup: |
          put("a"); put("b", { domain: "shop.example" });
        call: '[sent(), sent("m.shop.example")]'
        expect: [a=1; b=1, b=1]
      - name: 只是后缀相同
        setup: |
          put("a", { domain: "shop.example" }, "m.shop.example");
        call: '[sent("myshop.example"), sent()]'
        expect: ['', a=1]
      - name: 不能替别的域设置
        setup: |
          put("a", { domain: "shop.example" }, "myshop.example");
        call: sent()
        expect: ''
      - name: 到点失效
        setup: |
          put("a", { maxAge: 5 });
        call: '[sent("shop.example", "/", 104), sent("shop.example", "/", 105)]'
        expect: [a=1, '']
      - name: 用零删除
        setup: |
          put("a"); put("b"); put("a", { maxAge: 0 });
        call: sent()
        expect: b=1
      - name: 路径与次序
        setup: |
          put("a"); put("b"); put("c", { path: "/u" }); put("a", { value: "2" });
        call: '[sent("shop.example", "/u/1"), sent("shop.example", "/us")]'
        expect: [c=1; a=2; b=1, a=2; b=1]
    reference:
      - old: return host.endsWith(domain);
        new: return host === domain || host.endsWith(`.${domain}`);
      - old: |2
                exact: domain === host,
                path,
                expires: maxAge ? now + maxAge : Infinity,
        new: |2
                exact: cookie.domain === undefined,
                path,
                expires: now + (maxAge ?? Infinity),
    also_right:
      - - old: return host.endsWith(domain);
          new: return `.${host}`.endsWith(`.${domain}`);
        - old: |2
                  exact: domain === host,
                  path,
                  expires: maxAge ? now + maxAge : Infinity,
          new: |2
                  exact: !cookie.domain,
                  path,
                  expires: now + (maxAge ?? Infinity),
    wrong:
      - - old: |2
                  exact: domain === host,
                  path,
                  expires: maxAge ? now + maxAge : Infinity,
          new: |2
                  exact: cookie.domain === undefined,
                  path,
                  expires: now + (maxAge ?? Infinity),
      - - old: return host.endsWith(domain);
          new: return host === domain || host.endsWith(`.${domain}`);
        - old: 'expires: maxAge ? now + maxAge : Infinity,'
          new: 'expires: now + (maxAge ?? Infinity),'
      - - old: return host.endsWith(domain);
          new: return host === domain || host.endsWith(`.${domain}`);
        - old: 'exact: domain === host,'
          new: 'exact: cookie.domain === undefined,'
