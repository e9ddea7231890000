family: implement-request-scopes-in-a-container
dimension: program
questions:
  - id: implement-request-scopes-in-a-container
    title: Request scopes for a service container
    kind: code
    form: long
    difficulty: hard
    locale: en
    language: typescript
    prompt: |
      Add request scopes to this service container. What works today must go on working.

      - A service may now have the lifetime `'scoped'`. `container.scope()` returns a new scope, which has `get(name)` and
        `dispose()`. A scoped service is made once in each scope. Singletons are shared by the container and all its scopes,
        whichever asks first.
      - `get` throws a `ScopeError` (exported from `errors.ts`) if a scoped service would be needed outside a scope, or by a
        singleton, directly or through transient services. Optional and `all:` needs count too. As with today's wiring errors,
        this is found before any factory runs. If the wiring also has a cycle or a missing service, either error will do.
      - A singleton, and any transient made for it, belongs to the container. Whatever else is made for a scope's `get` belongs to
        that scope. Disposing a scope disposes only what belongs to it, by the same rules as the container follows today. After
        that its `get` throws `DisposedError`.
      - Disposing the container first disposes its open scopes, newest first, and then its own services. It gives one
        `AggregateError` with all the disposers' own errors, in order, if there are any. `scope()` then throws `DisposedError` too.
        While the container is being disposed, a `container.get` from a scope's disposer may either work or throw.
      - As today, a `get` whose factory throws keeps whatever was already made.
    files: {$folder: before}
    entry: container.ts
    prelude: |
      const made = [], stopped = [];
      function wired(...lines) {
        const c = new Container();
        for (const line of lines) {
          const [name, lifetime, ...needs] = line.split(' ');
          let count = 0;
          c.register(name, {
            lifetime, needs, tags: [name[0]],
            create() {
              if (name === 'broken') throw new RangeError(name);
              made.push(name + ++count);
              return name + count;
            },
            dispose(value) {
              stopped.push(value);
              if (name.startsWith('bad')) throw new Error(value);
            },
          });
        }
        return c;
      }
      function thrown(action) {
        try { action(); return null; } catch (error) { return error.errors?.map((e) => e.message) ?? error.constructor.name; }
      }
    tests:
      - name: without scopes nothing changes
        setup: |
          const c = wired('db singleton', 'job transient db cache?');
          c.get('job'); c.get('job'); c.dispose();
        call: |-
          [stopped, thrown(() => c.get('db'))]
        expect: [[job2, job1, db1], DisposedError]
      - name: one for each scope and singletons for all
        setup: |
          const c = wired('db singleton', 'tx scoped db'), a = c.scope(), b = c.scope();
        call: |-
          [a.get('tx'), b.get('tx'), a.get('tx'), b.get('db'), c.get('db')]
        expect: [tx1, tx2, tx1, db1, db1]
      - name: a transient belongs to whoever it was made for
        setup: |
          const c = wired('log transient', 'db singleton log', 'tx scoped log db log'), s = c.scope();
          s.get('tx'); s.dispose(); const first = stopped.splice(0); c.dispose();
        call: |-
          [first, stopped]
        expect: [[tx1, log3, log1], [db1, log2]]
      - name: a scoped service outside a scope
        setup: |
          const c = wired('db singleton', 'tx scoped', 'job transient db tx?');
        call: |-
          [thrown(() => c.get('job')), [...made], c.scope().get('job')]
        expect: [ScopeError, [], job1]
      - name: a transient that is fine once and captured later
        setup: |
          const c = wired('tx scoped', 'repo transient tx', 'cache singleton repo', 'page scoped repo cache');
        call: |-
          [thrown(() => c.scope().get('page')), made]
        expect: [ScopeError, []]
      - name: capture through a list even when already made
        setup: |
          const c = wired('user scoped', 'hub singleton all:u', 'view transient all:u'), s = c.scope();
          s.get('view');
        call: |-
          [thrown(() => s.get('hub')), made]
        expect: [ScopeError, [user1, view1]]
      - name: open scopes go first and errors are flat
        setup: |
          const c = wired('badpool singleton', 'badtx scoped badpool'), a = c.scope(), b = c.scope(), d = c.scope();
          b.get('badtx'); a.get('badtx'); d.get('badtx');
        call: |-
          [thrown(() => d.dispose()), thrown(() => c.dispose()), thrown(() => a.dispose()), thrown(() => a.get('badpool')), thrown(() => c.scope())]
        expect: [[badtx3], [badtx1, badtx2, badpool1], null, DisposedError, DisposedError]
      - name: a failed factory leaves things with their owners
        setup: |
          const c = wired('log transient', 'tx scoped', 'broken singleton log', 'page scoped tx broken'), s = c.scope();
          const error = thrown(() => s.get('page')), again = s.get('tx'); s.dispose();
        call: |-
          [error, again, stopped]
        expect: [RangeError, tx1, [tx1]]
      - name: asking a scope closes registration
        setup: |
          const c = wired('tx scoped'), s = c.scope();
          c.register('early', { create: () => 1 });
        call: |-
          [s.get('early'), thrown(() => c.register('late', { create: () => 2 }))]
        expect: [1, Error]
    reference: {$folder: after}
    also_right:
      - container.ts: {$file: other-1/container.ts}
        registry.ts: {$file: after/registry.ts}
        errors.ts: {$file: after/errors.ts}
    wrong:
      - container.ts: {$file: wrong-1/container.ts}
        registry.ts: {$file: after/registry.ts}
        errors.ts: {$file: after/errors.ts}
      - container.ts: {$file: wrong-2/container.ts}
        registry.ts: {$file: after/registry.ts}
        errors.ts: {$file: after/errors.ts}
