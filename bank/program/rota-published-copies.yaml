family: rota-published-copies
dimension: program
questions:
  - id: rota-published-copies
    title: A published rota that keeps changing
    kind: code
    difficulty: adversarial
    locale: en
    language: java
    prompt: |
      `Rota(days)` holds the names on duty for days 0 to `days - 1`, at first none. Day numbers given to it are valid.

      - `assign(day, name)` adds the name at the end of that day, unless it is there already.
      - `copy(from, to)` makes day `to` have the names that `from` has now. The two days stay independent, and may be the same day.
      - `publish()` returns the rota as it is now. Later changes never show in it, and trying to change it, or a day in it, throws `UnsupportedOperationException`.

      The bug report says: "Published rotas change afterwards. They are wrapped as unmodifiable, so it can't be `publish`; `copy` must be sharing one list between two days."
    files:
      Rota.java: |
        import java.util.ArrayList;
        import java.util.Collections;
        import java.util.List;

        public class Rota {
            private final List<List<String>> days = new ArrayList<>();

            public Rota(int count) {
                days.addAll(Collections.nCopies(count, new ArrayList<>()));
            }

            public void assign(int day, String name) {
                List<String> names = days.get(day);
                if (!names.contains(name)) names.add(name);
            }

            public void copy(int from, int to) {
                days.get(to).clear();
                days.get(to).addAll(days.get(from));
            }

            /** A frozen snapshot, safe to hand to other code. */
            public List<List<String>> publish() {
                return days.stream().map(Collections::unmodifiableList).toList();
            }
        }
    tests:
      - name: days are separate
        setup: |
          var r = new Rota(2); r.assign(0, "Jo"); r.assign(0, "Al"); r.assign(0, "Jo");
        call: r.publish()
        expect: [["Jo", "Al"], []]
      - name: a copy replaces and is independent
        setup: |
          var r = new Rota(2); r.assign(0, "Jo"); r.assign(1, "Bo"); r.copy(0, 1); r.assign(1, "Al");
        call: r.publish()
        expect: [["Jo"], ["Jo", "Al"]]
      - name: a day copied to itself
        setup: |
          var r = new Rota(1); r.assign(0, "Jo"); r.copy(0, 0);
        call: r.publish()
        expect: [["Jo"]]
      - name: later changes don't show
        setup: |
          var r = new Rota(1); r.assign(0, "Jo"); var p = r.publish(); r.assign(0, "Al");
        call: p
        expect: [["Jo"]]
      - name: a published day is fixed
        call: new Rota(1).publish().get(0).add("Jo")
        raises: UnsupportedOperationException
      - name: the published list is fixed
        call: new Rota(1).publish().remove(0)
        raises: UnsupportedOperationException
    reference:
      - old: "days.addAll(Collections.nCopies(count, new ArrayList<>()));"
        new: "for (int i = 0; i < count; i++) days.add(new ArrayList<>());"
      - old: |2-
                  days.get(to).clear();
                  days.get(to).addAll(days.get(from));
        new: "        days.set(to, new ArrayList<>(days.get(from)));"
      - old: "return days.stream().map(Collections::unmodifiableList).toList();"
        new: "return days.stream().map(List::copyOf).toList();"
    also_right:
      - - old: |2-
                public Rota(int count) {
                    days.addAll(Collections.nCopies(count, new ArrayList<>()));
                }
          new: |2-
                public Rota(int count) {
                    for (int i = 0; i < count; i++) days.add(new ArrayList<>());
                }
        - old: |2-
                public void copy(int from, int to) {
                    days.get(to).clear();
          new: |2-
                public void copy(int from, int to) {
                    if (from == to) return;
                    days.get(to).clear();
        - old: |2-
                public List<List<String>> publish() {
                    return days.stream().map(Collections::unmodifiableList).toList();
                }
          new: |2-
                public List<List<String>> publish() {
                    return days.stream().map(day -> Collections.unmodifiableList(new ArrayList<>(day))).toList();
                }
    wrong:
      - - old: |2-
                    days.get(to).clear();
                    days.get(to).addAll(days.get(from));
          new: "        days.set(to, new ArrayList<>(days.get(from)));"
        - old: "return days.stream().map(Collections::unmodifiableList).toList();"
          new: "return days.stream().map(List::copyOf).toList();"
      - - old: "days.addAll(Collections.nCopies(count, new ArrayList<>()));"
          new: "for (int i = 0; i < count; i++) days.add(new ArrayList<>());"
        - old: "return days.stream().map(Collections::unmodifiableList).toList();"
          new: "return days.stream().map(List::copyOf).toList();"
