family: cheque-amount-in-capitals
dimension: program
questions:
  - id: cheque-amount-in-capitals
    title: 报销单上的大写金额
    kind: code
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      `capitals(cents)` 把以“分”为单位的整数金额（0 ≤ cents < 10¹⁴）写成大写。本公司财务的写法如下：

      - 整数部分每四位一节，节名为“亿”“万”；四位全是 0 的节不写节名。10 写作“壹拾”。
      - 整数部分里，两个非零数字之间只要隔着 0（不论几个，也不论是否跨节），就在后一个非零数字前写一个“零”。例如 105000 元是“壹拾万零伍仟元整”。其他位置的 0 不写。
      - 不足一元时不写整数部分和“元”，开头也不写“零”；金额为 0 时写“零元整”。
      - 满一元且角位是 0、分位不是 0 时，“元”后写“零”；其他情况“元”后不写“零”。
      - 分位是 0 时以“整”结尾，否则不写“整”。
    files:
      capitals.py: |
        DIGITS = "零壹贰叁肆伍陆柒捌玖"
        PLACES = ["仟", "佰", "拾", ""]
        SECTIONS = ["亿", "万", ""]


        def _section(number):
            text, gap = "", False
            for digit, place in zip(f"{number:04d}", PLACES):
                if digit == "0":
                    gap = bool(text)
                else:
                    text += ("零" if gap else "") + DIGITS[int(digit)] + place
                    gap = False
            return text


        def _whole(yuan):
            numbers = [yuan // 10**8, yuan // 10**4 % 10**4, yuan % 10**4]
            text, gap = "", False
            for number, name in zip(numbers, SECTIONS):
                if number == 0:
                    continue
                if text and (gap or number < 1000):
                    text += "零"
                text += _section(number) + name
                gap = number % 1000 == 0
            return text


        def capitals(cents):
            if cents == 0:
                return "零元整"
            yuan, jiao, fen = cents // 100, cents // 10 % 10, cents % 10
            text = _whole(yuan) + "元" if yuan else ""
            if jiao:
                text += DIGITS[jiao] + "角"
            elif fen:
                text += "零"
            return text + (DIGITS[fen] + "分" if fen else "整")
    tests:
      - name: 零
        call: capitals(0)
        expect: 零元整
      - name: 节内的零
        call: capitals(100105)
        expect: 壹仟零壹元零伍分
      - name: 节末的零
        call: '[capitals(10500000), capitals(1200500000)]'
        expect: [壹拾万零伍仟元整, 壹仟贰佰万零伍仟元整]
      - name: 整节为零
        call: capitals(10000500000)
        expect: 壹亿零伍仟元整
      - name: 两节交界都是零
        call: capitals(1000000700)
        expect: 壹仟万零柒元整
      - name: 亿位节末的零
        call: capitals(203001400000)
        expect: 贰拾亿零叁仟零壹万肆仟元整
      - name: 不足一元
        call: '[capitals(7), capitals(50), capitals(57)]'
        expect: [柒分, 伍角整, 伍角柒分]
      - name: 末尾的零不写
        call: '[capitals(10000000000), capitals(1030)]'
        expect: [壹亿元整, 壹拾元叁角整]
    reference:
      - old: |2
                  if number == 0:
        new: |2
                  if number == 0:
                      gap = True
      - old: gap = number % 1000 == 0
        new: gap = number % 10 == 0
      - old: 'elif fen:'
        new: 'elif fen and yuan:'
    also_right:
      - - old: |2
                    if number == 0:
          new: |2
                    if number == 0:
                        gap = True
        - old: gap = number % 1000 == 0
          new: gap = str(number).endswith("0")
        - old: 'elif fen:'
          new: 'elif fen and text:'
    wrong:
      - - old: gap = number % 1000 == 0
          new: gap = number % 10 == 0
        - old: 'elif fen:'
          new: 'elif fen and yuan:'
      - - old: |2
                    if number == 0:
          new: |2
                    if number == 0:
                        gap = True
        - old: 'elif fen:'
          new: 'elif fen and yuan:'
      - - old: |2
                    if number == 0:
          new: |2
                    if number == 0:
                        gap = True
        - old: gap = number % 1000 == 0
          new: gap = number % 10 == 0
