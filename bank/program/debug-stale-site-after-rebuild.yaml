family: debug-stale-site-after-rebuild
dimension: program
questions:
  - id: debug-stale-site-after-rebuild
    title: A site generator that serves stale pages
    kind: code
    form: long
    difficulty: adversarial
    locale: en
    language: python
    prompt: |
      Our handbook is built by this incremental generator, and readers keep finding out-of-date pages. A colleague is sure that
      the digests in `store.py` collide, and proposes to turn the cache off. Find what is really wrong, which may be several
      things, and fix it. Keep the public API.

      - After any writes and deletions, a successful `build()` leaves `output` exactly as a new `Builder` would on the same
        store.
      - `build()` returns the sorted pages that it rendered. It renders a page only if the page is not in `output`, or something
        that its last rendering read has changed since: a file's text, a file's existence, or the names in a listed folder.
      - A failed build raises `BuildError` and leaves `output` as it was. The next build still makes every update that is due.
      - Within one build, each included file is expanded once at most, however many pages use it.
    files: {$folder: before}
    entry: builder.py
    prelude: |
      def built(files):
          store = Store(files)
          builder = Builder(store)
          builder.build()
          return store, builder

      def fails(builder):
          try:
              builder.build()
          except BuildError:
              return True
          return False

      SHARED = {"pages/a.txt": "A{{include own}}{{include foot}}", "pages/b.txt": "B{{include foot}}",
                "own": "o", "foot": "[{{include tel}}]", "tel": "1"}
    tests:
      - name: nothing is rendered when no text changed
        setup: |
          s, b = built(SHARED)
          s.write("tel", "1")
          s.write("unused", "x")
        call: |-
          b.build()
        expect: []
      - name: a nested include reaches every page
        setup: |
          s, b = built(SHARED)
          s.write("tel", "2")
          b.build()
        call: |-
          b.output
        expect: {a.html: "Ao[2]", b.html: "B[2]"}
      - name: one page does not inherit what another read
        setup: |
          s, b = built(SHARED)
          s.write("own", "p")
        call: |-
          b.build()
        expect: [pages/a.txt]
      - name: a file that both the page and a shared part read
        setup: |
          s, b = built({**SHARED, "pages/a.txt": "{{include tel}}{{include foot}}"})
          s.write("tel", "3")
        call: |-
          [b.build(), b.output["b.html"]]
        expect: [[pages/a.txt, pages/b.txt], "B[3]"]
      - name: a listing inside a shared part
        setup: |
          s, b = built({**SHARED, "foot": "{{list img}}{{maybe note}}"})
          s.write("img/x", "")
          b.build()
          s.write("note", "!")
          b.build()
        call: |-
          b.output
        expect: {a.html: "Aoimg/x!", b.html: "Bimg/x!"}
      - name: a nearer layout appears
        setup: |
          s, b = built({"pages/_layout.html": "<%BODY%>", "pages/a.txt": "A", "pages/hr/b.txt": "B"})
          s.write("pages/hr/_layout.html", "(%BODY%)")
        call: |-
          [b.build(), b.output]
        expect: [[pages/hr/b.txt], {a.html: "<A>", hr/b.html: "(B)"}]
      - name: a hidden layout does not matter
        setup: |
          s, b = built({"pages/hr/_layout.html": "(%BODY%)", "pages/a.txt": "A", "pages/hr/b.txt": "B"})
          s.write("pages/_layout.html", "<%BODY%>")
        call: |-
          b.build()
        expect: [pages/a.txt]
      - name: updates survive a failed build
        setup: |
          s, b = built(SHARED)
          s.write("own", "p")
          s.write("pages/c.txt", "{{include gone}}")
          failed, kept = fails(b), dict(b.output)
          s.delete("pages/c.txt")
        call: |-
          [failed, kept["a.html"], b.build(), b.output["a.html"]]
        expect: [true, "Ao[1]", [pages/a.txt], "Ap[1]"]
      - name: shared parts are expanded once
        setup: |
          files = {f"p{n}": "{{include p%d}}" % (n + 1) * 2 for n in range(40)}
          s, b = built({**files, "p40": "", "pages/a.txt": "A{{include p0}}"})
        call: |-
          b.output
        expect: {a.html: A}
    reference:
      - path: builder.py
        old: |2
                  output, rendered = {}, []
                  for page in self._pages():
        new: |2
                  output, rendered = {}, []
                  learned = {}
                  for page in self._pages():
      - path: builder.py
        old: |2
                      output[address(page)] = dress(renderer, page, body, facts)
                      self._facts[page] = facts
                      rendered.append(page)
                  self.output = output
        new: |2
                      output[address(page)] = dress(renderer, page, body, facts)
                      learned[page] = facts
                      rendered.append(page)
                  self._facts.update(learned)
                  self.output = output
      - path: render.py
        old: |2
                      self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, facts), text)
        new: |2
                      own = set()
                      self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, own), text), own
      - path: render.py
        old: |2
                  return self._expanded[path]
        new: |2
                  result, own = self._expanded[path]
                  facts.update(own)
                  return result
      - path: layout.py
        old: |2
                  if renderer.store.read(path) is None:
                      continue
        new: |2
                  if renderer.store.read(path) is None:
                      renderer.expand(path, facts, optional=True)
                      continue
    also_right:
      - - path: builder.py
          old: |2
                    output, rendered = {}, []
                    for page in self._pages():
          new: |2
                    output, rendered = {}, []
                    learned = {}
                    for page in self._pages():
        - path: builder.py
          old: |2
                        output[address(page)] = dress(renderer, page, body, facts)
                        self._facts[page] = facts
                        rendered.append(page)
                    self.output = output
          new: |2
                        output[address(page)] = dress(renderer, page, body, facts)
                        learned[page] = facts
                        rendered.append(page)
                    self._facts.update(learned)
                    self.output = output
        - path: render.py
          old: |2
                        self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, facts), text)
          new: |2
                        own = set()
                        self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, own), text), own
        - path: render.py
          old: |2
                    return self._expanded[path]
          new: |2
                    result, own = self._expanded[path]
                    facts.update(own)
                    return result
        - path: layout.py
          old: |2
                    if renderer.store.read(path) is None:
                        continue
          new: |2
                    if renderer.store.read(path) is None:
                        from facts import read_file

                        read_file(renderer.store, path, facts)
                        continue
    wrong:
      - - path: builder.py
          old: |2
                        output[address(page)] = dress(renderer, page, body, facts)
                        self._facts[page] = facts
                        rendered.append(page)
                    self.output = output
          new: |2
                        output[address(page)] = dress(renderer, page, body, facts)
                        learned[page] = facts
                        rendered.append(page)
                    self._facts.update(learned)
                    self.output = output
        - path: render.py
          old: |2
                        self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, facts), text)
          new: |2
                        own = set()
                        self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, own), text), own
        - path: render.py
          old: |2
                    return self._expanded[path]
          new: |2
                    result, own = self._expanded[path]
                    facts.update(own)
                    return result
        - path: layout.py
          old: |2
                    if renderer.store.read(path) is None:
                        continue
          new: |2
                    if renderer.store.read(path) is None:
                        renderer.expand(path, facts, optional=True)
                        continue
      - - path: builder.py
          old: |2
                    output, rendered = {}, []
                    for page in self._pages():
          new: |2
                    output, rendered = {}, []
                    learned = {}
                    for page in self._pages():
        - path: render.py
          old: |2
                        self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, facts), text)
          new: |2
                        own = set()
                        self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, own), text), own
        - path: render.py
          old: |2
                    return self._expanded[path]
          new: |2
                    result, own = self._expanded[path]
                    facts.update(own)
                    return result
        - path: layout.py
          old: |2
                    if renderer.store.read(path) is None:
                        continue
          new: |2
                    if renderer.store.read(path) is None:
                        renderer.expand(path, facts, optional=True)
                        continue
      - - path: builder.py
          old: |2
                    output, rendered = {}, []
                    for page in self._pages():
          new: |2
                    output, rendered = {}, []
                    learned = {}
                    for page in self._pages():
        - path: builder.py
          old: |2
                        output[address(page)] = dress(renderer, page, body, facts)
                        self._facts[page] = facts
                        rendered.append(page)
                    self.output = output
          new: |2
                        output[address(page)] = dress(renderer, page, body, facts)
                        learned[page] = facts
                        rendered.append(page)
                    self._facts.update(learned)
                    self.output = output
        - path: layout.py
          old: |2
                    if renderer.store.read(path) is None:
                        continue
          new: |2
                    if renderer.store.read(path) is None:
                        renderer.expand(path, facts, optional=True)
                        continue
      - - path: builder.py
          old: |2
                    output, rendered = {}, []
                    for page in self._pages():
          new: |2
                    output, rendered = {}, []
                    learned = {}
                    for page in self._pages():
        - path: builder.py
          old: |2
                        output[address(page)] = dress(renderer, page, body, facts)
                        self._facts[page] = facts
                        rendered.append(page)
                    self.output = output
          new: |2
                        output[address(page)] = dress(renderer, page, body, facts)
                        learned[page] = facts
                        rendered.append(page)
                    self._facts.update(learned)
                    self.output = output
        - path: render.py
          old: |2
                        self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, facts), text)
          new: |2
                        own = set()
                        self._expanded[path] = DIRECTIVE.sub(lambda found: self._obey(found, own), text), own
        - path: render.py
          old: |2
                    return self._expanded[path]
          new: |2
                    result, own = self._expanded[path]
                    facts.update(own)
                    return result
