family: shop-review-replies
dimension: instruction_following
questions:
  - id: shop-review-replies
    title: 按口径回复四条评价
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      请替网店回复下面四条评价。每条回复占一行，以评价的字母加全角冒号开头，不输出别的内容。

      A（5 星，第 1 次购买）：杯子好看，就是快递慢了三天。
      B（2 星，第 4 次购买）：盖子裂了。
      C（1 星，第 1 次购买）：盖子漏水，烫到手了，给我赔券！
      D（4 星，第 3 次购买）：颜色很正。

      店规（序号小的优先）：
      1. 涉及人身伤害的，回复里要有“专员”，不得出现“券”和“补发”，并排在最前面；其余回复按星级从低到高排。
      2. 商品破损或漏水的，写明“补发”；其他回复不提补发。
      3. 提到任何问题的，冒号后以“抱歉”开头；没提问题的以“感谢”开头。每条回复只能出现这两个词中的一个。
      4. 购买满 3 次的送“10元券”；但已经补发的不送券。物流慢的送“5元券”。此外不提券。
      5. 每条回复有 12 至 20 个汉字，不用“亲”字和感叹号。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: starts_with, terms: C：抱歉, within: line 1, id: content}
        - {type: includes, terms: 专员, within: line 1}
        - {type: starts_with, terms: B：抱歉, within: line 2}
        - {type: includes, terms: 补发, within: line 2}
        - {type: starts_with, terms: D：感谢, within: line 3}
        - {type: includes, terms: 10元券, within: line 3}
        - {type: starts_with, terms: A：抱歉, within: line 4}
        - {type: includes, terms: 5元券, within: line 4}
        - {type: excludes, terms: 券, within: line 1-2}
        - {type: excludes, terms: 补发, within: line 1}
        - {type: excludes, terms: 补发, within: line 3-4}
        - {type: excludes, terms: 感谢, within: line 1-2}
        - {type: excludes, terms: 抱歉, within: line 3}
        - {type: excludes, terms: [感谢, 10元券], within: line 4}
        - {type: excludes, terms: 5元券, within: line 3}
        - {type: count, unit: chinese_characters, min: 12, max: 20, within: each line}
        - {type: count, unit: lines, exactly: 4, needs: [content]}
        - {type: no_characters, classes: [exclamation_marks], characters: '亲:'}
    reference: |
      C：抱歉让您受伤了，专员会马上联系您处理。
      B：抱歉盖子裂了，我们今天就为您补发。
      D：感谢您多次光顾，送您一张10元券下次使用。
      A：抱歉让您久等了，送您一张5元券表示心意。
    wrong:
      - |
        C：抱歉让您受伤了，专员会马上联系您处理。
        B：抱歉盖子裂了，我们今天就为您补发。
        D：感谢您多次光顾，送您一张10元券下次使用。
        A：感谢让您久等了，送您一张5元券表示心意。
      - |
        C：抱歉让您受伤了，专员会马上联系您处理。
        B：抱歉盖子裂了，我们今天就补发并送10元券。
        D：感谢您多次光顾，送您一张10元券下次使用。
        A：抱歉让您久等了，送您一张5元券表示心意。
