family: typeahead-stale-replies
dimension: program
questions:
  - id: typeahead-stale-replies
    title: 搜索联想显示了过期的结果
    kind: code
    difficulty: adversarial
    locale: zh
    language: typescript
    prompt: |
      `Typeahead(search)` 管理搜索框的 `state`：`{ items, loading, error }`。每次输入调用 `input(text)`，关键词是去掉首尾空白后的文字。

      - 关键词与当前的相同时什么都不做，除非当前这次已经失败（这时重新搜索）。
      - 关键词为空时不搜索，`state` 立即回到初始值。
      - 否则立即调用 `search`，置 `loading` 为真、`error` 为 `null`，`items` 暂时保留。成功后换上新的 `items`；失败则清空 `items`，把原因放进 `error`。两种情况下 `loading` 都结束。
      - 只有最后发起、且之后没被清空的那一次搜索可以改动 `state`，哪怕更早的某次关键词与它相同。

      提单的人说：“过期响应已经靠比较关键词挡住了，没问题。闪烁是因为开始搜索时没有清空 `items`，清掉就好。”
    files:
      typeahead.ts: |
        export interface State {
          items: string[];
          loading: boolean;
          error: string | null;
        }

        export class Typeahead {
          state: State = { items: [], loading: false, error: null };
          private query = "";

          constructor(private search: (query: string) => Promise<string[]>) {}

          async input(text: string): Promise<void> {
            const query = text.trim();
            if (query === this.query && this.state.error === null) return;
            this.query = query;
            const current = () => query === this.query;
            if (!query) {
              this.state = { items: [], loading: false, error: null };
              return;
            }
            this.state = { ...this.state, loading: true, error: null };
            try {
              const items = await this.search(query);
              if (!current()) return;
              this.state = { ...this.state, items };
            } catch (error) {
              if (!current()) return;
              this.state = { ...this.state, items: [], error: error as string };
            } finally {
              this.state = { ...this.state, loading: false };
            }
          }
        }
    prelude: |
      const calls = [];
      const box = new Typeahead(() => new Promise((ok, fail) => calls.push({ ok, fail })));
      const type = (...texts) => texts.forEach((text) => { box.input(text); });
      const end = async (at, how, value) => { calls[at][how](value); for (let i = 0; i < 30; i++) await null; };
      const shown = () => [box.state.items, box.state.loading, box.state.error];
    tests:
      - name: 加载时保留旧结果
        setup: |
          type("茶");
          await end(0, "ok", ["绿茶"]);
          type("茶杯");
        call: shown()
        expect: [[绿茶], true, null]
      - name: 旧响应不结束加载
        setup: |
          type("茶", "茶杯");
          await end(0, "fail", "超时");
        call: shown()
        expect: [[], true, null]
      - name: 改了又改回来
        setup: |
          type("茶", "茶杯", "茶");
          await end(2, "ok", ["新"]); await end(0, "ok", ["旧"]);
        call: shown()
        expect: [[新], false, null]
      - name: 清空之后才回来
        setup: |
          type("茶", " ");
          await end(0, "ok", ["绿茶"]);
        call: '[shown(), calls.length]'
        expect: [[[], false, null], 1]
      - name: 重复输入不作废请求
        setup: |
          type("茶", "茶 ");
          await end(0, "ok", ["绿茶"]);
        call: '[shown(), calls.length]'
        expect: [[[绿茶], false, null], 1]
      - name: 失败后可以重试
        setup: |
          type("茶");
          await end(0, "fail", "超时");
          const failed = shown();
          type("茶");
        call: '[failed, calls.length]'
        expect: [[[], false, 超时], 2]
    reference:
      - old: |2
            private query = "";
        new: |2
            private query = "";
            private latest = 0;
      - old: |2
              const current = () => query === this.query;
        new: |2
              const ticket = ++this.latest;
              const current = () => ticket === this.latest;
      - old: 'this.state = { ...this.state, loading: false };'
        new: 'if (current()) this.state = { ...this.state, loading: false };'
    also_right:
      - - old: |2
              private query = "";
          new: |2
              private query = "";
              private latest = 0;
        - old: |2
                const current = () => query === this.query;
          new: |2
                const ticket = ++this.latest;
                const current = () => ticket === this.latest;
        - old: 'this.state = { ...this.state, loading: false };'
          new: 'this.state = { ...this.state, loading: this.state.loading && !current() };'
    wrong:
      - - old: 'this.state = { ...this.state, loading: false };'
          new: 'if (current()) this.state = { ...this.state, loading: false };'
      - - old: |2
              private query = "";
          new: |2
              private query = "";
              private latest = 0;
        - old: |2
                const current = () => query === this.query;
          new: |2
                const ticket = ++this.latest;
                const current = () => ticket === this.latest;
      - - old: |2
              private query = "";
          new: |2
              private query = "";
              private latest = 0;
        - old: |2
                const current = () => query === this.query;
          new: |2
                const ticket = ++this.latest;
                const current = () => ticket === this.latest;
        - old: 'this.state = { ...this.state, loading: true, error: null };'
          new: 'this.state = { items: [], loading: true, error: null };'
        - old: 'this.state = { ...this.state, loading: false };'
          new: 'if (current()) this.state = { ...this.state, loading: false };'
