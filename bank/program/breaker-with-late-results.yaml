family: breaker-with-late-results
dimension: program
questions:
  - id: breaker-with-late-results
    title: A circuit breaker and the calls that finish late
    kind: code
    difficulty: hard
    locale: en
    language: typescript
    prompt: |
      `new Breaker(threshold, cooldown, now)` guards calls to a flaky service. `call(work)` returns a promise with `work`'s outcome; a synchronous throw is a failure too.

      - While closed, calls go through. `threshold` failures in a row, in order of finishing, open it.
      - While open, `call` rejects with `OpenError` and doesn't run `work`. Once `cooldown` has passed since it opened, the next call goes through as a probe; others are refused until the probe ends.
      - A successful probe closes it with a clean count. A failed one opens it again, from the time of that failure.
      - A call that began before the breaker last opened still gives its caller its outcome, but has no effect on the breaker, whatever state that is in by then.
    files:
      breaker.ts: |
        export class OpenError extends Error {}

        export class Breaker {
          private failures = 0;
          private openedAt: number | null = null;
          private probing = false;

          constructor(private threshold: number, private cooldown: number, private now: () => number) {}

          async call<T>(work: () => T | Promise<T>): Promise<T> {
            const probe = this.openedAt !== null;
            if (this.openedAt !== null) {
              if (this.probing || this.now() - this.openedAt < this.cooldown) throw new OpenError("open");
              this.probing = true;
            }
            const counts = () => probe || this.openedAt === null;
            const startedAt = this.now();
            try {
              const result = await work();
              if (counts()) this.succeeded();
              return result;
            } catch (error) {
              if (counts()) this.failed(probe, startedAt);
              throw error;
            }
          }

          private succeeded(): void {
            this.failures = 0;
            this.openedAt = null;
            this.probing = false;
          }

          private failed(probe: boolean, time: number): void {
            this.failures += 1;
            if (probe || this.failures >= this.threshold) {
              this.openedAt = time;
              this.probing = false;
            }
          }
        }
    prelude: |
      let time = 0;
      const breaker = new Breaker(2, 10, () => time);
      const outcome = (work) => breaker.call(work).catch((error) => (error instanceof OpenError ? "refused" : error));
      const good = () => outcome(() => "ok");
      const bad = () => outcome(() => { throw "failed"; });
      const slow = async () => {
        let ok, fail;
        const work = new Promise((yes, no) => { ok = yes; fail = no; });
        const done = outcome(() => work);
        for (let i = 0; i < 20; i++) await null;
        return { ok: () => (ok("ok"), done), fail: () => (fail("failed"), done) };
      };
    tests:
      - name: failures in a row
        call: '[await bad(), await good(), await bad(), await bad(), await good()]'
        expect: [failed, ok, failed, failed, refused]
      - name: one probe at a time
        setup: |
          await bad(); await bad();
          time = 10;
          const probe = await slow();
        call: '[await good(), await probe.ok(), await bad(), await good()]'
        expect: [refused, ok, failed, ok]
      - name: a slow probe fails
        setup: |
          await bad(); await bad();
          time = 10;
          const probe = await slow();
          time = 18; await probe.fail(); time = 27;
          const early = await good();
          time = 28;
        call: '[early, await good()]'
        expect: [refused, ok]
      - name: a late success while open
        setup: |
          const old = await slow();
          await bad(); await bad();
        call: '[await old.ok(), await good()]'
        expect: [ok, refused]
      - name: a late failure after closing
        setup: |
          const old = await slow();
          await bad(); await bad();
          time = 10; await good();
        call: '[await old.fail(), await bad(), await good()]'
        expect: [failed, failed, ok]
      - name: a late success after closing
        setup: |
          const old = await slow();
          await bad(); await bad();
          time = 10; await good(); await bad(); await old.ok(); await bad();
        call: await good()
        expect: refused
    reference:
      - old: |2
            private probing = false;
        new: |2
            private probing = false;
            private openings = 0;
      - old: |2
              const counts = () => probe || this.openedAt === null;
              const startedAt = this.now();
        new: |2
              const openings = this.openings;
              const counts = () => openings === this.openings;
      - old: if (counts()) this.failed(probe, startedAt);
        new: if (counts()) this.failed(probe, this.now());
      - old: |2
                this.probing = false;
        new: |2
                this.probing = false;
                this.openings += 1;
    also_right:
      - - old: |2
              private probing = false;
          new: |2
              private probing = false;
              private generation = {};
        - old: |2
                const counts = () => probe || this.openedAt === null;
                const startedAt = this.now();
          new: |2
                const { generation } = this;
                const counts = () => generation === this.generation;
        - old: if (counts()) this.failed(probe, startedAt);
          new: if (counts()) this.failed(probe, this.now());
        - old: |2
                  this.probing = false;
          new: |2
                  this.probing = false;
                  this.generation = {};
    wrong:
      - - old: |2
                const counts = () => probe || this.openedAt === null;
                const startedAt = this.now();
          new: |2
                const counts = () => probe || this.openedAt === null;
        - old: if (counts()) this.failed(probe, startedAt);
          new: if (counts()) this.failed(probe, this.now());
      - - old: |2
              private probing = false;
          new: |2
              private probing = false;
              private openings = 0;
        - old: |2
                const counts = () => probe || this.openedAt === null;
          new: |2
                const openings = this.openings;
                const counts = () => openings === this.openings;
        - old: |2
                  this.probing = false;
          new: |2
                  this.probing = false;
                  this.openings += 1;
