family: search-hit-highlighting
dimension: program
questions:
  - id: search-hit-highlighting
    title: Highlighting search hits in escaped text
    kind: code
    difficulty: adversarial
    locale: en
    language: javascript
    prompt: |
      `highlight(text, terms)` returns HTML for `text`, with the hits wrapped in `<mark>` and `</mark>`. Text and terms are ASCII.

      - Terms are literal, and match without regard to case. Empty terms are ignored.
      - Going from left to right, the longest term that matches at a position is taken, and the search goes on after it.
      - `&`, `<` and `>` in the text become `&amp;`, `&lt;` and `&gt;`. Only the text itself is searched, never those entities.
      - `terms` is left as it was.

      `count(text, terms)` returns the number of hits.

      A bug report says: "Searching for `amp` corrupts the page. The cause is the `g` flag, which makes the regular expression remember `lastIndex` between calls. Remove the flag."
    files:
      highlight.js: |
        const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

        function escapeHtml(text) {
          return text.replace(/[&<>]/g, (char) => ENTITIES[char]);
        }

        function pattern(terms) {
          const parts = terms
            .filter(Boolean)
            .map((term) => term.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"))
            .sort();
          return parts.length ? new RegExp(`(${parts.join("|")})`, "gi") : null;
        }

        function highlight(text, terms) {
          // Escaping comes first, so that no markup can slip through.
          const safe = escapeHtml(text);
          const hits = pattern(terms.map(escapeHtml));
          return hits ? safe.replace(hits, "<mark>$1</mark>") : safe;
        }

        function count(text, terms) {
          const hits = pattern(terms);
          return hits ? (text.match(hits) ?? []).length : 0;
        }

        module.exports = { highlight, count };
    tests:
      - name: every hit, in its own case
        call: highlight("Tea or tea", ["TEA"])
        expect: <mark>Tea</mark> or <mark>tea</mark>
      - name: entities are not searched
        call: highlight("R&D lamp", ["amp"])
        expect: R&amp;D l<mark>amp</mark>
      - name: a hit is escaped
        call: highlight("a<b & c++", ["a<b", "c++"])
        expect: <mark>a&lt;b</mark> &amp; <mark>c++</mark>
      - name: the longest term
        setup: |
          const terms = ["car", "carpet", "pet"];
        call: '[highlight("carpet", terms), terms]'
        expect: [<mark>carpet</mark>, [car, carpet, pet]]
      - name: no terms
        call: highlight("<b>", [""])
        expect: '&lt;b&gt;'
      - name: counting
        call: '[count("carpet car car", ["car", "carpet", "pet"]), count("x", ["y"])]'
        expect: [3, 0]
    reference:
      - old: .sort();
        new: .sort((a, b) => b.length - a.length);
      - old: |2
            // Escaping comes first, so that no markup can slip through.
            const safe = escapeHtml(text);
            const hits = pattern(terms.map(escapeHtml));
            return hits ? safe.replace(hits, "<mark>$1</mark>") : safe;
        new: |2
            const hits = pattern(terms);
            const pieces = (hits ? text.split(hits) : [text]).map(escapeHtml);
            return pieces.map((piece, at) => (at % 2 ? `<mark>${piece}</mark>` : piece)).join("");
    also_right:
      - - old: .sort();
          new: '.sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? 1 : -1));'
        - old: |2
              // Escaping comes first, so that no markup can slip through.
              const safe = escapeHtml(text);
              const hits = pattern(terms.map(escapeHtml));
              return hits ? safe.replace(hits, "<mark>$1</mark>") : safe;
          new: |2
              const hits = pattern(terms);
              const pieces = (hits ? text.split(hits) : [text]).map(escapeHtml);
              return pieces.map((piece, at) => (at % 2 ? `<mark>${piece}</mark>` : piece)).join("");
    wrong:
      - - old: |2
              // Escaping comes first, so that no markup can slip through.
              const safe = escapeHtml(text);
              const hits = pattern(terms.map(escapeHtml));
              return hits ? safe.replace(hits, "<mark>$1</mark>") : safe;
          new: |2
              const hits = pattern(terms);
              const pieces = (hits ? text.split(hits) : [text]).map(escapeHtml);
              return pieces.map((piece, at) => (at % 2 ? `<mark>${piece}</mark>` : piece)).join("");
      - - old: .sort();
          new: .sort((a, b) => b.length - a.length);
      - - old: |2
                .sort();
              return parts.length ? new RegExp(`(${parts.join("|")})`, "gi") : null;
          new: |2
                .sort((a, b) => b.length - a.length);
              return parts.length ? new RegExp(`(${parts.join("|")})`, "i") : null;
        - old: |2
              // Escaping comes first, so that no markup can slip through.
              const safe = escapeHtml(text);
              const hits = pattern(terms.map(escapeHtml));
              return hits ? safe.replace(hits, "<mark>$1</mark>") : safe;
          new: |2
              const hits = pattern(terms);
              const pieces = (hits ? text.split(hits) : [text]).map(escapeHtml);
              return pieces.map((piece, at) => (at % 2 ? `<mark>${piece}</mark>` : piece)).join("");
