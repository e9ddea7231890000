family: refactor-gallery-callbacks-to-promises
dimension: program
questions:
  - id: refactor-gallery-callbacks-to-promises
    title: A photo publisher moved from callbacks to promises
    kind: code
    form: long
    difficulty: hard
    locale: en
    language: typescript
    prompt: |
      Move this photo publisher from callbacks to promises.

      - `new Gallery(backend, options)` now takes a backend whose five methods have the same names and arguments without the
        callback, and return promises. One that throws at once counts as one that rejects.
      - `publish(album, names)` and `remove(album, names)` return promises, which resolve with what the callback got as its value,
        or reject with the very error that it got. They never throw at once, and leave no rejection unhandled.
      - Everything else stays: which backend calls are made, what each waits for, how many run at once, what is shared and
        remembered, and which error wins.

      No callback API needs to remain.
    files: {$folder: before}
    entry: gallery.ts
    prelude: |
      const settle = () => new Promise((resolve) => setTimeout(resolve, 0));
      function rig(options) {
        const calls = [], open = new Map(), backend = {};
        for (const method of ['login', 'upload', 'list', 'erase', 'sleep']) {
          backend[method] = (...args) => new Promise((resolve, reject) => {
            const call = [method, ...args].join(' ').trim();
            calls.push(call);
            open.set(call, { resolve, reject });
          });
        }
        return {
          backend, gallery: new Gallery(backend, options),
          async ok(call, value) { await settle(); open.get(call).resolve(value); await settle(); },
          async no(call, code) { await settle(); open.get(call).reject(Object.assign(new Error(code), { code })); await settle(); },
          async news() { await settle(); return calls.splice(0); },
        };
      }
      function watch(promise) {
        const seen = { is: 'pending' };
        promise.then((value) => (seen.is = value), (error) => (seen.is = error.code ?? error.name));
        return seen;
      }
    tests:
      - name: a free lane is refilled and order is kept
        setup: |
          const r = rig(), w = watch(r.gallery.publish('x', ['a', 'b', 'c']));
          await r.ok('login', 't'); const first = await r.news();
          await r.ok('upload t b', 'B'); await r.ok('upload t c', 'C'); await r.ok('upload t a', 'A'); await r.ok('list x A,B,C');
        call: |-
          [first, w.is]
        expect: [[login, upload t a, upload t b], [A, B, C]]
      - name: a failure waits for uploads under way and erases them
        setup: |
          const r = rig(), w = watch(r.gallery.publish('x', ['a', 'b', 'c']));
          await r.ok('login', 't'); await r.news(); await r.no('upload t a', 'HUGE'); await r.ok('upload t b', 'B');
          const before = w.is; await r.no('erase b', 'GONE');
        call: |-
          [before, w.is, await r.news()]
        expect: [pending, HUGE, [erase b]]
      - name: the earliest failure wins
        setup: |
          const r = rig(), w = watch(r.gallery.publish('x', ['a', 'b']));
          await r.ok('login', 't'); await r.no('upload t b', 'FIRST'); await r.no('upload t a', 'SECOND');
        call: |-
          w.is
        expect: FIRST
      - name: a failed listing erases one by one in order of arrival
        setup: |
          const r = rig(), w = watch(r.gallery.publish('x', ['a', 'b']));
          await r.ok('login', 't'); await r.ok('upload t b', 'B'); await r.ok('upload t a', 'A'); await r.news();
          await r.no('list x A,B', 'FULL'); const first = await r.news(); await r.ok('erase b'); await r.ok('erase a');
        call: |-
          [first, w.is]
        expect: [[erase b], FULL]
      - name: a stale token does not discard its successor
        setup: |
          const r = rig(); watch(r.gallery.publish('x', ['a', 'b']));
          await r.ok('login', 't'); await r.news(); await r.no('upload t a', 'EXPIRED'); await r.ok('login', 'u'); await r.no('upload t b', 'EXPIRED');
        call: |-
          await r.news()
        expect: [login, upload u a, upload u b]
      - name: a failed login is neither retried nor remembered
        setup: |
          const r = rig(), w = watch(r.gallery.publish('x', ['a'])); watch(r.gallery.publish('x', ['b']));
          await r.no('login', 'BUSY'); await r.ok('login', 't');
        call: |-
          [w.is, await r.news()]
        expect: [BUSY, [login, login, upload t b]]
      - name: pauses grow and an interrupted one gives the upload's error
        setup: |
          const r = rig(), w = watch(r.gallery.publish('x', ['a']));
          await r.ok('login', 't'); await r.no('upload t a', 'BUSY'); await r.ok('sleep 100'); await r.no('upload t a', 'EXPIRED');
          await r.ok('login', 'u'); await r.no('upload u a', 'BUSY'); await r.no('sleep 200', 'STOPPED');
        call: |-
          w.is
        expect: BUSY
      - name: albums queue separately
        setup: |
          const r = rig(); watch(r.gallery.remove('x', [])); watch(r.gallery.publish('x', ['a'])); watch(r.gallery.remove('y', []));
          const twice = watch(r.gallery.publish('x', ['a', 'a']));
        call: |-
          [(await r.news()).sort(), twice.is]
        expect: [[list x, list y], RangeError]
      - name: a backend that throws at once
        setup: |
          const r = rig();
          r.backend.list = async () => {};
          r.backend.erase = (name) => { if (name === 'a') throw new Error('no'); return Promise.resolve(); };
          const w = watch(r.gallery.remove('x', ['a', 'b', 'c'])); await settle();
        call: |-
          w.is
        expect: 2
    reference: {$folder: after}
    also_right:
      - gallery.ts: {$file: after/gallery.ts}
        types.ts: {$file: after/types.ts}
        pool.ts: {$file: after/pool.ts}
        session.ts: {$file: after/session.ts}
        uploader.ts: {$file: after/uploader.ts}
        locks.ts: {$file: other-1/locks.ts}
    wrong:
      - gallery.ts: {$file: after/gallery.ts}
        types.ts: {$file: after/types.ts}
        pool.ts: {$file: wrong-1/pool.ts}
        session.ts: {$file: after/session.ts}
        uploader.ts: {$file: after/uploader.ts}
        locks.ts: {$file: after/locks.ts}
      - gallery.ts: {$file: after/gallery.ts}
        types.ts: {$file: after/types.ts}
        pool.ts: {$file: after/pool.ts}
        session.ts: {$file: wrong-2/session.ts}
        uploader.ts: {$file: after/uploader.ts}
        locks.ts: {$file: after/locks.ts}
