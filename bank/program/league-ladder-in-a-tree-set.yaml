family: league-ladder-in-a-tree-set
dimension: program
questions:
  - id: league-ladder-in-a-tree-set
    title: A ladder whose players vanish or double
    kind: code
    difficulty: hard
    locale: en
    language: java
    prompt: |
      `Ladder` ranks players by points, highest first. Among equal points, the one who reached that total earlier comes first.
      Totals may be any `long`, and never overflow.

      - `award(name, points)` adds points, which may be negative. An unknown player joins with them, and reaches that total now. Awarding 0 to a known player changes nothing.
      - `retire(name)` removes the player, if known.
      - `top(n)` lists the first `n` names (`n >= 0`), or all if there are fewer.
      - `place(name)` is 1 plus the number of players with strictly more points, or 0 for an unknown player.
    files:
      Ladder.java: |
        import java.util.*;

        public class Ladder {
            private static final class Player {
                final String name;
                long points;
                long since;

                Player(String name) { this.name = name; }
            }

            private static final Comparator<Player> ORDER =
                Comparator.comparingDouble((Player p) -> p.points)
                    .thenComparingLong(p -> p.since)
                    .reversed();

            private final Map<String, Player> byName = new HashMap<>();
            private final TreeSet<Player> ranked = new TreeSet<>(ORDER);
            private long clock = 1;

            public void award(String name, long points) {
                if (points == 0 && byName.containsKey(name)) return;
                Player player = byName.computeIfAbsent(name, Player::new);
                player.points += points;
                ranked.remove(player);
                player.since = clock++;
                ranked.add(player);
            }

            public void retire(String name) {
                Player player = byName.remove(name);
                if (player != null) ranked.remove(player);
            }

            public List<String> top(int n) {
                return ranked.stream().limit(n).map(p -> p.name).toList();
            }

            public int place(String name) {
                Player player = byName.get(name);
                if (player == null) return 0;
                Player probe = new Player(name);
                probe.points = player.points;
                return ranked.headSet(probe).size() + 1;
            }
        }
    prelude: |
      static Ladder after(String awards) {
          Ladder l = new Ladder();
          for (String a : awards.split(" ")) l.award(a.substring(0, 1), Long.parseLong(a.substring(1)));
          return l;
      }
    tests:
      - name: highest first
        call: after("a5 b9 c-2").top(2)
        expect: ["b", "a"]
      - name: ties go to the earlier
        call: after("a5 b5 c0 d0 a0").top(9)
        expect: ["a", "b", "c", "d"]
      - name: climbing and falling
        call: after("a1 b2 c3 d4 e5 a9 e-5").top(9)
        expect: ["a", "d", "c", "b", "e"]
      - name: coming back to a total
        call: after("a5 b5 a1 a-1").top(9)
        expect: ["b", "a"]
      - name: shared places
        setup: |
          var l = after("a5 b9 c5 d1");
        call: List.of(l.place("a"), l.place("c"), l.place("d"), l.place("x"))
        expect: [2, 2, 4, 0]
      - name: retiring and returning
        setup: |
          var l = after("a1 b2 c3 a9"); l.retire("a"); l.retire("x"); l.award("a", 2);
        call: l.top(9)
        expect: ["c", "b", "a"]
      - name: huge totals
        setup: |
          var l = after("a9007199254740992 b9007199254740993 c-9223372036854775808");
        call: List.of(l.top(3), l.place("a"))
        expect: [["b", "a", "c"], 2]
    reference:
      - old: |2-
              private static final Comparator<Player> ORDER =
                  Comparator.comparingDouble((Player p) -> p.points)
                      .thenComparingLong(p -> p.since)
                      .reversed();

        new: |2-
              private static final Comparator<Player> ORDER =
                  Comparator.comparingLong((Player p) -> p.points)
                      .reversed()
                      .thenComparingLong(p -> p.since);

      - old: |2-
                  Player player = byName.computeIfAbsent(name, Player::new);
                  player.points += points;
                  ranked.remove(player);
                  player.since = clock++;
        new: |2-
                  Player player = byName.computeIfAbsent(name, Player::new);
                  ranked.remove(player);
                  player.points += points;
                  player.since = clock++;
    also_right:
      - - old: |2-
                private static final Comparator<Player> ORDER =
                    Comparator.comparingDouble((Player p) -> p.points)
                        .thenComparingLong(p -> p.since)
                        .reversed();
          new: |2-
                private static final Comparator<Player> ORDER =
                    Comparator.comparing((Player p) -> Long.valueOf(p.points))
                        .thenComparingLong(p -> -p.since)
                        .reversed();
        - old: |2-
                    Player player = byName.computeIfAbsent(name, Player::new);
                    player.points += points;
                    ranked.remove(player);
                    player.since = clock++;
          new: |2-
                    Player player = byName.computeIfAbsent(name, Player::new);
                    ranked.remove(player);
                    player.points += points;
                    player.since = clock++;
    wrong:
      - - old: |2-
                    Comparator.comparingDouble((Player p) -> p.points)
                        .thenComparingLong(p -> p.since)
                        .reversed();

          new: |2-
                    Comparator.comparingDouble((Player p) -> p.points)
                        .reversed()
                        .thenComparingLong(p -> p.since);

        - old: |2-
                    Player player = byName.computeIfAbsent(name, Player::new);
                    player.points += points;
                    ranked.remove(player);
                    player.since = clock++;
          new: |2-
                    Player player = byName.computeIfAbsent(name, Player::new);
                    ranked.remove(player);
                    player.points += points;
                    player.since = clock++;
      - - old: |2-
                private static final Comparator<Player> ORDER =
                    Comparator.comparingDouble((Player p) -> p.points)
                        .thenComparingLong(p -> p.since)
          new: |2-
                private static final Comparator<Player> ORDER =
                    Comparator.comparingLong((Player p) -> p.points)
                        .thenComparingLong(p -> p.since)
        - old: |2-
                    Player player = byName.computeIfAbsent(name, Player::new);
                    player.points += points;
                    ranked.remove(player);
                    player.since = clock++;
          new: |2-
                    Player player = byName.computeIfAbsent(name, Player::new);
                    ranked.remove(player);
                    player.points += points;
                    player.since = clock++;
