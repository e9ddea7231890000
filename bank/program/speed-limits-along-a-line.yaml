family: speed-limits-along-a-line
dimension: program
questions:
  - id: speed-limits-along-a-line
    title: Speed limits painted over stretches of track
    kind: code
    difficulty: hard
    locale: en
    language: cpp
    prompt: |
      `Limits(base)` holds the speed limit at every integer position of a railway line. At first it is `base` everywhere.

      - `set(from, to, limit)` gives the positions in `[from, to)` that limit, and leaves all others alone. If `from >= to` it does nothing.
      - `at(position)` returns the limit there.
      - `signs()` lists, in order, `(position, limit)` for exactly those positions whose limit differs from that of the position before.
      - `slowest(from, to)` returns the lowest limit in `[from, to)`, where `from < to`.

      Positions lie within ±1,000,000,000, and a stretch may be that long.

      A comment on the pull request: "Probably nothing, but can `from - 1` overflow at the very start of the line?"
    files:
      limits.cpp: |
        #include <algorithm>
        #include <iterator>
        #include <map>
        #include <utility>
        #include <vector>

        class Limits {
        public:
            explicit Limits(int base) : base_(base) {}

            int at(int position) const {
                auto after = signs_.upper_bound(position);
                return after == signs_.begin() ? base_ : std::prev(after)->second;
            }

            void set(int from, int to, int limit) {
                if (from >= to) return;
                signs_.erase(signs_.lower_bound(from), signs_.lower_bound(to));
                const int before = at(from - 1);
                const int after = at(to);
                if (limit != before) signs_.emplace(from, limit);
                if (limit != after) signs_.emplace(to, after);
            }

            int slowest(int from, int to) const {
                int lowest = at(from);
                const auto end = signs_.upper_bound(to);
                for (auto it = signs_.upper_bound(from); it != end; ++it) {
                    lowest = std::min(lowest, it->second);
                }
                return lowest;
            }

            std::vector<std::pair<int, int>> signs() const {
                return {signs_.begin(), signs_.end()};
            }

        private:
            int base_;
            std::map<int, int> signs_;
        };
    prelude: |
      Limits works() {
          Limits l(100);
          l.set(10, 20, 40);
          return l;
      }
    tests:
      - name: one stretch and an empty one
        setup: |
          auto l = works(); l.set(15, 15, 5); l.set(18, 12, 5);
        call: std::make_tuple(l.at(9), l.at(10), l.at(19), l.at(20), l.signs())
        expect: [100, 40, 40, 100, [[10, 40], [20, 100]]]
      - name: over the start of another
        setup: |
          auto l = works(); l.set(5, 15, 60);
        call: l.signs()
        expect: [[5, 60], [15, 40], [20, 100]]
      - name: joining the next
        setup: |
          auto l = works(); l.set(5, 10, 40);
        call: l.signs()
        expect: [[5, 40], [20, 100]]
      - name: lifted again
        setup: |
          auto l = works(); l.set(10, 20, 100);
        call: l.signs()
        expect: []
      - name: inside another and then extended
        setup: |
          auto l = works(); l.set(12, 14, 20); l.set(20, 30, 40);
        call: l.signs()
        expect: [[10, 40], [12, 20], [14, 40], [30, 100]]
      - name: the slowest at the borders
        setup: |
          auto l = works();
        call: std::make_tuple(l.slowest(0, 10), l.slowest(0, 11), l.slowest(19, 30), l.slowest(20, 21))
        expect: [100, 40, 40, 100]
      - name: the whole line
        setup: |
          auto l = works(); l.set(-1000000000, 1000000000, 70);
        call: l.signs()
        expect: [[-1000000000, 70], [1000000000, 100]]
    reference:
      - old: |2-
                  if (from >= to) return;
                  signs_.erase(signs_.lower_bound(from), signs_.lower_bound(to));
                  const int before = at(from - 1);
                  const int after = at(to);
                  if (limit != before) signs_.emplace(from, limit);
        new: |2-
                  if (from >= to) return;
                  const int before = at(from - 1);
                  const int after = at(to);
                  signs_.erase(signs_.lower_bound(from), signs_.upper_bound(to));
                  if (limit != before) signs_.emplace(from, limit);
      - old: |2-
                  int lowest = at(from);
                  const auto end = signs_.upper_bound(to);
                  for (auto it = signs_.upper_bound(from); it != end; ++it) {
        new: |2-
                  int lowest = at(from);
                  const auto end = signs_.lower_bound(to);
                  for (auto it = signs_.upper_bound(from); it != end; ++it) {
    also_right:
      - - old: |2-
                    signs_.erase(signs_.lower_bound(from), signs_.lower_bound(to));
                    const int before = at(from - 1);
                    const int after = at(to);
          new: |2-
                    const int before = at(from - 1), after = at(to);
                    std::erase_if(signs_, [&](const auto& s) { return from <= s.first && s.first <= to; });
        - old: "const auto end = signs_.upper_bound(to);"
          new: "const auto end = signs_.upper_bound(to - 1);"
    wrong:
      - - old: |2-
                    if (from >= to) return;
                    signs_.erase(signs_.lower_bound(from), signs_.lower_bound(to));
                    const int before = at(from - 1);
                    const int after = at(to);
                    if (limit != before) signs_.emplace(from, limit);
          new: |2-
                    if (from >= to) return;
                    const int before = at(from - 1);
                    const int after = at(to);
                    signs_.erase(signs_.lower_bound(from), signs_.lower_bound(to));
                    if (limit != before) signs_.emplace(from, limit);
        - old: |2-
                    int lowest = at(from);
                    const auto end = signs_.upper_bound(to);
                    for (auto it = signs_.upper_bound(from); it != end; ++it) {
          new: |2-
                    int lowest = at(from);
                    const auto end = signs_.lower_bound(to);
                    for (auto it = signs_.upper_bound(from); it != end; ++it) {
      - - old: "const auto end = signs_.upper_bound(to);"
          new: "const auto end = signs_.lower_bound(to);"
