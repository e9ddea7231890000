family: prize-list-masking
dimension: instruction_following
questions:
  - id: prize-list-masking
    title: 中奖名单的脱敏公示
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      请把中奖记录整理成公示名单，只输出名单，不加标题和序号。

      | 姓名 | 会员号 | 奖项 | 备注 |
      |---|---|---|---|
      | 何青 | 58203917 | 二等奖 | |
      | 欧阳明月 | 77410265 | 一等奖 | |
      | 马文涛 | 30918842 | 二等奖 | 本店员工 |
      | 宋雨桐 | 10466531 | 二等奖 | 同意公开姓名 |
      | 郑一鸣 | 92057708 | 一等奖 | 要求匿名 |

      - 每人一行，格式为“奖项，姓名，会员号”，行末不加标点。员工不公示。
      - 一等奖在前；同一奖项按完整会员号从小到大排。
      - 两个字的姓名把第二个字换成“某”；更长的姓名保留首尾两字，中间每个字各换成一个“某”。
      - 会员号保留前两位和后三位，其余每位换成一个大写 X。
      - 同意公开姓名的，姓名照写，会员号仍要处理。要求匿名的，姓名写“匿名”，会员号连同它前面的逗号都不写。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: equals, terms: 一等奖，欧某某月，77XXX265, case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: 一等奖，匿名, case_sensitive: true, within: line 2}
        - {type: equals, terms: 二等奖，宋雨桐，10XXX531, case_sensitive: true, within: line 3}
        - {type: equals, terms: 二等奖，何某，58XXX917, case_sensitive: true, within: line 4}
        - {type: count, unit: lines, exactly: 4, needs: [content]}
    reference: |
      一等奖，欧某某月，77XXX265
      一等奖，匿名
      二等奖，宋雨桐，10XXX531
      二等奖，何某，58XXX917
    wrong:
      - |
        一等奖，欧阳某月，77XXX265
        一等奖，匿名
        二等奖，宋雨桐，10XXX531
        二等奖，何某，58XXX917
      - |
        一等奖，欧某某月，77XXX265
        一等奖，匿名
        二等奖，宋雨桐，10466531
        二等奖，何某，58XXX917
