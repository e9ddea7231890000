family: refactor-meal-card-from-events
dimension: program
questions:
  - id: refactor-meal-card-from-events
    title: 食堂饭卡改为由事件重建状态
    kind: code
    form: long
    difficulty: hard
    locale: zh
    language: java
    prompt: |
      饭卡系统现在直接修改内存里的余额，重启后无法恢复。请改成事件溯源：每个成功的写操作记下事件，全部状态都能由事件重建。

      给 `Canteen` 增加两个公开方法：

      - `List<String> events()`：至今全部事件的快照，之后的操作不影响已经取走的列表。每个成功的 `open`、`topUp`、`grant`、`pay`、`refund` 恰好追加一条，格式由你定；抛出异常的操作，以及按流水号判定为重复的 `pay`，既不追加事件，也不改变任何状态。
      - `static Canteen replay(List<String> events, Policy policy)`：只凭这些字符串（可以是任意前缀，可能来自另一个进程）重建食堂。重建后的 `events()` 与传入的相等，并且可以继续营业，不改动传入的列表。

      事件记录的是已经发生的事实：传给 `replay` 的 `policy` 可能与当初不同，它只管以后的消费，历史上的金额和结果不能变。卡号和流水号可以含任意字符。现有公开方法的行为保持不变。
    files: {$folder: before}
    entry: Canteen.java
    prelude: |
      static final Policy THEN = new Policy(20, 500, 3000);
      static final Policy NOW = new Policy(50, 0, 1500);

      static Canteen lunch() {
          Canteen c = new Canteen(THEN);
          c.open("A"); c.topUp("A", 2000); c.grant("A", 700);
          c.pay("s1", "A", 1, 1000); c.pay("s2", "A", 1, 1000);
          return c;
      }

      static String tried(Runnable action) {
          try { action.run(); return "ok"; } catch (RuntimeException e) { return e.getClass().getSimpleName(); }
      }
    tests:
      - name: 原有的扣款规则
        setup: |
          Canteen c = lunch();
        call: |-
          List.of(c.balance("A"), c.takings(1), c.events().size())
        expect: [[0, 900], 1800, 5]
      - name: 换了规则历史不变
        setup: |
          Canteen c = Canteen.replay(lunch().events(), NOW);
        call: |-
          List.of(c.balance("A"), c.takings(1), c.pay("s1", "A", 1, 1000), c.events().size())
        expect: [[0, 900], 1800, 800, 5]
      - name: 新规则管以后的消费
        setup: |
          Canteen c = Canteen.replay(lunch().events(), NOW);
        call: |-
          List.of(tried(() -> c.pay("s3", "A", 1, 100)), c.pay("s4", "A", 2, 1000), c.balance("A"))
        expect: [IllegalStateException, 500, [0, 400]]
      - name: 失败的操作不留事件
        setup: |
          Canteen c = lunch(); c.refund("s2");
        call: |-
          List.of(tried(() -> c.pay("s3", "A", 2, 3000)), tried(() -> c.refund("s2")), tried(() -> c.topUp("B", 1)), c.events().size(), c.pay("s3", "A", 2, 100))
        expect: [IllegalStateException, IllegalStateException, IllegalArgumentException, 6, 80]
      - name: 重建后仍知道补贴的期数
        setup: |
          Canteen old = lunch(); old.grant("A", 100);
          Canteen c = Canteen.replay(old.events(), NOW);
        call: |-
          List.of(c.refund("s1"), c.balance("A"))
        expect: [300, [100, 1200]]
      - name: 退款恢复限额但不恢复优惠
        setup: |
          Canteen old = lunch(); old.refund("s1"); old.refund("s2");
          Canteen c = Canteen.replay(old.events(), NOW);
        call: |-
          List.of(c.pay("s3", "A", 1, 1400), tried(() -> c.refund("s1")), c.takings(1))
        expect: [1400, IllegalStateException, 1400]
      - name: 前缀和快照
        setup: |
          List<String> part = new ArrayList<>(lunch().events().subList(0, 4));
          Canteen c = Canteen.replay(part, NOW);
          List<String> taken = c.events(); c.topUp("A", 1);
        call: |-
          List.of(taken.equals(part), part.size(), c.balance("A"))
        expect: [true, 4, [200, 1701]]
      - name: 卡号和流水号含分隔符
        setup: |
          String id = "a|b,c:d; \t\n\\%+\"=";
          Canteen old = new Canteen(THEN); old.open(id); old.topUp(id, 900); old.pay(id, id, 1, 500);
          Canteen c = Canteen.replay(old.events(), NOW);
        call: |-
          List.of(c.refund(id), c.balance(id))
        expect: [400, [0, 900]]
    reference: {$folder: after}
    also_right:
      - Canteen.java: {$file: after/Canteen.java}
        Event.java: {$file: other-1/Event.java}
    wrong:
      - Canteen.java: {$file: after/Canteen.java}
        Event.java: {$file: wrong-1/Event.java}
      - Canteen.java: {$file: wrong-2/Canteen.java}
        Event.java: {$file: after/Event.java}
