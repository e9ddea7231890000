family: half-hour-slots-in-a-long
dimension: program
questions:
  - id: half-hour-slots-in-a-long
    title: 用一个 long 记录会议室的半小时时段
    kind: code
    difficulty: medium
    locale: zh
    language: java
    prompt: |
      一天有 48 个半小时时段，编号 0 到 47。区间 `[from, to)` 满足 `0 <= from < to <= 48`。

      - `book(from, to)`：区间内全部空闲才预订并返回 `true`，否则不变并返回 `false`。
      - `release(from, to)`：把区间内的时段都置为空闲，其中本来就空闲的保持空闲。
      - `firstFree(length)`：最早的连续 `length` 个空闲时段的起点（`1 <= length <= 48`），没有则返回 -1。
      - `busy()`：已预订的时段数。

      评审意见：“`firstFree` 的循环条件多了个等号，会查到第 47 号时段之后去。”
    files:
      Room.java: |
        public class Room {
            private static final int SLOTS = 48;
            private long taken;

            private static long mask(int from, int to) {
                return ((1 << (to - from)) - 1L) << from;
            }

            public boolean book(int from, int to) {
                long wanted = mask(from, to);
                if ((taken & wanted) != 0) return false;
                taken |= wanted;
                return true;
            }

            public void release(int from, int to) {
                taken ^= mask(from, to);
            }

            public int firstFree(int length) {
                for (int from = 0; from + length <= SLOTS; from++) {
                    if ((taken & mask(from, from + length)) == 0) return from;
                }
                return -1;
            }

            public int busy() {
                return Long.bitCount(taken);
            }
        }
    tests:
      - name: 相邻与冲突
        setup: |
          var r = new Room();
        call: List.of(r.book(2, 4), r.book(4, 6), r.book(5, 8), r.busy())
        expect: [true, true, false, 4]
      - name: 晚上的时段
        setup: |
          var r = new Room(); r.book(0, 16);
        call: List.of(r.book(32, 48), r.firstFree(16), r.firstFree(17))
        expect: [true, 16, -1]
      - name: 包场一整天
        setup: |
          var r = new Room(); r.book(0, 48);
        call: r.busy()
        expect: 48
      - name: 释放范围里有空闲
        setup: |
          var r = new Room(); r.book(2, 6); r.release(4, 9);
        call: List.of(r.busy(), r.firstFree(3))
        expect: [2, 4]
      - name: 很长的空档
        setup: |
          var r = new Room(); r.book(10, 11);
        call: List.of(r.firstFree(37), r.firstFree(38))
        expect: [11, -1]
      - name: 释放一整天
        setup: |
          var r = new Room(); r.book(40, 44); r.release(0, 48);
        call: List.of(r.busy(), r.firstFree(48))
        expect: [0, 0]
    reference:
      - old: "return ((1 << (to - from)) - 1L) << from;"
        new: "return ((1L << (to - from)) - 1L) << from;"
      - old: "taken ^= mask(from, to);"
        new: "taken &= ~mask(from, to);"
    also_right:
      - - old: "return ((1 << (to - from)) - 1L) << from;"
          new: "return (1L << to) - (1L << from);"
        - old: "taken ^= mask(from, to);"
          new: "taken &= ~mask(from, to);"
    wrong:
      - - old: "taken ^= mask(from, to);"
          new: "taken &= ~mask(from, to);"
      - - old: "return ((1 << (to - from)) - 1L) << from;"
          new: "return ((1L << (to - from)) - 1L) << from;"
