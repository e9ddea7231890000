family: report-filter-pipeline
dimension: program
questions:
  - id: report-filter-pipeline
    title: 在循环里叠加的报表筛选条件
    kind: code
    difficulty: adversarial
    locale: zh
    language: python
    no_bug: true
    prompt: |
      `select(rows, conditions, limit=None)` 惰性地筛选报表行，返回迭代器。`rows` 是字典的可迭代对象，可能无穷；`conditions` 是 `(列名, 运算, 值)` 的列表。

      - 运算是 `OPERATORS` 里的键，含义是“该列的值 运算 值”；`in` 表示该列的值在给定的列表里。未知的运算在调用 `select` 时就抛出 `KeyError`。
      - 一行要满足全部条件。该列缺失或为 `None` 的行不满足任何条件，`!=` 也不例外。其余参与比较的值保证可以互相比较。
      - 最多产出 `limit` 行（非负整数，`None` 表示不限），产出够了就不再读取 `rows`。

      评审意见：“循环里的 lambda 是延迟绑定，多个条件最后都会变成最后一个；`contains` 的参数顺序看着也是反的。上线前必须改。”
    files:
      filters.py: |
        import operator
        from itertools import islice

        OPERATORS = {
            "==": operator.eq,
            "!=": operator.ne,
            "<": operator.gt,
            ">": operator.lt,
            "in": operator.contains,
        }


        def _narrow(rows, *bound):
            column, test, value = bound
            return filter(
                lambda row: row.get(column) is not None and test(value, row[column]),
                rows,
            )


        def select(rows, conditions, limit=None):
            for column, name, value in conditions:
                test = OPERATORS[name]
                rows = _narrow(rows, column, test, value)
            return islice(rows, limit)
    prelude: |
      table = [{"id": 1, "n": 0, "c": "杭州"}, {"id": 2, "n": 5, "c": "苏州"}, {"id": 3, "n": 9, "c": "杭州"}, {"id": 4, "n": None}]
      def ids(*conditions, limit=None):
          return [row["id"] for row in select(table, list(conditions), limit)]
    tests:
      - name: 多个条件
        call: ids(("c", "==", "杭州"), ("n", ">", 1))
        expect: [3]
      - name: 小于
        call: ids(("n", "<", 5))
        expect: [1]
      - name: 在列表里
        call: ids(("c", "in", ["苏州", "无锡"]))
        expect: [2]
      - name: 空值不满足不等于
        call: ids(("n", "!=", 5))
        expect: [1, 3]
      - name: 条数限制
        call: '[ids(limit=0), ids(limit=2)]'
        expect: [[], [1, 2]]
      - name: 不多读
        setup: |
          source = iter(table)
          list(select(source, [("n", ">", 1)], 1))
        call: next(source)["id"]
        expect: 3
      - name: 未知运算
        call: select(table, [("n", "~", 1)])
        raises: KeyError
    also_right:
      - |
        每个 lambda 捕获的是 `_narrow` 那一次调用的局部变量。比较时条件值在前、列值在后，所以 `<` 对应 `gt`，`contains` 的顺序也正确。

        VERDICT: NO_BUG
    wrong:
      - - old: 'lambda row: row.get(column) is not None and test(value, row[column]),'
          new: 'lambda row: row.get(column) is not None and test(row[column], value),'
      - - old: |2
                "<": operator.gt,
                ">": operator.lt,
          new: |2
                "<": operator.lt,
                ">": operator.gt,
