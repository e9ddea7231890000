family: water-cut-text-message
dimension: instruction_following
questions:
  - id: water-cut-text-message
    title: 三方要求互相冲突的停水短信
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      请为青禾物业写一条停水短信，只输出短信本身。

      情况：原定 6 月 8 日停水，现推迟一天。当天 9:00 开始，持续五个半小时。原定涉及 2 栋、5 栋和 7 栋，
      其中 5 栋已提前修好，不再停水。临时取水点在北门。详情见 www.qinghe.example，咨询电话 5550142。

      三方各有要求。互相冲突时，短信平台优先于经理，经理优先于客服；没有被推翻的要求都要做到。

      客服：
      - 以“尊敬的业主”开头，以“敬请谅解。”结尾。
      - 附上网址和咨询电话。
      - 用上“停水”二字，并写明取水点的位置。
      - 分成三行。

      经理：
      - 把“【青禾物业】”放在短信的最后。
      - 只写最终的安排，不要出现原定的日期和不停水的楼栋。
      - 日期写成“1月2日”的样子，起止时间写成“8:00至10:15”的样子，楼栋逐个写成“1栋”的样子。
      - 不要出现“尊敬”二字。

      短信平台：
      - “【青禾物业】”必须放在最前面，全文只能出现一次。
      - 不能有网址或任何英文字母，不能换行。
      - 全文不超过 62 个字符，每个汉字、数字、标点和空格都算一个。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: starts_with, terms: 【青禾物业】}
        - {type: occurrences, terms: 【青禾物业】, max: 1}
        - {type: includes, terms: [6月9日, "9:00至14:30"], weight: 3, id: when}
        - {type: includes, terms: [2栋, 7栋], weight: 2}
        - {type: includes, terms: [北门, "5550142"], weight: 2}
        - {type: includes, terms: 停水, needs: [when]}
        - {type: ends_with, terms: 敬请谅解。}
        - {type: excludes, terms: [8日, 5栋, 尊敬]}
        - {type: no_characters, classes: [latin]}
        - {type: count, unit: lines, max: 1}
        - {type: count, unit: characters_with_spaces, max: 62}
    reference: |
      【青禾物业】6月9日9:00至14:30，2栋、7栋停水，北门可取水，咨询5550142，敬请谅解。
    also_right:
      - |
        【青禾物业】2栋和7栋将于6月9日9：00至14：30停水，取水点在北门，电话 5550142。敬请谅解。
    wrong:
      - |
        【青禾物业】6月9日9:00至14:30，2栋、7栋停水，北门可取水，敬请谅解。
      - |
        【青禾物业】6月8日9:00至14:30，2栋、5栋、7栋停水，北门可取水，咨询5550142，敬请谅解。
      - |
        【青禾物业】各位业主您好，6月9日9:00至14:30，2栋、7栋将停水，临时取水点设在北门，如有疑问请拨打咨询电话5550142，敬请谅解。
