family: feed-cursor-pages
dimension: program
questions:
  - id: feed-cursor-pages
    title: Paging a feed by cursor while it changes
    kind: code
    difficulty: medium
    locale: en
    language: typescript
    prompt: |
      `page(posts, size, cursor)` returns `{ ids, next }` for a feed sorted by `score`, highest first, and then by `id`, lowest first as `<` compares strings. `size` is at least 1.

      - `posts` is in no order and must not be changed. Ids are unique and may hold any characters. Scores are any finite numbers.
      - With no cursor it starts from the top. With one, it continues strictly after the score and id that the previous page ended on, even if that post has gone since.
      - `next` is an opaque string, or `null` if no post follows this page.

      The ticket says: "Posts go missing from the second page on. The first page is right, so it has to be the way we continue from a cursor."
    files:
      cursor.ts: |
        export interface Post {
          id: string;
          score: number;
        }

        function compare(a: Post, b: Post): number {
          return b.score - a.score || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0);
        }

        function encode(post: Post): string {
          return `${post.score}:${post.id}`;
        }

        function decode(cursor: string): Post {
          const [score, id] = cursor.split(":");
          return { score: Number(score), id };
        }

        export function page(posts: Post[], size: number, cursor?: string | null) {
          let rows = [...posts].sort(compare);
          if (cursor) {
            const last = decode(cursor);
            rows = rows.filter((post) => post.score <= last.score && post.id > last.id);
          }
          const shown = rows.slice(0, size);
          const next = shown.length === size ? encode(shown[size - 1]) : null;
          return { ids: shown.map((post) => post.id), next };
        }
    prelude: |
      const feed = (scores) => Object.entries(scores).map(([id, score]) => ({ id, score }));
      const walk = (posts, size) => {
        const pages = [];
        let next;
        do {
          const result = page(posts, size, next);
          pages.push(result.ids);
          next = result.next;
        } while (next !== null && pages.length < 9);
        return pages;
      };
    tests:
      - name: lower scores with lower ids
        call: 'walk(feed({ a: -1.5, b: 2, c: 3 }), 2)'
        expect: [[c, b], [a]]
      - name: ties across pages
        call: 'walk(feed({ b: 1, a: 1, Z: 1 }), 2)'
        expect: [[Z, a], [b]]
      - name: a full last page
        call: 'walk(feed({ a: 2, b: 1 }), 2)'
        expect: [[a, b]]
      - name: colons in ids
        call: 'walk(feed({ "u:1": 5, "u:2": 5, "u:3": 5 }), 2)'
        expect: [['u:1', 'u:2'], ['u:3']]
      - name: the feed changes
        setup: |
          const { next } = page(feed({ b: 5, c: 4 }), 1);
        call: 'page(feed({ a: 5, c: 4, d: 5, e: 9 }), 5, next).ids'
        expect: [d, c]
      - name: the input keeps its order
        setup: |
          const posts = feed({ a: 1, b: 2 });
          page(posts, 1);
        call: posts.map((post) => post.id)
        expect: [a, b]
      - name: an empty feed
        call: walk([], 3)
        expect: [[]]
    reference:
      - old: |2
            const [score, id] = cursor.split(":");
            return { score: Number(score), id };
        new: |2
            const [score, ...rest] = cursor.split(":");
            return { score: Number(score), id: rest.join(":") };
      - old: rows = rows.filter((post) => post.score <= last.score && post.id > last.id);
        new: rows = rows.filter((post) => compare(post, last) > 0);
      - old: 'const next = shown.length === size ? encode(shown[size - 1]) : null;'
        new: 'const next = rows.length > size ? encode(shown[size - 1]) : null;'
    also_right:
      - - old: |2
              const [score, id] = cursor.split(":");
              return { score: Number(score), id };
          new: |2
              const [score, ...rest] = cursor.split(":");
              return { score: Number(score), id: cursor.slice(score.length + 1) };
        - old: rows = rows.filter((post) => post.score <= last.score && post.id > last.id);
          new: rows = rows.filter((post) => post.score < last.score || (post.score === last.score && post.id > last.id));
        - old: 'const next = shown.length === size ? encode(shown[size - 1]) : null;'
          new: 'const next = rows.length > size ? encode(shown[size - 1]) : null;'
    wrong:
      - - old: rows = rows.filter((post) => post.score <= last.score && post.id > last.id);
          new: rows = rows.filter((post) => compare(post, last) > 0);
        - old: 'const next = shown.length === size ? encode(shown[size - 1]) : null;'
          new: 'const next = rows.length > size ? encode(shown[size - 1]) : null;'
      - - old: |2
              const [score, id] = cursor.split(":");
              return { score: Number(score), id };
          new: |2
              const [score, ...rest] = cursor.split(":");
              return { score: Number(score), id: rest.join(":") };
        - old: 'const next = shown.length === size ? encode(shown[size - 1]) : null;'
          new: 'const next = rows.length > size ? encode(shown[size - 1]) : null;'
      - - old: |2
              const [score, id] = cursor.split(":");
              return { score: Number(score), id };
          new: |2
              const [score, ...rest] = cursor.split(":");
              return { score: Number(score), id: rest.join(":") };
        - old: rows = rows.filter((post) => post.score <= last.score && post.id > last.id);
          new: rows = rows.filter((post) => compare(post, last) > 0);
