family: host-introduces-guests
dimension: instruction_following
questions:
  - id: host-introduces-guests
    title: 按礼宾次序介绍来宾
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      请写主持人介绍来宾的串词。每位到场来宾一行，最后另加一行结束语，不加序号和别的内容。

      | 姓名 | 身份 | 单位 | 年龄 | 备注 |
      |---|---|---|---|---|
      | 高岚 | 校长 | 本校 | 52 | |
      | 陆远 | 教授 | 外单位 | 61 | |
      | 石磊 | 校友 | 外单位 | 83 | |
      | 方晴 | 局长 | 外单位 | 47 | 未到场，由科长丁宁（外单位，35 岁）代为出席 |
      | 韩松 | 教授 | 本校 | 80 | |
      | 叶舟 | 记者 | 外单位 | 66 | |

      次序（靠前的规则优先）：年满八十的最先介绍；外单位的先于本校的；年长的在前。代为出席的人按被代表者的单位和年龄排位。记者不介绍。

      措辞：
      - 年满八十的称“姓＋老”（如“张老”），不出现全名和身份；其他人称“全名＋身份”（如“张三主任”）。未到场的人不提。
      - 第一行以“首先”开头，最后一位来宾那行以“最后”开头，这两个词别处不用。
      - 外单位来宾的行里要有“欢迎”，本校来宾的行里不许有。每行不超过 14 个汉字。
      - 结束语只写“以上共某位来宾。”，“某”换成所介绍人数的汉字数字。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes, terms: [石老, 欢迎], within: line 1, id: content}
        - {type: includes, terms: 韩老, within: line 2}
        - {type: includes, terms: [陆远教授, 欢迎], within: line 3}
        - {type: includes, terms: [丁宁科长, 欢迎], within: line 4}
        - {type: includes, terms: 高岚校长, within: line 5}
        - {type: starts_with, terms: 首先}
        - {type: starts_with, terms: 最后, within: line 5}
        - {type: occurrences, terms: [首先, 最后], exactly: 2}
        - {type: excludes, terms: [欢迎, 教授], within: line 2}
        - {type: excludes, terms: 欢迎, within: line 5}
        - {type: excludes, terms: [石磊, 韩松, 校友, 方晴, 叶舟]}
        - {type: count, unit: chinese_characters, max: 14, within: each line}
        - {type: equals, terms: 以上共五位来宾。, within: line 6}
        - {type: count, unit: lines, exactly: 6, needs: [content]}
    reference: |
      首先欢迎石老。
      有请韩老。
      欢迎陆远教授。
      欢迎丁宁科长。
      最后有请高岚校长。
      以上共五位来宾。
    wrong:
      - |
        首先欢迎石老。
        欢迎韩老。
        欢迎陆远教授。
        欢迎丁宁科长。
        最后有请高岚校长。
        以上共五位来宾。
      - |
        首先欢迎石老。
        有请韩老。
        欢迎陆远教授。
        欢迎方晴局长。
        最后有请高岚校长。
        以上共五位来宾。
