family: nested-quote-marks
dimension: instruction_following
questions:
  - id: nested-quote-marks
    title: 多层引号按层级改写
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      下面四行稿件里，引号一律被录成了【】。请按本社体例改写，只输出改好的四行，其他字符一律不动。

      馆长说：【请把【镇馆之宝】搬到东厅。】
      阿禾问：【你听见他喊【别碰那只【会唱歌的【碗】】】了吗？】
      她读完【河灯】，说：【【河灯】里那句【水记得【归期】】最好。】
      告示写着【闭馆】，老周却念叨：【【河灯】里的【渡口】一章提过【夜场】。】

      体例（序号小的优先）：
      1. 《河灯》是书，用书名号；“渡口”是其中的篇名，用〈〉。
      2. 括起来的内容只有一个字时，去掉这对符号。
      3. 其余的按嵌套层数定：最外层用「」，第二层用『』，第三层再用「」，依此交替。
      4. 行末若是句号紧跟着后引号，把句号移到引号外面；问号不移。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: equals, terms: 馆长说：「请把『镇馆之宝』搬到东厅」。, case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: 阿禾问：「你听见他喊『别碰那只「会唱歌的碗」』了吗？」, case_sensitive: true, within: line 2}
        - {type: equals, terms: 她读完《河灯》，说：「《河灯》里那句『水记得「归期」』最好」。, case_sensitive: true, within: line 3}
        - {type: equals, terms: 告示写着「闭馆」，老周却念叨：「《河灯》里的〈渡口〉一章提过『夜场』」。, case_sensitive: true, within: line 4}
        - {type: count, unit: lines, exactly: 4, needs: [content]}
    reference: |
      馆长说：「请把『镇馆之宝』搬到东厅」。
      阿禾问：「你听见他喊『别碰那只「会唱歌的碗」』了吗？」
      她读完《河灯》，说：「《河灯》里那句『水记得「归期」』最好」。
      告示写着「闭馆」，老周却念叨：「《河灯》里的〈渡口〉一章提过『夜场』」。
    wrong:
      - |
        馆长说：「请把『镇馆之宝』搬到东厅」。
        阿禾问：「你听见他喊『别碰那只「会唱歌的『碗』」』了吗？」
        她读完《河灯》，说：「《河灯》里那句『水记得「归期」』最好」。
        告示写着「闭馆」，老周却念叨：「《河灯》里的〈渡口〉一章提过『夜场』」。
      - |
        馆长说：「请把『镇馆之宝』搬到东厅。」
        阿禾问：「你听见他喊『别碰那只「会唱歌的碗」』了吗？」
        她读完《河灯》，说：「《河灯》里那句『水记得「归期」』最好」。
        告示写着「闭馆」，老周却念叨：「《河灯》里的〈渡口〉一章提过『夜场』」。
