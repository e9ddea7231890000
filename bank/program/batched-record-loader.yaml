family: batched-record-loader
dimension: program
questions:
  - id: batched-record-loader
    title: A loader that batches and caches requests
    kind: code
    difficulty: hard
    locale: en
    language: javascript
    prompt: |
      `new Loader(fetchMany, maxBatch)` batches look-ups by string key.

      - `load(key)` returns a promise. Keys requested in one synchronous stretch are fetched afterwards, in order, in calls of at most `maxBatch` keys.
      - `fetchMany(keys)` returns a `Map`, or a promise of one, in any order. A key that it lacks resolves to `null`; other values come back as they are. If it rejects or throws, the loads of that one call reject with that error.
      - A key that is pending or loaded is not fetched again. A failed one is forgotten, so the next `load` retries it.
      - `clear(key)` forgets a key, so the next `load` fetches it afresh. Earlier loads still settle from their own fetch, and that has no effect on what is cached by then.
    files:
      loader.js: |
        class Loader {
          #cache = new Map();
          #queue = [];

          constructor(fetchMany, maxBatch) {
            this.fetchMany = fetchMany;
            this.maxBatch = maxBatch;
          }

          load(key) {
            if (this.#cache.has(key)) return this.#cache.get(key).promise;
            const job = { key };
            job.promise = new Promise((resolve, reject) => Object.assign(job, { resolve, reject }));
            this.#cache.set(key, job);
            if (this.#queue.push(job) === 1) Promise.resolve().then(() => this.#dispatch());
            return job.promise;
          }

          clear(key) {
            this.#cache.delete(key);
          }

          #dispatch() {
            const jobs = this.#queue;
            for (let at = 0; at < jobs.length; at += this.maxBatch) {
              this.#fetch(jobs.slice(at, at + this.maxBatch));
            }
            this.#queue = [];
          }

          async #fetch(jobs) {
            try {
              const found = await this.fetchMany(jobs.map((job) => job.key));
              for (const job of jobs) job.resolve(found.get(job.key) || null);
            } catch (error) {
              for (const job of jobs) {
                this.clear(job.key);
                job.reject(error);
              }
            }
          }
        }

        module.exports = { Loader };
    prelude: |
      const settle = async () => { for (let i = 0; i < 50; i++) await null; };
      const calls = [], got = [];
      let during = () => {};
      const loader = new Loader((keys) => {
        during(keys);
        return new Promise((ok, fail) => calls.push({ keys: [...keys], ok: (found) => ok(new Map(Object.entries(found))), fail }));
      }, 2);
      const ask = (keys) => {
        for (const key of keys) {
          const at = got.push("pending") - 1;
          loader.load(key).then((value) => { got[at] = value; }, (error) => { got[at] = `failed: ${error}`; });
        }
        return settle();
      };
      const fetched = () => calls.map((call) => call.keys.join(""));
    tests:
      - name: batches without repeats
        setup: |
          await ask("abac");
          await ask("a");
        call: fetched()
        expect: [ab, c]
      - name: values as they are
        setup: |
          await ask("abc");
          calls[0].ok({ b: "", a: 0 }); calls[1].ok({});
          await ask("a");
        call: got
        expect: [0, '', null, 0]
      - name: one call fails and is retried
        setup: |
          await ask("abc");
          calls[0].fail("down"); calls[1].ok({ c: 3 });
          await settle(); await ask("ac");
        call: '[got, fetched()]'
        expect: [['failed: down', 'failed: down', 3, pending, 3], [ab, c, a]]
      - name: an old failure leaves the new entry
        setup: |
          await ask("a");
          loader.clear("a");
          await ask("a");
          calls[1].ok({ a: 2 }); calls[0].fail("old");
          await settle(); await ask("a");
        call: '[got, calls.length]'
        expect: [['failed: old', 2, 2], 2]
      - name: the fetcher loads another key
        setup: |
          during = (keys) => keys[0] === "a" && ask("z");
          await ask("a"); await settle();
        call: fetched()
        expect: [a, z]
      - name: the fetcher throws
        setup: |
          during = () => { throw "bad"; };
          await ask("a");
        call: got
        expect: ['failed: bad']
    reference:
      - old: const jobs = this.#queue;
        new: const jobs = this.#queue.splice(0);
      - old: |2
              }
              this.#queue = [];
        new: |2
              }
      - old: for (const job of jobs) job.resolve(found.get(job.key) || null);
        new: 'for (const job of jobs) job.resolve(found.has(job.key) ? found.get(job.key) : null);'
      - old: this.clear(job.key);
        new: if (this.#cache.get(job.key) === job) this.clear(job.key);
    also_right:
      - - old: const jobs = this.#queue;
          new: const jobs = this.#queue.splice(0);
        - old: |2
                }
                this.#queue = [];
          new: |2
                }
        - old: for (const job of jobs) job.resolve(found.get(job.key) || null);
          new: for (const job of jobs) job.resolve(found.get(job.key) ?? null);
        - old: this.clear(job.key);
          new: if (this.#cache.get(job.key) === job) this.clear(job.key);
    wrong:
      - - old: for (const job of jobs) job.resolve(found.get(job.key) || null);
          new: 'for (const job of jobs) job.resolve(found.has(job.key) ? found.get(job.key) : null);'
        - old: this.clear(job.key);
          new: if (this.#cache.get(job.key) === job) this.clear(job.key);
      - - old: const jobs = this.#queue;
          new: const jobs = this.#queue.splice(0);
        - old: |2
                }
                this.#queue = [];
          new: |2
                }
        - old: this.clear(job.key);
          new: if (this.#cache.get(job.key) === job) this.clear(job.key);
      - - old: const jobs = this.#queue;
          new: const jobs = this.#queue.splice(0);
        - old: |2
                }
                this.#queue = [];
          new: |2
                }
        - old: for (const job of jobs) job.resolve(found.get(job.key) || null);
          new: 'for (const job of jobs) job.resolve(found.has(job.key) ? found.get(job.key) : null);'
