family: thumbnail-cache-with-pins
dimension: program
questions:
  - id: thumbnail-cache-with-pins
    title: 可以固定条目的缩略图缓存
    kind: code
    difficulty: hard
    locale: zh
    language: java
    prompt: |
      `Thumbs(capacity)` 是按字节数限额的缓存。只有 `get` 命中和成功的 `put` 算“使用”，其他操作都不改变使用顺序。

      - `put(key, size)`（`size > 0`）：写入或替换，替换时保留固定状态。超出限额就从最久未使用的开始淘汰，跳过被固定的条目和 `key` 自己，够用即止，返回 `true`。如果淘汰完也放不下，返回 `false`，缓存保持原样。
      - `get(key)`：返回大小，没有则返回 -1。
      - `pin(key, on)`：固定或取消固定；没有该条目则忽略。
      - `keys()`：从最久未使用到最近使用列出所有键。
    files:
      Thumbs.java: |
        import java.util.*;

        public class Thumbs {
            private final Map<String, Integer> sizes = new LinkedHashMap<>(16, 0.75f, true);
            private final Set<String> pinned = new HashSet<>();
            private final int capacity;

            public Thumbs(int capacity) { this.capacity = capacity; }

            public int get(String key) {
                return sizes.getOrDefault(key, -1);
            }

            public void pin(String key, boolean on) {
                if (get(key) < 0) return;
                if (on) pinned.add(key); else pinned.remove(key);
            }

            public boolean put(String key, int size) {
                long needed = (long) size - sizes.getOrDefault(key, 0);
                for (int each : sizes.values()) needed += each;
                List<String> victims = new ArrayList<>();
                for (var entry : sizes.entrySet()) {
                    if (needed <= capacity) break;
                    if (pinned.contains(entry.getKey())) continue;
                    victims.add(entry.getKey());
                    needed -= entry.getValue();
                }
                if (needed > capacity) return false;
                victims.forEach(sizes::remove);
                sizes.put(key, size);
                return true;
            }

            public List<String> keys() {
                return new ArrayList<>(sizes.keySet());
            }
        }
    prelude: |
      static Thumbs full() {
          Thumbs t = new Thumbs(9);
          for (String key : List.of("a", "b", "c")) t.put(key, 3);
          return t;
      }
    tests:
      - name: 读取算使用
        setup: |
          var t = full();
        call: List.of(t.get("a"), t.get("x"), t.put("d", 3), t.keys())
        expect: [3, -1, true, ["c", "a", "d"]]
      - name: 固定不算使用
        setup: |
          var t = full(); t.pin("a", true); t.put("d", 3);
        call: t.keys()
        expect: ["a", "c", "d"]
      - name: 取消固定
        setup: |
          var t = full(); t.pin("a", true); t.pin("a", false); t.put("d", 3);
        call: t.keys()
        expect: ["b", "c", "d"]
      - name: 失败的替换不改顺序
        setup: |
          var t = full();
        call: List.of(t.put("a", 10), t.keys())
        expect: [false, ["a", "b", "c"]]
      - name: 最旧的条目变大
        setup: |
          var t = full();
        call: List.of(t.put("a", 6), t.keys())
        expect: [true, ["c", "a"]]
      - name: 自己不能算两次
        setup: |
          var t = full(); t.pin("b", true);
        call: List.of(t.put("a", 7), t.keys(), t.get("a"))
        expect: [false, ["a", "b", "c"], 3]
      - name: 替换保留固定
        setup: |
          var t = full(); t.pin("a", true); t.put("a", 2);
        call: List.of(t.put("d", 8), t.put("d", 7), t.keys())
        expect: [false, true, ["a", "d"]]
      - name: 固定不存在的键
        setup: |
          var t = full(); t.pin("d", true); t.put("d", 3);
        call: List.of(t.put("e", 9), t.keys())
        expect: [true, ["e"]]
    reference:
      - old: "if (get(key) < 0) return;"
        new: "if (!sizes.containsKey(key)) return;"
      - old: |2-
                  long needed = (long) size - sizes.getOrDefault(key, 0);
                  for (int each : sizes.values()) needed += each;
        new: |2-
                  long needed = size;
                  for (var entry : sizes.entrySet()) {
                      if (!entry.getKey().equals(key)) needed += entry.getValue();
                  }
      - old: "if (pinned.contains(entry.getKey())) continue;"
        new: "if (pinned.contains(entry.getKey()) || entry.getKey().equals(key)) continue;"
    also_right:
      - - old: "if (get(key) < 0) return;"
          new: "if (!keys().contains(key)) return;"
        - old: |2-
                    long needed = (long) size - sizes.getOrDefault(key, 0);
                    for (int each : sizes.values()) needed += each;
          new: |2-
                    long needed = size + sizes.entrySet().stream()
                        .filter(e -> !e.getKey().equals(key)).mapToLong(e -> e.getValue()).sum();
        - old: "if (pinned.contains(entry.getKey())) continue;"
          new: "if (pinned.contains(entry.getKey()) || entry.getKey().equals(key)) continue;"
    wrong:
      - - old: |2-
                    long needed = (long) size - sizes.getOrDefault(key, 0);
                    for (int each : sizes.values()) needed += each;
          new: |2-
                    long needed = size;
                    for (var entry : sizes.entrySet()) {
                        if (!entry.getKey().equals(key)) needed += entry.getValue();
                    }
        - old: "if (pinned.contains(entry.getKey())) continue;"
          new: "if (pinned.contains(entry.getKey()) || entry.getKey().equals(key)) continue;"
      - - old: "if (get(key) < 0) return;"
          new: "if (!sizes.containsKey(key)) return;"
        - old: "if (pinned.contains(entry.getKey())) continue;"
          new: "if (pinned.contains(entry.getKey()) || entry.getKey().equals(key)) continue;"
