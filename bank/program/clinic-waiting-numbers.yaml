family: clinic-waiting-numbers
dimension: program
questions:
  - id: clinic-waiting-numbers
    title: 门诊候诊队列的退号与过号
    kind: code
    difficulty: easy
    locale: zh
    language: java
    prompt: |
      `Clinic` 管理门诊的候诊队列，号码是任意非负整数。

      - `join(n)`：排到队尾并返回 `true`；已在队里则不变，返回 `false`。
      - `leave(n)`：退掉号码 `n` 并返回 `true`；不在队里返回 `false`。
      - `ahead(n)`：`n` 前面还有几个人；不在队里返回 -1。
      - `miss()`：队首过号，往后挪两位，后面不足两人就排到队尾；空队列不变。
      - `waiting()`：按先后返回当前队列。

      分诊台的护士说：“退号好像偶尔会报错，不过我也拿不准是不是自己点错了。”
    files:
      Clinic.java: |
        import java.util.ArrayList;
        import java.util.List;

        public class Clinic {
            private final List<Integer> queue = new ArrayList<>();

            public boolean join(int number) {
                if (ahead(number) >= 0) return false;
                queue.add(number);
                return true;
            }

            public boolean leave(int number) {
                if (ahead(number) < 0) return false;
                queue.remove(number);
                return true;
            }

            public int ahead(Integer number) {
                for (int i = 0; i < queue.size(); i++) {
                    if (queue.get(i) == number) return i;
                }
                return -1;
            }

            public void miss() {
                if (queue.isEmpty()) return;
                Integer first = queue.remove(0);
                queue.add(Math.min(2, queue.size()), first);
            }

            public List<Integer> waiting() {
                return List.copyOf(queue);
            }
        }
    prelude: |
      static Clinic of(int... numbers) {
          Clinic c = new Clinic();
          for (int n : numbers) c.join(n);
          return c;
      }
    tests:
      - name: 重复取号
        setup: |
          var c = of(5, 900);
        call: List.of(c.join(5), c.join(900), c.join(7), c.waiting())
        expect: [false, false, true, [5, 900, 7]]
      - name: 退小号
        setup: |
          var c = of(2, 0, 1);
        call: List.of(c.leave(0), c.waiting())
        expect: [true, [2, 1]]
      - name: 退大号
        setup: |
          var c = of(300, 301);
        call: List.of(c.leave(301), c.leave(1), c.waiting())
        expect: [true, false, [300]]
      - name: 前面的人数
        setup: |
          var c = of(7, 128, 4000);
        call: List.of(c.ahead(7), c.ahead(4000), c.ahead(8))
        expect: [0, 2, -1]
      - name: 过号
        setup: |
          var c = of(1, 2, 3, 4); c.miss();
        call: c.waiting()
        expect: [2, 3, 1, 4]
      - name: 人少时过号
        setup: |
          var c = of(1, 2); c.miss(); var d = of(); d.miss();
        call: List.of(c.waiting(), d.waiting())
        expect: [[2, 1], []]
    reference:
      - old: "queue.remove(number);"
        new: "queue.remove(Integer.valueOf(number));"
      - old: "if (queue.get(i) == number) return i;"
        new: "if (queue.get(i).equals(number)) return i;"
    also_right:
      - - old: "queue.remove(number);"
          new: "queue.remove(ahead(number));"
        - old: "if (queue.get(i) == number) return i;"
          new: "if (queue.get(i).intValue() == number) return i;"
    wrong:
      - - old: "if (queue.get(i) == number) return i;"
          new: "if (queue.get(i).equals(number)) return i;"
      - - old: "queue.remove(number);"
          new: "queue.remove(Integer.valueOf(number));"
