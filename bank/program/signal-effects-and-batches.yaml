family: signal-effects-and-batches
dimension: program
questions:
  - id: signal-effects-and-batches
    title: 响应式信号的依赖收集与批量更新
    kind: code
    difficulty: hard
    locale: zh
    language: javascript
    prompt: |
      一个迷你响应式库。`signal(初值)` 返回 `{ get, set }`。

      - `effect(fn)` 立即运行 `fn`，返回停止函数。`fn` **最近一次**运行时读过的信号一旦被设成不同的值（按 `Object.is`），它就同步重跑。停止之后绝不再运行，即使已经排上了队。
      - `fn` 里可以再创建 `effect`，两者互相独立，各自只依赖自己读的信号。`fn` 不会调用 `set`，也不会抛错。
      - `batch(fn)` 把重跑推迟到最外层的 `batch` 结束，每个 effect 只跑一次。`fn` 抛错时也照样重跑，错误继续向外抛。
      - 同一轮里的多个 effect 按创建顺序运行。
    files:
      signals.js: |
        let running = null;
        let depth = 0;
        let created = 0;
        const queue = new Set();

        function detach(job) {
          for (const readers of job.sources) readers.delete(job);
          job.sources = [];
        }

        function run(job) {
          detach(job);
          running = job;
          job.fn();
          running = null;
        }

        function flush() {
          if (depth > 0) return;
          const jobs = [...queue].sort((a, b) => a.order - b.order);
          queue.clear();
          jobs.forEach(run);
        }

        function signal(value) {
          const readers = new Set();
          return {
            get() {
              if (running && !running.stopped) {
                readers.add(running);
                running.sources.push(readers);
              }
              return value;
            },
            set(next) {
              if (Object.is(next, value)) return;
              value = next;
              readers.forEach((job) => queue.add(job));
              flush();
            },
          };
        }

        function effect(fn) {
          const job = { fn, sources: [], order: created++, stopped: false };
          run(job);
          return () => {
            job.stopped = true;
            queue.delete(job);
            detach(job);
          };
        }

        function batch(fn) {
          depth += 1;
          try {
            fn();
          } finally {
            depth -= 1;
          }
          flush();
        }

        module.exports = { signal, effect, batch };
    prelude: |
      const a = signal(0), b = signal(0), log = [];
      const watch = (name, source) => effect(() => { log.push(name + source.get()); });
    tests:
      - name: 相同的值不重跑
        setup: |
          watch("a", a);
          a.set(NaN); a.set(NaN);
        call: log
        expect: [a0, aNaN]
      - name: 依赖随分支变化
        setup: |
          effect(() => { log.push(a.get() ? "关" : b.get()); });
          a.set(1); b.set(5);
        call: log
        expect: [0, 关]
      - name: 嵌套之后读的信号
        setup: |
          let made = false;
          effect(() => { if (!made) { made = true; watch("内", b); } log.push("外" + a.get()); });
          a.set(1); b.set(2);
        call: log
        expect: [内0, 外0, 外1, 内2]
      - name: 嵌套批量并按创建顺序
        setup: |
          watch("a", a); watch("b", b);
          batch(() => { batch(() => b.set(1)); a.set(1); a.set(2); });
        call: log
        expect: [a0, b0, a2, b1]
      - name: 同一轮里被前面的停止
        setup: |
          let stop;
          effect(() => { if (a.get()) stop(); });
          stop = watch("a", a);
          a.set(1); a.set(2);
        call: log
        expect: [a0]
      - name: 批量中抛错
        setup: |
          watch("a", a);
          try { batch(() => { a.set(1); throw "错"; }); } catch (error) { log.push(error); };
        call: log
        expect: [a0, a1, 错]
    reference:
      - old: |2
            running = job;
        new: |2
            const outer = running;
            running = job;
      - old: |2
            running = null;
        new: |2
            running = outer;
      - old: jobs.forEach(run);
        new: for (const job of jobs) if (!job.stopped) run(job);
      - old: |2
            }
            flush();
        new: |2
              flush();
            }
    also_right:
      - - old: |2
              running = job;
          new: |2
              const outer = running;
              running = job;
        - old: |2
              running = null;
          new: |2
              running = outer;
        - old: jobs.forEach(run);
          new: jobs.forEach((job) => job.stopped || run(job));
        - old: |2
              }
              flush();
          new: |2
                flush();
              }
    wrong:
      - - old: jobs.forEach(run);
          new: for (const job of jobs) if (!job.stopped) run(job);
        - old: |2
              }
              flush();
          new: |2
                flush();
              }
      - - old: |2
              running = job;
          new: |2
              const outer = running;
              running = job;
        - old: |2
              running = null;
          new: |2
              running = outer;
        - old: |2
              }
              flush();
          new: |2
                flush();
              }
      - - old: |2
              running = job;
          new: |2
              const outer = running;
              running = job;
        - old: |2
              running = null;
          new: |2
              running = outer;
        - old: jobs.forEach(run);
          new: for (const job of jobs) if (!job.stopped) run(job);
