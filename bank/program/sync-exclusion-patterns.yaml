family: sync-exclusion-patterns
dimension: program
questions:
  - id: sync-exclusion-patterns
    title: Exclusion patterns for a folder sync tool
    kind: code
    difficulty: hard
    locale: en
    language: python
    prompt: |
      `excluded(patterns, path)` says whether a file is left out of a sync. `path` is relative and uses `/`; all its parts but the last are folders.

      - In a pattern, `*` matches any run of characters and `?` one character, but never `/`. `**/`, at the start or after a `/`, matches zero or more whole folders; `**` appears nowhere else. Every other character stands for itself.
      - A trailing `/` makes the pattern match folders only. If the pattern has any other `/`, it is matched against the whole path from the root (a leading `/` only marks that). Otherwise it is matched against the name alone, at any depth.
      - A leading `!` makes it an inclusion. For each file or folder, the last pattern that matches it decides.
      - Everything inside an excluded folder is excluded, and no inclusion can bring it back. Including a folder says nothing about what is inside it.
    files:
      exclude.py: |
        import re

        TOKEN = re.compile(r"\*\*/|.")
        WILD = {"**/": ".*", "*": "[^/]*", "?": "[^/]"}


        class Rule:
            def __init__(self, pattern):
                self.includes = pattern.startswith("!")
                pattern = pattern.removeprefix("!")
                self.folders_only = pattern.endswith("/")
                pattern = pattern.strip("/")
                self.rooted = "/" in pattern
                tokens = TOKEN.findall(pattern.removeprefix("/"))
                self.regex = re.compile("".join(WILD.get(token) or re.escape(token) for token in tokens))

            def matches(self, parts, is_folder):
                if self.folders_only and not is_folder:
                    return False
                return bool(self.regex.fullmatch("/".join(parts) if self.rooted else parts[-1]))


        def excluded(patterns, path):
            rules = [Rule(pattern) for pattern in patterns]
            parts = path.split("/")
            verdict = False
            for depth in range(1, len(parts) + 1):
                for rule in rules:
                    if rule.matches(parts[:depth], depth < len(parts)):
                        verdict = not rule.includes
            return verdict
    prelude: |
      def out(patterns, paths):
          return [path for path in paths.split() if excluded(patterns.split(), path)]
    tests:
      - name: names at any depth
        call: out("*.lo? [a]", "a.log x/b.lock x/c.lot x/[a] a")
        expect: [a.log, x/c.lot, 'x/[a]']
      - name: a leading slash
        call: out("/out /tmp/", "out/a src/out/a tmp/a src/tmp/a")
        expect: [out/a, tmp/a]
      - name: folders only
        call: out("cache/", "cache x/cache/a")
        expect: [x/cache/a]
      - name: an inner slash
        call: out("doc/*.md", "doc/a.md doc/x/a.md y/doc/a.md")
        expect: [doc/a.md]
      - name: whole folders
        call: out("a/**/b **/key", "a/b a/x/y/b a/xb key monkey")
        expect: [a/b, a/x/y/b, key]
      - name: the last match decides
        call: out("*.log !k*.log kill.log", "a.log keep.log kill.log")
        expect: [a.log, kill.log]
      - name: no way out of an excluded folder
        call: out("build/ !keep !sub/", "build/keep build/sub/a keep")
        expect: [build/keep, build/sub/a]
      - name: an included folder
        call: out("*.o lib* !lib/", "lib/a.o lib/a.c libx/a.c")
        expect: [lib/a.o, libx/a.c]
    reference:
      - old: 'WILD = {"**/": ".*", "*": "[^/]*", "?": "[^/]"}'
        new: 'WILD = {"**/": "(?:[^/]+/)*", "*": "[^/]*", "?": "[^/]"}'
      - old: pattern = pattern.strip("/")
        new: pattern = pattern.removesuffix("/")
      - old: |2
                          verdict = not rule.includes
        new: |2
                          verdict = not rule.includes
                  if verdict:
                      break
    also_right:
      - - old: 'WILD = {"**/": ".*", "*": "[^/]*", "?": "[^/]"}'
          new: 'WILD = {"**/": "(?:.*/)?", "*": "[^/]*", "?": "[^/]"}'
        - old: pattern = pattern.strip("/")
          new: pattern = pattern.rstrip("/")
        - old: |2
                            verdict = not rule.includes
          new: |2
                            verdict = not rule.includes
                    if verdict:
                        return True
    wrong:
      - - old: pattern = pattern.strip("/")
          new: pattern = pattern.removesuffix("/")
        - old: |2
                            verdict = not rule.includes
          new: |2
                            verdict = not rule.includes
                    if verdict:
                        break
      - - old: 'WILD = {"**/": ".*", "*": "[^/]*", "?": "[^/]"}'
          new: 'WILD = {"**/": "(?:[^/]+/)*", "*": "[^/]*", "?": "[^/]"}'
        - old: |2
                            verdict = not rule.includes
          new: |2
                            verdict = not rule.includes
                    if verdict:
                        break
      - - old: 'WILD = {"**/": ".*", "*": "[^/]*", "?": "[^/]"}'
          new: 'WILD = {"**/": "(?:[^/]+/)*", "*": "[^/]*", "?": "[^/]"}'
        - old: pattern = pattern.strip("/")
          new: pattern = pattern.removesuffix("/")
