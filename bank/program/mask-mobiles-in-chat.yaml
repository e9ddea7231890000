family: mask-mobiles-in-chat
dimension: program
questions:
  - id: mask-mobiles-in-chat
    title: 客服聊天记录里的手机号脱敏
    kind: code
    difficulty: easy
    locale: zh
    language: python
    prompt: |
      `mask(text)` 把聊天记录里手机号的中间四位换成 `****`，其余字符原样保留。`mask_record(record)` 对嵌套的字典和列表里所有字符串值做同样处理（键不动），返回新对象，不修改入参。

      - 手机号是 11 位半角数字，以 1 开头，第二位是 3 到 9。
      - 可以连写，也可以按 3-4-4 分段；分段时两处分隔符必须相同，都是一个空格或都是一个 `-`。分隔符要保留。
      - 前面或后面紧挨着半角数字的不算手机号（多半是订单号）；紧挨着汉字、字母或标点的都算。
    files:
      masking.py: |
        import re

        MOBILE = re.compile(
            r"\b(1[3-9][0-9])"
            r"([ -]?)[0-9]{4}"
            r"([ -]?)([0-9]{4})\b"
        )


        def _hide(match):
            head, first_gap, second_gap, tail = match.groups()
            return f"{head}{first_gap}****{second_gap}{tail}"


        def mask(text):
            return MOBILE.sub(_hide, text)


        def mask_record(record):
            if isinstance(record, str):
                return mask(record)
            if isinstance(record, list):
                return [mask_record(item) for item in record]
            if isinstance(record, dict):
                return {key: mask_record(value) for key, value in record.items()}
            return record
    tests:
      - name: 单独的号码
        call: mask("13800001111")
        expect: 138****1111
      - name: 紧挨汉字
        call: mask("请打13800001111找我")
        expect: 请打138****1111找我
      - name: 紧挨字母的两个号码
        call: mask("tel13800001111或15900002222x")
        expect: tel138****1111或159****2222x
      - name: 分段
        call: mask("138-0000-1111, 159 0000 2222")
        expect: 138-****-1111, 159 **** 2222
      - name: 分隔符不一致
        call: mask("138-0000 1111, 1380000-1111")
        expect: 138-0000 1111, 1380000-1111
      - name: 不是手机号
        call: mask("913800001111, 138000011119, 12800001111")
        expect: 913800001111, 138000011119, 12800001111
      - name: 嵌套记录
        setup: |
          r = {"a": ["13800001111", 7]}
        call: '[mask_record(r), r]'
        expect: [{a: [138****1111, 7]}, {a: ["13800001111", 7]}]
    reference:
      - old: |2
              r"\b(1[3-9][0-9])"
              r"([ -]?)[0-9]{4}"
              r"([ -]?)([0-9]{4})\b"
        new: |2
              r"(?<![0-9])(1[3-9][0-9])"
              r"([ -]?)[0-9]{4}"
              r"(\2)([0-9]{4})(?![0-9])"
    also_right:
      - - old: |2
                r"\b(1[3-9][0-9])"
                r"([ -]?)[0-9]{4}"
                r"([ -]?)([0-9]{4})\b"
          new: |2
                r"(?:^|(?<=[^0-9]))(1[3-9][0-9])"
                r"([ -]?)[0-9]{4}"
                r"(\2)([0-9]{4})(?=[^0-9]|$)"
    wrong:
      - - old: r"([ -]?)([0-9]{4})\b"
          new: r"(\2)([0-9]{4})(?![0-9])"
      - - old: |2
                r"\b(1[3-9][0-9])"
                r"([ -]?)[0-9]{4}"
                r"([ -]?)([0-9]{4})\b"
          new: |2
                r"(?<![0-9])(1[3-9][0-9])"
                r"([ -]?)[0-9]{4}"
                r"([ -]?)([0-9]{4})(?![0-9])"
      - - old: |2
                r"\b(1[3-9][0-9])"
                r"([ -]?)[0-9]{4}"
                r"([ -]?)([0-9]{4})\b"
          new: |2
                r"(?<![0-9])(1[3-9][0-9])"
                r"([ -]?)[0-9]{4}"
                r"(\2)([0-9]{4})\b"
