family: upload-pool-first-failure
dimension: program
questions:
  - id: upload-pool-first-failure
    title: 限制并发的批量上传
    kind: code
    difficulty: medium
    locale: zh
    language: javascript
    prompt: |
      `mapLimit(items, limit, work)` 对每一项调用 `work(item, index)`，返回 Promise，结果顺序与 `items` 一致。`limit` ≥ 1。

      - 按顺序启动，同时进行的不超过 `limit` 个；有空位就启动下一个。
      - `work` 可能返回普通值或 Promise，也可能同步抛错。
      - 一旦有任务失败，就不再启动新任务；等已经启动的**全部结束**之后，才以时间上最早的那个失败原因拒绝。失败原因可以是任何值。

      有同事担心：几条通道共用 `next++`，同一项可能被取走两次。
    files:
      pool.js: |
        async function mapLimit(items, limit, work) {
          const results = new Array(items.length);
          let next = 0;
          let failure;

          async function lane() {
            while (next < items.length && !failure) {
              const index = next++;
              try {
                results[index] = await work(items[index], index);
              } catch (error) {
                failure = error;
              }
            }
          }

          const lanes = [];
          for (let i = 0; i < Math.min(limit, items.length - next); i++) {
            lanes.push(lane());
          }
          await Promise.all(lanes);
          if (failure) throw failure;
          return results;
        }

        module.exports = { mapLimit };
    prelude: |
      const settle = async () => { for (let i = 0; i < 50; i++) await null; };
      const jobs = [];
      let outcome = "pending";
      const start = (count, limit) => {
        mapLimit(Array(count).fill(0), limit, () => new Promise((ok, fail) => jobs.push({ ok, fail })))
          .then((values) => { outcome = { values }; }, (error) => { outcome = { error }; });
        return settle();
      };
      const end = (at, how, value) => { jobs[at][how](value); return settle(); };
    tests:
      - name: 并发数用满
        setup: |
          await start(4, 4);
        call: jobs.length
        expect: 4
      - name: 有空位才启动
        setup: |
          await start(9, 2);
          const first = jobs.length;
          await end(1, "ok");
        call: '[first, jobs.length]'
        expect: [2, 3]
      - name: 结果保持顺序
        setup: |
          await start(3, 2);
          await end(1, "ok", "b"); await end(2, "ok", "c"); await end(0, "ok", "a");
        call: outcome
        expect: {values: [a, b, c]}
      - name: 等在途任务并报最早的失败
        setup: |
          await start(9, 2);
          await end(1, "fail", "先");
          const early = outcome;
          await end(0, "fail", "后");
        call: '[early, outcome, jobs.length]'
        expect: [pending, {error: 先}, 2]
      - name: 失败原因是零
        setup: |
          await start(3, 1);
          await end(0, "fail", 0);
        call: '[outcome, jobs.length]'
        expect: [{error: 0}, 1]
      - name: 同步抛错
        call: await mapLimit([1], 1, () => { throw new RangeError("x"); })
        raises: RangeError
      - name: 空列表和普通值
        call: '[await mapLimit([], 3, (x) => x), await mapLimit([5, 6], 1, (x, i) => x + i)]'
        expect: [[], [5, 7]]
    reference:
      - old: failure = error;
        new: failure ??= { error };
      - old: for (let i = 0; i < Math.min(limit, items.length - next); i++) {
        new: for (let i = 0; i < Math.min(limit, items.length); i++) {
      - old: if (failure) throw failure;
        new: if (failure) throw failure.error;
    also_right:
      - - old: failure = error;
          new: if (!failure) failure = { error };
        - old: for (let i = 0; i < Math.min(limit, items.length - next); i++) {
          new: for (let i = 0; i < Math.min(limit, items.length); i++) {
        - old: if (failure) throw failure;
          new: if (failure) throw failure.error;
    wrong:
      - - old: for (let i = 0; i < Math.min(limit, items.length - next); i++) {
          new: for (let i = 0; i < Math.min(limit, items.length); i++) {
      - - old: failure = error;
          new: failure ??= { error };
        - old: if (failure) throw failure;
          new: if (failure) throw failure.error;
