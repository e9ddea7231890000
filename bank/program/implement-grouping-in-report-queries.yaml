family: implement-grouping-in-report-queries
dimension: program
questions:
  - id: implement-grouping-in-report-queries
    title: 给报表查询加上分组汇总
    kind: code
    form: long
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      这是报表系统里的小型查询引擎。请加上分组汇总，现有查询的行为不变：

      `SELECT … FROM 表 [WHERE …] [GROUP BY 表达式, …] [HAVING 表达式] [ORDER BY …] [LIMIT n]`

      - 聚合函数有 `COUNT(*)`、`COUNT(x)`、`SUM(x)`、`MAX(x)`，名字不分大小写。x 是任意表达式，前面可以加 `DISTINCT`。除 `COUNT(*)` 外都忽略 NULL；没有值时 `COUNT` 得 0，另两个得 NULL。`GROUP`、`HAVING`、`DISTINCT` 成为保留字；函数名不是，仍可用作列名。
      - 聚合可以出现在 SELECT、HAVING、ORDER BY 的表达式里的任何位置。有 GROUP BY、HAVING 或任何聚合的查询就是分组查询。
      - 各组按首次出现的顺序排列，NULL 与 NULL 同组。没有 GROUP BY 的分组查询把全部行当作一组，即使一行也没有。HAVING 的真假规则与 WHERE 相同。
      - 分组查询的 SELECT、HAVING、ORDER BY 里，聚合之外的列只能出现在与某个 GROUP BY 表达式结构相同的子表达式之中（多余的括号不算区别）。例如按 `a + b` 分组时，`(a + b) * 2` 合法，`a` 和 `b + a` 不合法。
      - 违反上一条、聚合嵌套、聚合出现在 WHERE 或 GROUP BY 里、未知的函数、未知的列、`SUM(*)` 或 `MAX(*)`，都抛出 `QueryError`，表里没有数据时也一样。
    files: {$folder: before}
    entry: engine.py
    prelude: |
      e = Engine()
      e.load("t", ["shop", "a", "count"], [["西", 5, 1], [None, 2, 1], ["东", None, 2], ["西", 5, 3], [None, 7, None], ["西", 1, 1]])
      e.load("empty", ["a", "b"], [])

      def accepted(*queries):
          results = []
          for text in queries:
              try:
                  e.query(text)
                  results.append(True)
              except QueryError:
                  results.append(False)
          return results
    tests:
      - name: 原有查询不变
        call: |-
          e.query("select shop, count * 2 from t where a > 1 order by count desc, shop limit 3")
        expect: [[西, 6], [null, 2], [西, 2]]
      - name: 按首次出现的顺序分组
        call: |-
          e.query("SELECT shop, COUNT(*), count(a), Sum(a), MAX(count) FROM t GROUP BY shop")
        expect: [[西, 3, 3, 11, 3], [null, 2, 2, 9, 1], [东, 1, 0, null, 2]]
      - name: 去重和表达式
        call: |-
          e.query("SELECT SUM(DISTINCT a), COUNT(DISTINCT shop), SUM(a * count) - MAX(a), SUM(a) FROM t")
        expect: [[15, 2, 16, 20]]
      - name: 没有行的时候
        call: |-
          [e.query("SELECT COUNT(*), SUM(a) IS NULL, 7 FROM empty"), e.query("SELECT COUNT(*) FROM empty GROUP BY a")]
        expect: [[[0, true, 7]], []]
      - name: 按没有选出的聚合筛选和排序
        call: |-
          e.query("SELECT shop FROM t GROUP BY shop HAVING SUM(a) > 0 ORDER BY MAX(a) DESC LIMIT 5")
        expect: [[null], [西]]
      - name: 按表达式分组
        call: |-
          e.query("SELECT (a + count) * 2, COUNT(*) FROM t WHERE count < 3 GROUP BY (a + count), shop IS NULL ORDER BY a + count")
        expect: [[null, 1], [4, 1], [6, 1], [12, 1]]
      - name: 只有 HAVING 或排序里的聚合
        call: |-
          [e.query("SELECT 1 FROM t HAVING 1"), e.query("SELECT 2 FROM t ORDER BY COUNT(*)"), e.query("SELECT 3 FROM t HAVING 0")]
        expect: [[[1]], [[2]], []]
      - name: 没有分组的列
        call: |-
          accepted(*(f"SELECT {x} FROM empty GROUP BY a + b" for x in ["a", "b + a", "a + b + 1", "1 + a + b"]), "SELECT COUNT(*) FROM empty ORDER BY a", "SELECT a FROM empty GROUP BY a HAVING b IS NULL")
        expect: [false, false, true, false, false, false]
      - name: 放错位置的聚合和未知的名字
        call: |-
          accepted(*(f"SELECT {x} FROM empty" for x in ["SUM(1 + MAX(a))", "SUM(*)", "AVG(a)", "SUM(c)", "SUM(1)"]), *(f"SELECT 1 FROM empty {x}" for x in ["WHERE SUM(a) > 1", "GROUP BY MAX(a)", "GROUP BY c", "HAVING MAX(c)"]))
        expect: [false, false, false, false, true, false, false, false, false]
    reference: {$folder: after}
    also_right:
      - engine.py: {$file: other-1/engine.py}
        lexer.py: {$file: after/lexer.py}
        nodes.py: {$file: after/nodes.py}
        parser.py: {$file: after/parser.py}
        evaluate.py: {$file: after/evaluate.py}
    wrong:
      - engine.py: {$file: wrong-1/engine.py}
        lexer.py: {$file: after/lexer.py}
        nodes.py: {$file: after/nodes.py}
        parser.py: {$file: after/parser.py}
        evaluate.py: {$file: after/evaluate.py}
      - engine.py: {$file: wrong-2/engine.py}
        lexer.py: {$file: after/lexer.py}
        nodes.py: {$file: after/nodes.py}
        parser.py: {$file: after/parser.py}
        evaluate.py: {$file: after/evaluate.py}
