family: download-line-with-splice
dimension: program
questions:
  - id: download-line-with-splice
    title: The waiting line of a download manager
    kind: code
    difficulty: medium
    locale: en
    language: cpp
    no_bug: true
    prompt: |
      `Line` keeps distinct file names in the order in which they will be fetched. Copying a `Line` is not allowed.

      - `add(name)` puts a new name at the back and returns `true`; for one already waiting it changes nothing and returns `false`.
      - `hurry(name)` moves a waiting name to the front, and ignores any other.
      - `cancel(prefix)` removes every name that begins with `prefix`, and returns how many. An empty prefix matches all.
      - `order()` lists the names from front to back.

      A reviewer worries that the stored iterators go stale when names are moved or removed.
    files:
      line.cpp: |
        #include <list>
        #include <map>
        #include <string>
        #include <vector>

        class Line {
        public:
            Line() = default;
            Line(const Line&) = delete;
            Line& operator=(const Line&) = delete;

            bool add(const std::string& name) {
                auto [entry, fresh] = index_.try_emplace(name, names_.end());
                if (fresh) entry->second = names_.insert(names_.end(), name);
                return fresh;
            }

            void hurry(const std::string& name) {
                if (auto entry = index_.find(name); entry != index_.end()) {
                    names_.splice(names_.begin(), names_, entry->second);
                }
            }

            int cancel(const std::string& prefix) {
                int removed = 0;
                auto it = index_.lower_bound(prefix);
                for (; it != index_.end() && it->first.starts_with(prefix); ++removed) {
                    names_.erase(it->second);
                    index_.erase(it++);
                }
                return removed;
            }

            std::vector<std::string> order() const { return {names_.begin(), names_.end()}; }

        private:
            std::list<std::string> names_;
            std::map<std::string, std::list<std::string>::iterator> index_;
        };
    prelude: |
      void fill_line(Line& l) { for (auto name : {"b", "ab", "c", "a"}) l.add(name); }
    tests:
      - name: a repeated name
        setup: |
          Line l; fill_line(l); bool added = l.add("b");
        call: std::make_pair(added, l.order())
        expect: [false, ["b", "ab", "c", "a"]]
      - name: hurried twice
        setup: |
          Line l; fill_line(l); l.hurry("c"); l.hurry("c"); l.hurry("x");
        call: l.order()
        expect: ["c", "b", "ab", "a"]
      - name: cancelled after a move
        setup: |
          Line l; fill_line(l); l.hurry("a"); int n = l.cancel("a");
        call: std::make_pair(n, l.order())
        expect: [2, ["b", "c"]]
      - name: an empty prefix
        setup: |
          Line l; fill_line(l);
        call: l.cancel("")
        expect: 4
      - name: no match
        setup: |
          Line l; fill_line(l);
        call: l.cancel("bb")
        expect: 0
      - name: added again
        setup: |
          Line l; fill_line(l); l.cancel("b"); l.add("b");
        call: l.order()
        expect: ["ab", "c", "a", "b"]
    also_right:
      - - old: "index_.erase(it++);"
          new: "it = index_.erase(it);"
    wrong:
      - - old: "auto it = index_.lower_bound(prefix);"
          new: "auto it = index_.upper_bound(prefix);"
