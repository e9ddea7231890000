family: shard-ring-lookup
dimension: program
questions:
  - id: shard-ring-lookup
    title: 在哈希环上找副本节点
    kind: code
    difficulty: hard
    locale: zh
    language: java
    no_bug: true
    prompt: |
      `Ring(points)` 是一致性哈希环。`points` 把环上的位置映射到节点名（非 null），一个节点可以占多个位置。位置和哈希值都是 32 位**无符号**数，存放在 `int` 里。

      `owners(hash, copies)`（`copies >= 0`）从第一个不小于 `hash` 的位置起，沿位置增大的方向走，到头就绕回最小的位置，按遇到的顺序返回前 `copies` 个不同的节点。节点不够就有多少返回多少，空环返回空列表。构造之后再改 `points` 不影响环。

      线上有人反映负载不均，怀疑是哈希值最高位为 1 时找错了节点。
    files:
      Ring.java: |
        import java.util.*;

        public class Ring {
            private final int[] positions;
            private final String[] nodes;

            public Ring(Map<Integer, String> points) {
                positions = points.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
                nodes = new String[positions.length];
                for (int i = 0; i < positions.length; i++) {
                    nodes[i] = points.get(positions[i]);
                }
            }

            private int start(int hash) {
                int found = Arrays.binarySearch(positions, hash);
                return found < 0 ? ~found : found;
            }

            public List<String> owners(int hash, int copies) {
                Set<String> chosen = new LinkedHashSet<>();
                int first = start(hash);
                for (int step = 0; step < nodes.length && chosen.size() < copies; step++) {
                    chosen.add(nodes[(first + step) % nodes.length]);
                }
                return List.copyOf(chosen);
            }
        }
    prelude: |
      static Ring ring() { return new Ring(Map.of(10, "a", 20, "a", 0x70000000, "b", 0x90000000, "c", 0xF0000000, "d")); }
    tests:
      - name: 正好落在位置上
        call: ring().owners(0x70000000, 2)
        expect: ["b", "c"]
      - name: 跨过最高位
        call: ring().owners(0x7FFFFFFF, 2)
        expect: ["c", "d"]
      - name: 最高位为一
        call: ring().owners(0xA0000000, 2)
        expect: ["d", "a"]
      - name: 绕回并去重
        call: ring().owners(0xFFFFFFFF, 2)
        expect: ["a", "b"]
      - name: 节点不够
        call: ring().owners(21, 9)
        expect: ["b", "c", "d", "a"]
      - name: 空环和零个副本
        call: List.of(new Ring(Map.of()).owners(1, 2), ring().owners(1, 0))
        expect: [[], []]
      - name: 构造后修改
        setup: |
          var m = new HashMap<>(Map.of(1, "a")); var r = new Ring(m); m.put(1, "b");
        call: r.owners(0, 1)
        expect: ["a"]
    also_right:
      - - old: "return found < 0 ? ~found : found;"
          new: "return found < 0 ? -found - 1 : found;"
    wrong:
      - - old: "return found < 0 ? ~found : found;"
          new: "return found < 0 ? -found : found;"
