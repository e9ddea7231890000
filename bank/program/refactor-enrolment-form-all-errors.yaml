family: refactor-enrolment-form-all-errors
dimension: program
questions:
  - id: refactor-enrolment-form-all-errors
    title: 报名表校验改为一次报出全部错误
    kind: code
    form: long
    difficulty: medium
    locale: zh
    language: python
    prompt: |
      夏令营报名表的校验遇到第一个错误就抛异常，家长要来回改很多次。请在 `forms.py` 里增加 `check(rule, data)`，返回 `(清洗后的值, 错误列表)`；有错误时第一项是 `None`。

      - 每条错误是 `(路径, 代码)`。路径形如 `children[1].age`，最外层是空串，最外层是列表时形如 `[0].name`。缺少的和多余的字段，路径都指到该字段。代码沿用现在的。
      - 错误按现在检查的先后排列。一个标量最多报一条；容器类型不对时不再往里查；列表长度不对时仍要检查各项。
      - `Record` 的每条跨字段规则，只要它用到的那些字段（连同其内部）都没有错，就照样执行，不管别的字段；错误的路径是这个 `Record` 的。
      - `ListOf` 的查重只比较自身没有错误的项，每个与前面重复的项各报一条，路径指到该项。
      - `clean(rule, data)` 的行为不变：仍抛出 `Invalid`，其 `code` 与现在相同。各规则类的构造参数不变，同一个规则对象可以反复使用。
    files: {$folder: before}
    entry: forms.py
    prelude: |
      import camp
      import forms

      def form(**changes):
          return {"phone": "10000000000", "start": "2027-07-01", "end": "2027-07-03", "children": [kid("安")], **changes}

      def kid(name, age=8, **more):
          return {"name": name, "age": age, **more}

      def problems(data):
          return [f"{path} {code}" for path, code in forms.check(camp.ENROLMENT, data)[1]]

      def code_of(data):
          try:
              forms.clean(camp.ENROLMENT, data)
          except forms.Invalid as error:
              return error.code
    tests:
      - name: 正确的表照常清洗
        call: |-
          [forms.check(camp.CHILD, kid(" 安 ", "１２")), camp.quote(form(beds=1))]
        expect: [[{name: 安, age: 12, courses: []}, []], 应缴 660 元]
      - name: 按现在的先后报出全部错误
        setup: |
          data = form(phone="12", children=[kid("安"), {"age": 3, "pet": 1}], note="x")
        call: |-
          problems(data)
        expect: ["note unknown", "phone pattern", "children[1].pet unknown", "children[1].name missing", "children[1].age range"]
      - name: 别的字段有错时跨字段规则照样执行
        call: |-
          problems(form(phone="", end="2027-06-01", beds=2))
        expect: ["phone blank", " date_order", " spare_beds"]
      - name: 字段内部有错时跳过跨字段规则
        call: |-
          problems(form(start=None, children=[kid("安", courses=["攀岩"])], beds=3))
        expect: ["start type", "children[0] too_young"]
      - name: 长度不对仍检查各项和查重
        call: |-
          problems(form(children=[kid("安", 99), kid("安"), kid("安 "), kid("宁", "x"), kid("安")]))
        expect: ["children length", "children[0].age range", "children[3].age type", "children[2] duplicate", "children[4] duplicate"]
      - name: 最外层是列表或类型不对
        setup: |
          rule = forms.ListOf(camp.CHILD)
        call: |-
          [forms.check(rule, [kid("安", courses="攀岩"), 5]), forms.check(rule, {}), forms.check(rule, [])]
        expect: [[null, [["[0].courses", type], ["[1]", type]]], [null, [["", type]]], [[], []]]
      - name: 清洗结果是 None 不算出错
        setup: |
          rule = forms.Record({"a": forms.Optional(forms.Text()), "ab": forms.Text()}, [("need", ("a",), lambda a: a is not None)])
        call: |-
          [forms.check(rule, {})[1], forms.check(forms.ListOf(forms.Optional(forms.Text()), unique=str), [None, None])[1]]
        expect: [[[ab, missing], ["", need]], [["[1]", duplicate]]]
      - name: clean 仍抛出原来的错误
        call: |-
          [code_of(form(phone=1, x=1)), code_of(form(children=[kid("安"), kid("安"), kid("宁", 1)])), code_of(form(beds=2))]
        expect: [unknown, range, spare_beds]
    reference: {$folder: after}
    also_right:
      - forms.py: {$file: after/forms.py}
        containers.py: {$file: other-1/containers.py}
    wrong:
      - forms.py: {$file: after/forms.py}
        containers.py: {$file: wrong-1/containers.py}
      - forms.py: {$file: after/forms.py}
        containers.py: {$file: wrong-2/containers.py}
