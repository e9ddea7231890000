family: judges-scores-trimmed
dimension: program
questions:
  - id: judges-scores-trimmed
    title: 去掉最高分和最低分的实时总分
    kind: code
    difficulty: hard
    locale: zh
    language: cpp
    prompt: |
      `Panel(trim)` 记录评委的打分（`trim >= 0`），分数是任意 `int`，可以相同。

      - `mark(judge, score)`：打分；同一位评委再次打分则覆盖旧分。
      - `withdraw(judge)`：撤回该评委的分，返回他是否打过分。
      - `total()`：去掉 `trim` 个最高分和 `trim` 个最低分后的总和；一个分都不剩时返回 `nullopt`。
      - `rank(judge)`：1 加上严格高于该评委的分数个数；没打过分返回 0。
    files:
      panel.cpp: |
        #include <functional>
        #include <iterator>
        #include <map>
        #include <numeric>
        #include <optional>
        #include <set>
        #include <string>

        class Panel {
        public:
            explicit Panel(int trim) : trim_(trim) {}

            void mark(const std::string& judge, int score) {
                withdraw(judge);
                by_judge_.emplace(judge, score);
                scores_.insert(score);
            }

            bool withdraw(const std::string& judge) {
                auto it = by_judge_.find(judge);
                if (it == by_judge_.end()) return false;
                scores_.erase(it->second);
                by_judge_.erase(it);
                return true;
            }

            std::optional<long long> total() const {
                if (scores_.size() - 2 * trim_ <= 0) return std::nullopt;
                auto first = std::next(scores_.begin(), trim_);
                auto last = std::prev(scores_.end(), trim_);
                return std::accumulate(first, last, 0LL, std::plus<int>());
            }

            int rank(const std::string& judge) const {
                auto it = by_judge_.find(judge);
                if (it == by_judge_.end()) return 0;
                return 1 + std::distance(scores_.begin(), scores_.lower_bound(it->second));
            }

        private:
            std::size_t trim_;
            std::map<std::string, int> by_judge_;
            std::multiset<int, std::greater<int>> scores_;
        };
    prelude: |
      Panel marked(int trim, std::initializer_list<int> scores) {
          Panel p(trim);
          char name = 'a';
          for (int s : scores) p.mark(std::string(1, name++), s);
          return p;
      }
    tests:
      - name: 去掉两端
        call: marked(1, {9, 9, 7, 3, 3}).total()
        expect: 19
      - name: 撤回相同的分
        setup: |
          auto p = marked(0, {8, 8, 5}); bool a = p.withdraw("a"), b = p.withdraw("a");
        call: std::make_tuple(a, b, p.total())
        expect: [true, false, 13]
      - name: 改分
        setup: |
          auto p = marked(0, {8, 8}); p.mark("a", 1);
        call: p.total()
        expect: 9
      - name: 恰好去完
        call: marked(1, {1, 2}).total()
        expect: null
      - name: 不够去
        call: marked(1, {4}).total()
        expect: null
      - name: 很大的分
        call: marked(0, {2000000000, 2000000000, 2000000000}).total()
        expect: 6000000000
      - name: 名次
        setup: |
          auto p = marked(1, {7, 9, 7, 3});
        call: std::make_tuple(p.rank("b"), p.rank("c"), p.rank("d"), p.rank("x"))
        expect: [1, 2, 4, 0]
    reference:
      - old: "scores_.erase(it->second);"
        new: "scores_.erase(scores_.find(it->second));"
      - old: "if (scores_.size() - 2 * trim_ <= 0) return std::nullopt;"
        new: "if (scores_.size() <= 2 * trim_) return std::nullopt;"
      - old: "return std::accumulate(first, last, 0LL, std::plus<int>());"
        new: "return std::accumulate(first, last, 0LL, std::plus<long long>());"
    also_right:
      - - old: "scores_.erase(it->second);"
          new: "scores_.extract(it->second);"
        - old: "if (scores_.size() - 2 * trim_ <= 0) return std::nullopt;"
          new: "if (scores_.size() <= 2 * trim_) return std::nullopt;"
        - old: "return std::accumulate(first, last, 0LL, std::plus<int>());"
          new: "return std::accumulate(first, last, 0LL, std::plus<>());"
    wrong:
      - - old: "if (scores_.size() - 2 * trim_ <= 0) return std::nullopt;"
          new: "if (scores_.size() <= 2 * trim_) return std::nullopt;"
        - old: "return std::accumulate(first, last, 0LL, std::plus<int>());"
          new: "return std::accumulate(first, last, 0LL, std::plus<long long>());"
      - - old: "scores_.erase(it->second);"
          new: "scores_.erase(scores_.find(it->second));"
        - old: "return std::accumulate(first, last, 0LL, std::plus<int>());"
          new: "return std::accumulate(first, last, 0LL, std::plus<long long>());"
