family: debug-clinic-slots-double-booked
dimension: program
questions:
  - id: debug-clinic-slots-double-booked
    title: 体检中心的设备被重复预约
    kind: code
    form: long
    difficulty: medium
    locale: zh
    language: java
    prompt: |
      这是体检中心的预约程序。前台反映：有时同一台设备在同一时段约给了两个人，有时明明空着却约不上。原因可能不止一处，请全部修好，`Clinic` 的公开方法不要改。

      - 时间是当天的分钟数，时段左闭右开。一个套餐由若干项目首尾相接组成，每个项目占用一台对应种类的设备；按登记顺序选第一台空闲的。
      - 每个项目做完后，设备还要再占用 `cleaning` 分钟用于消毒，消毒不耽误客人做下一项。任何两段占用（含消毒）都不能重叠，首尾相接可以。
      - `book` 要么整个套餐都约上并返回各项目的设备名，要么返回空列表且什么都不改变。
      - `cancel` 释放该客人的全部占用。`move` 改约时客人自己原来的占用不算冲突；改不成则返回空列表，原预约（包括所用的设备）保持不变。
    files: {$folder: before}
    entry: Clinic.java
    prelude: |
      static Clinic clinic() {
          Clinic c = new Clinic();
          c.addDevice("U1", "us", 5);
          c.addDevice("U2", "us", 10);
          c.addDevice("E1", "ecg", 0);
          c.addPlan("us", "us:20");
          c.addPlan("ecg", "ecg:10");
          c.addPlan("full", "us:20,ecg:10");
          return c;
      }
    tests:
      - name: 消毒不耽误客人的下一项
        setup: |
          Clinic c = clinic();
        call: |-
          List.of(c.book("a", "full", 480), c.book("b", "ecg", 500), c.book("c", "ecg", 510))
        expect: [[U1, E1], [], [E1]]
      - name: 自己的消毒撞上后一位
        setup: |
          Clinic c = clinic(); c.book("a", "us", 500);
        call: |-
          c.book("b", "us", 478)
        expect: [U2]
      - name: 首尾相接可以
        setup: |
          Clinic c = clinic(); c.book("a", "us", 500);
        call: |-
          List.of(c.book("b", "us", 475), c.book("c", "us", 525), c.busyMinutes("U1"))
        expect: [[U1], [U1], 75]
      - name: 取消后释放设备
        setup: |
          Clinic c = clinic(); c.book("a", "full", 480); c.cancel("a");
        call: |-
          List.of(c.busyMinutes("U1"), c.book("b", "us", 480))
        expect: [0, [U1]]
      - name: 约不上时不留占用
        setup: |
          Clinic c = clinic(); c.book("a", "ecg", 500);
        call: |-
          List.of(c.book("b", "full", 480), c.busyMinutes("U1"))
        expect: [[], 0]
      - name: 改约不与自己冲突
        setup: |
          Clinic c = clinic(); c.book("a", "full", 480);
        call: |-
          List.of(c.move("a", 485), c.busyMinutes("U1"), c.busyMinutes("U2"))
        expect: [[U1, E1], 25, 0]
      - name: 改约失败后原时段仍被占着
        setup: |
          Clinic c = clinic(); c.book("a", "ecg", 480); c.book("b", "ecg", 600);
        call: |-
          List.of(c.move("a", 605), c.book("c", "ecg", 480), c.busyMinutes("E1"))
        expect: [[], [], 20]
      - name: 改约失败不换设备
        setup: |
          Clinic c = clinic(); c.book("x", "us", 480); c.book("a", "full", 480); c.cancel("x"); c.book("b", "ecg", 620);
        call: |-
          List.of(c.move("a", 600), c.busyMinutes("U1"), c.busyMinutes("U2"))
        expect: [[], 0, 30]
    reference:
      - path: Clinic.java
        old: |2
                  if (names.isEmpty()) {
                      bookings.put(guest, old);
        new: |2
                  if (names.isEmpty()) {
                      old.holds().forEach(Hold::take);
                      bookings.put(guest, old);
      - path: Device.java
        old: |2
              boolean isFree(Span use) {
                  Span before = taken.floor(use);
        new: |2
              boolean isFree(Span use) {
                  use = use.extended(cleaning);
                  Span before = taken.floor(use);
      - path: Device.java
        old: |2
              void vacate(Span use) {
                  taken.remove(use);
              }
        new: |2
              void vacate(Span use) {
                  taken.remove(use.extended(cleaning));
              }
    also_right:
      - - path: Clinic.java
          old: |2
                    if (names.isEmpty()) {
                        bookings.put(guest, old);
          new: |2
                    if (names.isEmpty()) {
                        for (Hold hold : old.holds()) {
                            hold.device().occupy(hold.use());
                        }
                        bookings.put(guest, old);
        - path: Device.java
          old: |2
                boolean isFree(Span use) {
                    Span before = taken.floor(use);
          new: |2
                boolean isFree(Span use) {
                    use = use.extended(cleaning);
                    Span before = taken.floor(use);
        - path: Device.java
          old: |2
                void vacate(Span use) {
                    taken.remove(use);
                }
          new: |2
                void vacate(Span use) {
                    taken.remove(new Span(use.start(), use.end() + cleaning));
                }
    wrong:
      - - path: Device.java
          old: |2
                boolean isFree(Span use) {
                    Span before = taken.floor(use);
          new: |2
                boolean isFree(Span use) {
                    use = use.extended(cleaning);
                    Span before = taken.floor(use);
        - path: Device.java
          old: |2
                void vacate(Span use) {
                    taken.remove(use);
                }
          new: |2
                void vacate(Span use) {
                    taken.remove(use.extended(cleaning));
                }
      - - path: Clinic.java
          old: |2
                    if (names.isEmpty()) {
                        bookings.put(guest, old);
          new: |2
                    if (names.isEmpty()) {
                        old.holds().forEach(Hold::take);
                        bookings.put(guest, old);
        - path: Device.java
          old: |2
                    taken.remove(use);
          new: |2
                    taken.remove(use.extended(cleaning));
      - - path: Clinic.java
          old: |2
                    if (names.isEmpty()) {
                        bookings.put(guest, old);
          new: |2
                    if (names.isEmpty()) {
                        old.holds().forEach(Hold::take);
                        bookings.put(guest, old);
        - path: Device.java
          old: |2
                boolean isFree(Span use) {
                    Span before = taken.floor(use);
          new: |2
                boolean isFree(Span use) {
                    use = use.extended(cleaning);
                    Span before = taken.floor(use);
