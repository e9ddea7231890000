family: leave-request-by-length
dimension: instruction_following
questions:
  - id: leave-request-by-length
    title: 按天数决定抬头的请假条
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      请替林小满写一张请假条，只输出假条本身，共四行：称呼、正文、署名、日期。

      情况：今天是 4 月 7 日，星期一。她要参加姐姐的婚礼，本周四起不上班，下周二回来上班。周六、周日本来就休息，不算请假。
      工作交给同组的人：周然本周起出差半个月，许诺在岗。

      公司规定：
      - 请假不超过两天，称呼写“王组长：”；三到四天写“赵经理：”；五天及以上写“孙总监：”。
      - 正文不超过 45 个汉字，须写出“共某天”（“某”用汉字数字）和接手人的姓名，不提其他同事。
      - 事由属于家事的，只写“因私事”，不得出现“姐姐”“婚礼”；属于公事的，写明具体事由。
      - 署名行只写姓名；日期行只写今天的月和日，形如“1月2日”。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: equals, terms: 赵经理：, within: line 1, id: content}
        - {type: includes, terms: [共三天, 许诺, 因私事], within: line 2}
        - {type: count, unit: chinese_characters, max: 45, within: line 2}
        - {type: equals, terms: 林小满, within: line 3}
        - {type: equals, terms: 4月7日, within: line 4}
        - {type: count, unit: lines, exactly: 4, needs: [content]}
        - {type: excludes, terms: [姐姐, 婚礼, 周然]}
    reference: |
      赵经理：
      本人因私事于本周四至下周一请假，共三天，工作交由许诺接手，请批准。
      林小满
      4月7日
    wrong:
      - |
        孙总监：
        本人因私事于本周四至下周一请假，共三天，工作交由许诺接手，请批准。
        林小满
        4月7日
      - |
        赵经理：
        本人因姐姐婚礼于本周四至下周一请假，共三天，工作交由许诺接手，请批准。
        林小满
        4月7日
