family: weighted-slots-with-cancel
dimension: program
questions:
  - id: weighted-slots-with-cancel
    title: 可取消的带权信号量
    kind: code
    difficulty: hard
    locale: zh
    language: typescript
    prompt: |
      `new Slots(capacity)` 分配显存配额。`acquire(weight)` 返回 `{ ready, cancel }`；`ready` 在获批时兑现为一个 `release` 函数。`weight` 是正整数，大于 `capacity` 时同步抛出 `RangeError`。

      - 严格先来先得：只要前面还有人在等，后来的即使装得下也要等。轮到且装得下的请求要立刻获批，`free` 随之同步减少。
      - `release()` 归还配额；重复调用没有效果。
      - `cancel()` 撤回还在等待的请求，`ready` 兑现为 `null`。对已获批或已撤回的请求没有任何效果。
    files:
      slots.ts: |
        type Release = () => void;

        interface Waiter {
          weight: number;
          resolve: (release: Release | null) => void;
        }

        export class Slots {
          free: number;
          private waiters: Waiter[] = [];

          constructor(private capacity: number) {
            this.free = capacity;
          }

          acquire(weight: number) {
            if (weight > this.capacity) throw new RangeError("超过总容量");
            let waiter!: Waiter;
            const ready = new Promise<Release | null>((resolve) => {
              waiter = { weight, resolve };
            });
            this.waiters.push(waiter);
            this.admit();
            return { ready, cancel: () => this.withdraw(waiter) };
          }

          private withdraw(waiter: Waiter): void {
            this.waiters.splice(this.waiters.indexOf(waiter), 1);
            waiter.resolve(null);
          }

          private admit(): void {
            let released = false;
            while (this.waiters.length && this.waiters[0].weight <= this.free) {
              const { weight, resolve } = this.waiters.shift()!;
              this.free -= weight;
              resolve(() => {
                if (released) return;
                released = true;
                this.free += weight;
                this.admit();
              });
            }
          }
        }
    prelude: |
      const s = new Slots(10);
      const status = async (...requests) => {
        const seen = requests.map(() => "等待");
        requests.forEach((request, at) => request.ready.then((release) => { seen[at] = release ? "获批" : "撤回"; }));
        for (let i = 0; i < 30; i++) await null;
        return [...seen, s.free];
      };
    tests:
      - name: 不许插队
        call: await status(s.acquire(6), s.acquire(6), s.acquire(1))
        expect: [获批, 等待, 等待, 4]
      - name: 重复归还
        setup: |
          const release = await s.acquire(4).ready;
          s.acquire(3); release(); release();
        call: s.free
        expect: 7
      - name: 同时获批的各自归还
        setup: |
          const release = await s.acquire(10).ready, a = s.acquire(3), b = s.acquire(4);
          release();
          (await a.ready)();
          (await b.ready)();
        call: s.free
        expect: 10
      - name: 队首撤回后放行
        setup: |
          s.acquire(6);
          const a = s.acquire(6), b = s.acquire(1);
          a.cancel();
        call: await status(a, b)
        expect: [撤回, 获批, 3]
      - name: 获批后撤回不影响别人
        setup: |
          const a = s.acquire(6), b = s.acquire(6);
          a.cancel();
          (await a.ready)();
        call: await status(b)
        expect: [获批, 4]
      - name: 撤回两次
        setup: |
          const release = await s.acquire(10).ready, a = s.acquire(1), b = s.acquire(2);
          a.cancel(); a.cancel(); release();
        call: await status(a, b)
        expect: [撤回, 获批, 8]
      - name: 超过总容量
        call: s.acquire(11)
        raises: RangeError
    reference:
      - old: |2
              this.waiters.splice(this.waiters.indexOf(waiter), 1);
              waiter.resolve(null);
        new: |2
              this.waiters = this.waiters.filter((each) => each !== waiter);
              waiter.resolve(null);
              this.admit();
      - old: |2
            private admit(): void {
              let released = false;
        new: |2
            private admit(): void {
      - old: |2
                const { weight, resolve } = this.waiters.shift()!;
        new: |2
                const { weight, resolve } = this.waiters.shift()!;
                let released = false;
    also_right:
      - - old: |2
                this.waiters.splice(this.waiters.indexOf(waiter), 1);
                waiter.resolve(null);
          new: |2
                if (this.waiters.includes(waiter)) this.waiters.splice(this.waiters.indexOf(waiter), 1);
                waiter.resolve(null);
                this.admit();
        - old: |2
              private admit(): void {
                let released = false;
          new: |2
              private admit(): void {
        - old: |2
                  const { weight, resolve } = this.waiters.shift()!;
          new: |2
                  const { weight, resolve } = this.waiters.shift()!;
                  let released = false;
    wrong:
      - - old: |2
                waiter.resolve(null);
          new: |2
                waiter.resolve(null);
                this.admit();
        - old: |2
              private admit(): void {
                let released = false;
          new: |2
              private admit(): void {
        - old: |2
                  const { weight, resolve } = this.waiters.shift()!;
          new: |2
                  const { weight, resolve } = this.waiters.shift()!;
                  let released = false;
      - - old: this.waiters.splice(this.waiters.indexOf(waiter), 1);
          new: this.waiters = this.waiters.filter((each) => each !== waiter);
        - old: |2
              private admit(): void {
                let released = false;
          new: |2
              private admit(): void {
        - old: |2
                  const { weight, resolve } = this.waiters.shift()!;
          new: |2
                  const { weight, resolve } = this.waiters.shift()!;
                  let released = false;
      - - old: |2
                this.waiters.splice(this.waiters.indexOf(waiter), 1);
                waiter.resolve(null);
          new: |2
                this.waiters = this.waiters.filter((each) => each !== waiter);
                waiter.resolve(null);
                this.admit();
