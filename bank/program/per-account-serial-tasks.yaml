family: per-account-serial-tasks
dimension: program
questions:
  - id: per-account-serial-tasks
    title: 同一账户的任务排队执行
    kind: code
    difficulty: medium
    locale: zh
    language: typescript
    no_bug: true
    prompt: |
      `Lanes` 让同一个 key 的异步任务按提交顺序逐个执行，不同的 key 互不等待。

      - `run(key, task)` 返回的 Promise 带着该任务自己的结果或错误；同步抛错也算失败。任务不会在 `run` 返回之前开始。
      - 前一个任务结束（成功或失败）后，下一个才开始；失败不影响后面的任务。
      - `size` 是还有任务没结束的 key 的个数。一个 key 的最后一个任务结束后，最迟在它的调用方拿到结果时，就不再计入。

      有同事担心：`finally` 里删除 key 会让排在后面的任务失去队列，和新提交的任务并发执行。
    files:
      lanes.ts: |
        interface Lane {
          tail: Promise<unknown>;
          open: number;
        }

        /** 每个 key 一条队列。 */
        export class Lanes {
          private lanes = new Map<string, Lane>();

          get size(): number {
            return this.lanes.size;
          }

          run<T>(key: string, task: () => T | Promise<T>): Promise<T> {
            const lane = this.lanes.get(key) ?? { tail: Promise.resolve(), open: 0 };
            if (!lane.open++) this.lanes.set(key, lane);
            const result = lane.tail
              .then(() => task())
              .finally(() => {
                if (!--lane.open) this.lanes.delete(key);
              });
            lane.tail = result.catch(() => {});
            return result;
          }
        }
    prelude: |
      const lanes = new Lanes(), log = [], finish = {};
      const settle = async () => { for (let i = 0; i < 50; i++) await null; };
      const start = (key, name) => { lanes.run(key, () => new Promise((ok) => { log.push(name); finish[name] = ok; })); };
    tests:
      - name: 不同的 key 互不等待
        setup: |
          start("甲", "a"); start("甲", "b"); start("乙", "c");
          await settle();
        call: '[log, lanes.size]'
        expect: [[a, c], 2]
      - name: 中途提交的仍要排队
        setup: |
          start("甲", "a"); start("甲", "b");
          await settle(); finish.a(); await settle();
          start("甲", "c");
          await settle();
        call: log
        expect: [a, b]
      - name: 失败不影响后面
        call: await Promise.all([lanes.run("甲", () => { throw "错"; }).catch((error) => error), lanes.run("甲", () => 2)])
        expect: [错, 2]
      - name: 不会同步开始
        setup: |
          start("甲", "a");
          const startedAtOnce = log.length;
        call: startedAtOnce
        expect: 0
      - name: 结束后不再计入
        call: '[await lanes.run("甲", async () => 7), lanes.size]'
        expect: [7, 0]
      - name: 排空后再用
        setup: |
          await lanes.run("甲", () => 1);
          start("甲", "a"); start("甲", "b");
          await settle();
        call: log
        expect: [a]
    also_right:
      - |
        `open` 统计该 key 上还没结束的任务，减到 0 才删除；`tail` 吞掉了错误，而返回给调用方的 `result` 没有。

        VERDICT: NO_BUG
    wrong:
      - - old: if (!--lane.open) this.lanes.delete(key);
          new: this.lanes.delete(key);
      - - old: lane.tail = result.catch(() => {});
          new: lane.tail = result;
