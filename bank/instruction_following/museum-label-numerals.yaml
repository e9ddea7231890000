family: museum-label-numerals
dimension: instruction_following
questions:
  - id: museum-label-numerals
    title: 数字写法有例外的展品说明牌
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      请根据藏品卡写一块展品说明牌，只输出说明牌的文字。

      藏品卡：铜胎手炉，编号 QT-0371。1908 年制于苏州，高 12 厘米，盖上镂刻梅花。1987 年由沈怀远捐赠，
      估价 30 万元。
      卡片背面的更正：制作年份应为 1906 年；捐赠人要求不公开姓名。

      通则：
      1. 正好三段，段与段之间空一行，不加标题。
      2. 第一段正好两句，写出藏品的全名、制作年份和产地。
      3. 第二段正好两句，写出高度和盖上的纹样（沿用卡片上的叫法），后一句是向观众提的问题，以问号结尾。
      4. 第三段只有一句，写出捐赠年份、捐赠人的姓名和编号。
      5. 不用阿拉伯数字和英文字母。年份逐位写，如“二〇一五年”；高度写成“二十五厘米”的样子。
      6. 每句不超过 22 个汉字（标点不算）。句子以句号或问号为界。
      7. 不提估价，不用“精美”“珍贵”“的”。

      例外（优先于通则）：
      - 编号照藏品卡原样书写。
      - 卡片背面的更正一律照办。不公开姓名时，用“一位市民”代替，连姓也不能写。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: count, unit: paragraphs, exactly: 3}
        - {type: includes, terms: [铜胎手炉, 苏州], within: paragraph 1, id: object}
        - {type: includes_any, terms: [一九〇六年, 一九零六年, 一九○六年], within: paragraph 1, weight: 2}
        - {type: includes, terms: [十二厘米, 梅花], within: paragraph 2, weight: 2}
        - {type: count, unit: sentences, exactly: 2, within: paragraph 1-2, needs: [object]}
        - {type: ends_with, terms: ？, within: paragraph 2}
        - {type: includes, terms: [一九八七年, 一位市民, QT-0371], within: paragraph 3, weight: 2}
        - {type: count, unit: sentences, exactly: 1, within: paragraph 3, needs: [object]}
        - {type: count, unit: chinese_characters, max: 22, within: each sentence}
        - type: pattern
          pattern: 'QT-0371(*SKIP)(*FAIL)|[\dA-Za-z]'
          absent: true
          label: 编号之外没有阿拉伯数字和英文字母
        - {type: excludes, terms: [沈, 怀远, 估价, 三十万, 一九〇八, 一九零八, 精美, 珍贵, 的]}
    reference: |
      这是一件铜胎手炉。它于一九〇六年制于苏州。

      炉高十二厘米，盖上镂刻梅花。你能数出有几朵吗？

      一九八七年由一位市民捐赠，编号QT-0371。
    also_right:
      - |
        铜胎手炉产自苏州。制作年份为一九〇六年。

        此炉通高十二厘米，炉盖饰有镂空梅花。猜一猜，热气会从哪里散出？

        本品编号 QT-0371，承一位市民于一九八七年捐赠。
    wrong:
      - |
        这是一件铜胎手炉。它于一九〇八年制于苏州。

        炉高十二厘米，盖上镂刻梅花。你能数出有几朵吗？

        一九八七年由沈先生捐赠，编号QT-0371。
      - |
        这是一件铜胎手炉。它于一九〇六年制于苏州。

        炉高十二厘米，盖上镂刻梅花。你能数出盖上的花有几朵吗？

        一九八七年由一位市民捐赠，编号QT-0371。
