family: onion-middleware-chain
dimension: program
questions:
  - id: onion-middleware-chain
    title: 洋葱模型的中间件组合
    kind: code
    difficulty: medium
    locale: zh
    language: typescript
    prompt: |
      `compose(layers)` 把中间件 `(ctx, next) => …` 组合成一个同样形式的函数，因此组合结果还能再当中间件用。

      - 调用 `next()` 进入下一层，返回的 Promise 带着下一层的返回值或错误。最后一层的 `next()` 调用外面传入的 `next`；没传则得到 `undefined`。
      - 组合出的函数和各个 `next` 永远返回 Promise，不同步抛错。
      - 一次请求中，同一层第二次调用 `next()` 得到以 `RangeError` 拒绝的 Promise，下游不会再执行。
      - 组合结果可以反复使用，也可以并发使用。`compose` 返回之后再修改 `layers` 数组，对它没有影响。
    files:
      compose.ts: |
        export type Next = () => Promise<unknown>;
        export type Layer<C> = (ctx: C, next: Next) => unknown;

        export function compose<C>(layers: Layer<C>[]) {
          for (const layer of layers) {
            if (typeof layer !== "function") throw new TypeError("中间件必须是函数");
          }
          const chain = layers;
          let reached = -1;

          return function run(ctx: C, last?: Next): Promise<unknown> {
            reached = -1;

            function enter(index: number): Promise<unknown> {
              if (index <= reached) {
                return Promise.reject(new RangeError("next() 被调用了多次"));
              }
              reached = index;
              if (index === chain.length) {
                return Promise.resolve(last?.());
              }
              return Promise.resolve(chain[index](ctx, () => enter(index + 1)));
            }

            return enter(0);
          };
        }
    prelude: |
      const wrap = (name) => async (ctx, next) => { await null; return `${name}(${await next()})`; };
    tests:
      - name: 嵌套组合
        call: await compose([wrap("a"), compose([wrap("b")]), () => "c"])({})
        expect: a(b(c))
      - name: 没有中间件
        call: '[await compose([])({}), await compose([])({}, async () => 5)]'
        expect: [null, 5]
      - name: 并发请求
        setup: |
          const app = compose([wrap("a"), wrap("b"), (ctx) => ctx]);
        call: await Promise.all([app(1), app(2)])
        expect: [a(b(1)), a(b(2))]
      - name: 同步抛错变成拒绝
        call: await compose([() => { throw "外"; }])({}).catch((error) => error)
        expect: 外
      - name: 下游同步抛错
        call: await compose([(ctx, next) => next().catch((error) => `接住${error}`), () => { throw "内"; }])({})
        expect: 接住内
      - name: 两次调用
        call: await compose([async (ctx, next) => { await next(); await next(); }, () => 1])({})
        raises: RangeError
      - name: 事后修改数组
        setup: |
          const layers = [wrap("a")], app = compose(layers);
          layers.push(() => "x");
        call: await app({})
        expect: a(undefined)
    reference:
      - old: |2
            const chain = layers;
            let reached = -1;
        new: |2
            const chain = [...layers];
      - old: |2
              reached = -1;

              function enter(index: number): Promise<unknown> {
        new: |2
              let reached = -1;

              async function enter(index: number): Promise<unknown> {
    also_right:
      - - old: |2
              const chain = layers;
              let reached = -1;
          new: |2
              const chain = layers.slice();
        - old: |2
                reached = -1;

                function enter(index: number): Promise<unknown> {
          new: |2
                let reached = -1;

                async function enter(index: number): Promise<unknown> {
    wrong:
      - - old: |2
              const chain = layers;
              let reached = -1;
          new: |2
              const chain = layers;
        - old: |2
                reached = -1;

                function enter(index: number): Promise<unknown> {
          new: |2
                let reached = -1;

                async function enter(index: number): Promise<unknown> {
      - - old: const chain = layers;
          new: const chain = [...layers];
        - old: 'function enter(index: number): Promise<unknown> {'
          new: 'async function enter(index: number): Promise<unknown> {'
      - - old: |2
              const chain = layers;
              let reached = -1;
          new: |2
              const chain = [...layers];
        - old: |2
                reached = -1;
          new: |2
                let reached = -1;
