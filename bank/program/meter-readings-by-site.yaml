family: meter-readings-by-site
dimension: program
questions:
  - id: meter-readings-by-site
    title: Averages of meter readings by site
    kind: code
    difficulty: easy
    locale: en
    language: cpp
    prompt: |
      `Meters` keeps energy readings, which are finite numbers that may have fractions, for each site.

      - `record(site, value)` adds a reading.
      - `mean(site)` returns the mean of the site's readings, or `nullopt` if it has none.
      - `sites()` lists in ascending order the sites that have at least one reading.
      - `reset(site)` forgets the site's readings and returns how many there were.
    files:
      meters.cpp: |
        #include <map>
        #include <numeric>
        #include <optional>
        #include <string>
        #include <vector>

        class Meters {
        public:
            void record(const std::string& site, double value) {
                readings_[site].push_back(value);
            }

            std::optional<double> mean(const std::string& site) {
                const auto& values = readings_[site];
                if (values.empty()) return std::nullopt;
                return std::accumulate(values.begin(), values.end(), 0) / double(values.size());
            }

            std::vector<std::string> sites() const {
                std::vector<std::string> names;
                for (const auto& [name, values] : readings_) names.push_back(name);
                return names;
            }

            std::size_t reset(const std::string& site) {
                auto node = readings_.extract(site);
                return node ? node.mapped().size() : 0;
            }

        private:
            std::map<std::string, std::vector<double>> readings_;
        };
    tests:
      - name: whole readings
        setup: |
          Meters m; m.record("a", 1); m.record("a", 2);
        call: m.mean("a")
        expect: 1.5
      - name: fractions
        setup: |
          Meters m; m.record("a", 0.5); m.record("a", 0.75);
        call: m.mean("a")
        expect: 0.625
      - name: an unknown site
        setup: |
          Meters m;
        call: m.mean("a")
        expect: null
      - name: sites after a question
        setup: |
          Meters m; m.record("c", 1); m.record("a", 1); m.mean("b");
        call: m.sites()
        expect: ["a", "c"]
      - name: the count forgotten
        setup: |
          Meters m; m.record("a", 1); m.record("a", 3);
        call: m.reset("a")
        expect: 2
      - name: sites after a reset
        setup: |
          Meters m; m.record("a", 1); m.reset("a"); m.reset("b"); m.mean("a");
        call: m.sites()
        expect: []
    reference:
      - old: |2-
                  const auto& values = readings_[site];
                  if (values.empty()) return std::nullopt;
                  return std::accumulate(values.begin(), values.end(), 0) / double(values.size());
        new: |2-
                  if (!readings_.count(site)) return std::nullopt;
                  const auto& values = readings_.at(site);
                  return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    also_right:
      - - old: |2-
                    const auto& values = readings_[site];
                    if (values.empty()) return std::nullopt;
                    return std::accumulate(values.begin(), values.end(), 0) / double(values.size());
          new: |2-
                    if (!readings_.count(site)) return std::nullopt;
                    const auto& values = readings_.at(site);
                    return std::reduce(values.begin(), values.end()) / double(values.size());
    wrong:
      - - old: "return std::accumulate(values.begin(), values.end(), 0) / double(values.size());"
          new: "return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());"
      - - old: |2-
                    const auto& values = readings_[site];
                    if (values.empty()) return std::nullopt;
          new: |2-
                    if (!readings_.count(site)) return std::nullopt;
                    const auto& values = readings_.at(site);
