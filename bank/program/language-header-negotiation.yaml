family: language-header-negotiation
dimension: program
questions:
  - id: language-header-negotiation
    title: Choosing a page's language from a request header
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `choose(header, offered)` picks one of the `offered` language tags, spelled as it was offered, or returns `None`.

      - `header` is a comma-separated list of distinct ranges such as `fr`, `en-GB;q=0.8` or `*;q=0.1`, perhaps with spaces around `,` and `;`. `q` is from 0 to 1, and 1 if absent. Case never matters.
      - A range matches a tag that equals it, or that starts with it followed by `-`. `*` matches every tag.
      - A tag's quality is that of the most specific range that matches it: the one with most subtags, and `*` last of all. A quality of 0, or no match, rules the tag out.
      - The highest quality wins. Ties go to the tag whose deciding range comes earlier in the header, and then to the one offered first.
    files:
      negotiate.py: |
        def _ranges(header):
            for position, part in enumerate(header.lower().split(",")):
                name, _, weight = (piece.strip() for piece in part.partition(";"))
                if name:
                    yield name, float(weight[2:]) if weight else 1.0, position


        def _matches(name, tag):
            return name in ("*", tag) or tag.startswith(name)


        def _specificity(entry):
            return entry[0].count("-")


        def choose(header, offered):
            ranges = _ranges(header)
            best, best_rank = None, None
            for tag in offered:
                matching = [entry for entry in ranges if _matches(entry[0], tag.lower())]
                if not matching:
                    continue
                _, quality, position = max(matching, key=_specificity)
                rank = (quality, -position)
                if quality > 0 and (best is None or rank > best_rank):
                    best, best_rank = tag, rank
            return best
    tests:
      - name: highest quality
        call: choose("de;q=0.5, EN ; Q=0.9", ["de", "en-GB"])
        expect: en-GB
      - name: whole subtags only
        call: choose("fi", ["fil"])
        expect: null
      - name: the specific range decides
        call: choose("en, en-US;q=0.2, fr;q=0.5", ["en-US", "fr"])
        expect: fr
      - name: a ban beats an earlier star
        call: choose("*, de;q=0", ["de", "nl"])
        expect: nl
      - name: ties by the header
        call: choose("fr, de", ["de", "fr"])
        expect: fr
      - name: ties by the offer
        call: choose("pt", ["pt-PT", "pt-BR"])
        expect: pt-PT
      - name: a longer range doesn't match
        call: choose("en-GB", ["en"])
        expect: null
    reference:
      - old: return name in ("*", tag) or tag.startswith(name)
        new: return name in ("*", tag) or tag.startswith(name + "-")
      - old: return entry[0].count("-")
        new: return -1 if entry[0] == "*" else entry[0].count("-")
      - old: ranges = _ranges(header)
        new: ranges = list(_ranges(header))
    also_right:
      - - old: return name in ("*", tag) or tag.startswith(name)
          new: return name in ("*", tag) or tag.startswith(f"{name}-")
        - old: return entry[0].count("-")
          new: return len(entry[0].strip("*"))
        - old: ranges = _ranges(header)
          new: ranges = tuple(_ranges(header))
    wrong:
      - - old: return entry[0].count("-")
          new: return -1 if entry[0] == "*" else entry[0].count("-")
        - old: ranges = _ranges(header)
          new: ranges = list(_ranges(header))
      - - old: return name in ("*", tag) or tag.startswith(name)
          new: return name in ("*", tag) or tag.startswith(name + "-")
        - old: ranges = _ranges(header)
          new: ranges = list(_ranges(header))
      - - old: return name in ("*", tag) or tag.startswith(name)
          new: return name in ("*", tag) or tag.startswith(name + "-")
        - old: return entry[0].count("-")
          new: return -1 if entry[0] == "*" else entry[0].count("-")
