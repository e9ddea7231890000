family: refactor-expense-flow-from-a-table
dimension: program
questions:
  - id: refactor-expense-flow-from-a-table
    title: 报销审批链改为按配置表驱动
    kind: code
    form: long
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      报销的审批链现在写死在 `flow.py` 的分支里，每家分公司都要改代码。请改成由配置表驱动。

      `Office(directory, stages=None)` 接受一个关卡列表，省略时使用新增的 `flow.DEFAULT_STAGES`，其行为必须与现在完全一致。每个关卡是一个字典：

      | 键 | 含义 |
      |---|---|
      | `name` | 关卡名，也就是 `status` 的返回值 |
      | `role` | 用 `Directory.holders` 查审批人 |
      | `when` | 可选。接收 `Claim`，返回是否需要这一关；默认需要 |
      | `mode` | 可选。`"any"`（默认）一人同意即可，`"all"` 要全部同意 |

      - 关卡按列表顺序进行。现在对各关通用的规则（回避、免签、无人可批、退回、修改金额）对任何配置都照样适用；哪一关需不需要，在轮到它时才判断。空列表表示提交即通过。
      - 关卡重名、与 `草稿` 或 `已通过` 同名、`mode` 不合法时，构造 `Office` 就抛出 `ValueError`。构造之后再改传入的列表或字典，不影响这个 `Office`。
    files: {$folder: before}
    entry: office.py
    prelude: |
      def company(*extra):
          d = Directory("董")
          d.hire("王", "销售")
          for person, role in [("李", "主管"), ("赵", "总监"), ("钱", "财务"), ("孙", "财务"), ("周", "出纳"), *extra]:
              d.appoint(person, role)
          return d

      def submitted(office, category, amount):
          n = office.create("王", category, amount)
          office.submit(n)
          return n

      def finish(office, n):
          steps = []
          while office.waiting_for(n) and len(steps) < 12:
              person = office.waiting_for(n)[0]
              steps.append(office.status(n) + person)
              office.approve(n, person)
          return " ".join([*steps, office.status(n)])

      def route(category, amount, *args, extra=()):
          office = Office(company(*extra), *args)
          return finish(office, submitted(office, category, amount))

      def refused(stages):
          try:
              Office(company(), stages)
          except ValueError:
              return True
          return False
    tests:
      - name: 默认的审批链
        call: |-
          [route("交通", 200), route("招待", 100), route("办公", 5000)]
        expect: [出纳复核周 已通过, 主管审批李 总监审批赵 出纳复核周 已通过, 主管审批李 财务会签孙 财务会签钱 出纳复核周 已通过]
      - name: 预付款只有经过会签才免出纳
        setup: |
          from flow import DEFAULT_STAGES as table
        call: |-
          [route("预付", 2999, table), route("预付", 3000, table)]
        expect: [主管审批李 出纳复核周 已通过, 主管审批李 财务会签孙 财务会签钱 已通过]
      - name: 会签期间调低预付款
        setup: |
          o = Office(company())
          n = submitted(o, "预付", 4000)
          o.approve(n, "李")
          o.amend(n, 1000)
        call: |-
          finish(o, n)
        expect: 财务会签孙 财务会签钱 已通过
      - name: 退回之后重新判断
        setup: |
          o = Office(company())
          n = submitted(o, "预付", 4000)
          o.approve(n, "李"); o.send_back(n, "钱"); o.amend(n, 1000); o.submit(n)
        call: |-
          finish(o, n)
        expect: 主管审批李 出纳复核周 已通过
      - name: 自定义关卡的免签和回避
        setup: |
          stages = [{"name": "甲", "role": "主管"}, {"name": "乙", "role": "财务", "mode": "all"}, {"name": "丙", "role": "总监"}, {"name": "丁", "role": "法务"}]
        call: |-
          route("办公", 1, stages, extra=[("李", "财务"), ("李", "总监"), ("王", "法务")])
        expect: 甲李 乙孙 乙钱 丁董 已通过
      - name: 轮到时才判断条件
        setup: |
          o = Office(company(), [{"name": "财务会签", "role": "财务"}, {"name": "乙", "role": "总监", "when": lambda c: c.amount > 50}])
          n = submitted(o, "办公", 60)
          o.amend(n, 50)
        call: |-
          finish(o, n)
        expect: 财务会签孙 已通过
      - name: 空表和不合法的表
        setup: |
          a = {"name": "甲", "role": "主管"}
        call: |-
          [route("办公", 9000, []), refused([a, a]), refused([{**a, "name": "草稿"}]), refused([{**a, "mode": "most"}]), refused([a])]
        expect: [已通过, true, true, true, false]
      - name: 配置在构造时复制
        setup: |
          stages = [{"name": "甲", "role": "主管"}]
          o = Office(company(), stages)
          stages[0]["role"] = "总监"
          stages.append({"name": "乙", "role": "出纳"})
        call: |-
          finish(o, submitted(o, "办公", 1))
        expect: 甲李 已通过
    reference: {$folder: after}
    also_right:
      - office.py: {$file: after/office.py}
        flow.py: {$file: other-1/flow.py}
        claim.py: {$file: after/claim.py}
    wrong:
      - office.py: {$file: after/office.py}
        flow.py: {$file: wrong-1/flow.py}
        claim.py: {$file: after/claim.py}
      - office.py: {$file: wrong-2/office.py}
        flow.py: {$file: after/flow.py}
        claim.py: {$file: after/claim.py}
