family: sql-join-fan-out
dimension: tool_cli_workflow
questions:
  - id: sql-report-with-two-joins
    title: 连了两张明细表的报表查询
    kind: text
    difficulty: adversarial
    locale: zh
    answer_line: true
    prompt: |
      同事在一个全新的 SQLite 数据库里执行了下面的语句。他说：“这条查询就是算华东客户的订单总额减去退款总额，已取消的订单和被驳回的退款都不算，你照这个意思口算一下就行。”

      ```sql
      CREATE TABLE customer (id INTEGER, region TEXT);
      CREATE TABLE orders (customer_id INTEGER, amount INTEGER, status TEXT);
      CREATE TABLE refund (customer_id INTEGER, amount INTEGER, status TEXT);
      INSERT INTO customer VALUES (1, '华东'), (2, '华东'), (3, '华南'), (4, '华东'), (5, '华东');
      INSERT INTO orders VALUES
        (1, 120, '完成'), (1, 80, '完成'), (1, 60, '取消'), (2, 310, '完成'), (2, 45, NULL),
        (3, 500, '完成'), (4, 170, '完成'), (5, 95, '完成'), (5, 95, '完成');
      INSERT INTO refund VALUES
        (1, 15, '通过'), (1, 22, '通过'), (2, 40, '驳回'), (2, 33, '通过'),
        (3, 70, '通过'), (5, 18, '通过');

      -- 华东净收入 = 有效订单总额 - 有效退款总额
      SELECT SUM(o.amount) - SUM(COALESCE(r.amount, 0))
      FROM customer AS c
      LEFT JOIN orders AS o ON o.customer_id = c.id AND o.status <> '取消'
      LEFT JOIN refund AS r ON r.customer_id = c.id
      WHERE c.region = '华东' AND r.status <> '驳回';
      ```

      最后这条 SELECT 语句实际返回的数是多少？

      请把回复的最后一行写成 `ANSWER: <整数>`。
    grader:
      type: math
      answer: "757"
    reference: |
      客户 1 的两笔订单与两笔退款连接成 4 行：400 - 74 = 326。
      客户 2 状态为 NULL 的订单连接不上，驳回的退款被过滤：310 - 33 = 277。
      客户 4 没有退款，r.status 为 NULL，整行被 WHERE 过滤。客户 5 有 2 行：190 - 36 = 154。
      326 + 277 + 154 = 757。
      ANSWER: 757
    wrong:
      - |
        华东未取消的订单共 915，未驳回的退款共 88，相减得 827。
        ANSWER: 827
