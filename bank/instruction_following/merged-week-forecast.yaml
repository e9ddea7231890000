family: merged-week-forecast
dimension: instruction_following
questions:
  - id: merged-week-forecast
    title: 合并同类天气的一周播报
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      请把预报写成广播稿，只输出稿件。

      | 日期 | 天气 | 最低（度） | 最高（度） | 风力（级） |
      |---|---|---|---|---|
      | 周一 | 晴 | 3 | 12 | 2 |
      | 周二 | 晴 | 1 | 14 | 3 |
      | 周三 | 晴 | 2 | 11 | 6 |
      | 周四 | 小雨 | 4 | 9 | 3 |
      | 周五 | 小雨 | -2 | 6 | 4 |
      | 周六 | 小雨 | 0 | 7 | 5 |
      | 周日 | 晴 | -1 | 8 | 2 |

      - 天气相同的连续几天合成一段，每段一行；但风力达到 6 级的那天必须单独成段。各行按日期排列。
      - 行首写日期：一天写“周某”，两天写“周某和周某”，三天及以上写“周某至周某”。
      - 每行写出天气，以及该段的最低和最高气温，形如“五到十度”“零下三到四度”。全文不用阿拉伯数字，数字 2 写作“二”。
      - 每行最多带一条提醒，放在行末的句号前：最低气温低于零度的提醒“注意防冻”，有雨的提醒“记得带伞”，风力达到 6 级的提醒“关好门窗”。
        同时符合几条时，有雨优先于大风，防冻优先于有雨。都不符合就不提醒。每行都以句号结尾。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: starts_with, terms: 周一和周二, within: line 1, id: content}
        - {type: includes, terms: [晴, 一到十四度], within: line 1}
        - {type: starts_with, terms: 周三, within: line 2}
        - {type: includes, terms: [晴, 二到十一度], within: line 2}
        - {type: ends_with, terms: 关好门窗。, within: line 2, needs: [content]}
        - {type: starts_with, terms: 周四至周六, within: line 3}
        - {type: includes, terms: [小雨, 零下二到九度], within: line 3}
        - {type: starts_with, terms: 周日, within: line 4}
        - {type: includes, terms: [晴, 零下一到八度], within: line 4}
        - {type: ends_with, terms: 注意防冻。, within: line 3-4, needs: [content]}
        - {type: ends_with, terms: 。, within: line 1, needs: [content]}
        - {type: occurrences, terms: [注意防冻, 关好门窗], exactly: 3}
        - {type: excludes, terms: 带伞}
        - {type: excludes, terms: 零下, within: line 1-2}
        - {type: count, unit: lines, exactly: 4, needs: [content]}
        - {type: no_characters, classes: [digits]}
    reference: |
      周一和周二晴，一到十四度。
      周三晴，二到十一度，关好门窗。
      周四至周六小雨，零下二到九度，注意防冻。
      周日晴，零下一到八度，注意防冻。
    wrong:
      - |
        周一和周二晴，一到十四度。
        周三晴，二到十一度，关好门窗。
        周四至周六小雨，零下二到九度，记得带伞。
        周日晴，零下一到八度，注意防冻。
      - |
        周一和周二晴，三到十四度。
        周三晴，二到十一度，关好门窗。
        周四至周六小雨，零下二到九度，注意防冻。
        周日晴，零下一到八度，注意防冻。
