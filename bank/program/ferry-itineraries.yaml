family: ferry-itineraries
dimension: program
questions:
  - id: ferry-itineraries
    title: Listing the ferry itineraries between two ports
    kind: code
    difficulty: medium
    locale: en
    language: go
    prompt: |
      `Itineraries(links, from, to, maxLegs)` lists every way to sail from `from` to `to` in at most `maxLegs` legs
      (`maxLegs >= 0`). `links[p]` holds, without repeats, the ports that one leg reaches from `p`.

      - An itinerary is its ports in order, both ends included, and calls at no port twice.
      - If `from` equals `to`, the only itinerary is that one port.
      - Shorter itineraries come first. Those of equal length are ordered by their first differing port, as Go compares strings.
      - `links` must not be changed.

      A colleague is sure of one thing: "`sort.Slice` isn't stable, so itineraries of equal length can come out in any order."
    files:
      ferry.go: |
        package ferry

        import "sort"

        func Itineraries(links map[string][]string, from, to string, maxLegs int) [][]string {
            var found [][]string
            called := map[string]bool{}
            var sail func(path []string)
            sail = func(path []string) {
                here := path[len(path)-1]
                called[here] = true
                if here == to {
                    found = append(found, path)
                    return
                }
                if len(path) > maxLegs {
                    return
                }
                for _, next := range links[here] {
                    if next == to || !called[next] {
                        sail(append(path, next))
                    }
                }
                called[here] = false
            }
            sail([]string{from})
            sort.Slice(found, func(i, j int) bool { return before(found[i], found[j]) })
            return found
        }

        func before(a, b []string) bool {
            if len(a) != len(b) {
                return len(a) < len(b)
            }
            for i := range a {
                if a[i] != b[i] {
                    return a[i] < b[i]
                }
            }
            return false
        }
    prelude: |
      func chart(legs string) map[string][]string {
          links := map[string][]string{}
          for _, leg := range strings.Fields(legs) {
              links[leg[:1]] = append(links[leg[:1]], leg[1:])
          }
          return links
      }
    tests:
      - name: order
        call: Itineraries(chart("ac ab az cz bz"), "a", "z", 2)
        expect: [["a", "z"], ["a", "b", "z"], ["a", "c", "z"]]
      - name: the same port
        call: Itineraries(chart("ab ba"), "a", "a", 3)
        expect: [["a"]]
      - name: too far
        call: Itineraries(chart("ab bc cz"), "a", "z", 2)
        expect: []
      - name: a fork after two legs
        call: Itineraries(chart("ab bc cz cd dz"), "a", "z", 5)
        expect: [["a", "b", "c", "z"], ["a", "b", "c", "d", "z"]]
      - name: a port first reached at the limit
        call: Itineraries(chart("ab bc ac cz"), "a", "z", 2)
        expect: [["a", "c", "z"]]
      - name: a circuit
        call: Itineraries(chart("ab ac bc cb ba bz"), "a", "z", 6)
        expect: [["a", "b", "z"], ["a", "c", "b", "z"]]
      - name: links unchanged
        setup: |
          links := chart("ac ab bz")
          Itineraries(links, "a", "z", 3)
        call: links["a"]
        expect: ["c", "b"]
    reference:
      - old: |2-
                  if here == to {
                      found = append(found, path)
                      return
        new: |2-
                  if here == to {
                      found = append(found, append([]string(nil), path...))
                      return
      - old: |2-
                  if len(path) > maxLegs {
                      return
        new: |2-
                  if len(path) > maxLegs {
                      called[here] = false
                      return
    also_right:
      - - old: |2-
                    if here == to {
                        found = append(found, path)
                        return
          new: |2-
                    if here == to {
                        found = append(found, append([]string(nil), path...))
                        return
        - old: |2-
                    if len(path) > maxLegs {
                        return
          new: |2-
                    if len(path) > maxLegs {
                        delete(called, here)
                        return
    wrong:
      - - old: |2-
                    if len(path) > maxLegs {
                        return
          new: |2-
                    if len(path) > maxLegs {
                        called[here] = false
                        return
      - - old: "found = append(found, path)"
          new: "found = append(found, append([]string(nil), path...))"
