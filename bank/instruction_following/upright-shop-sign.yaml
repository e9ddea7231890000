family: upright-shop-sign
dimension: instruction_following
questions:
  - id: upright-shop-sign
    title: 把告示排成竖写的字阵
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      请把这则告示排成竖写的木牌：

      本店自3月起，每周二歇业。旧书可换茶，满20册另赠书签一枚！雨天请把伞留在门外。

      - 阿拉伯数字先改成汉字读法（如 35 写作“三十五”）。标点全部去掉，不占格。
      - 每列 6 格，从上往下写，各列从右往左排。
      - 句号和感叹号表示一句结束，逗号不算。每句另起一列，从第 1 格写起；一句写不完而转入的后续各列，第 1 格都空着，从第 2 格写起。
      - 所有空格子都填“〇”。

      请按看到的样子，从上到下输出木牌的 6 个横行，每行从左到右写。字与字之间不加空格，不用代码块，不写任何说明。
    grader:
      type: instructions
      constraints:
        - {type: equals, terms: 〇雨〇〇旧〇本, case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: 在天书二书每店, case_sensitive: true, within: line 2}
        - {type: equals, terms: 门请签十可周自, case_sensitive: true, within: line 3}
        - {type: equals, terms: 外把一册换二三, case_sensitive: true, within: line 4}
        - {type: equals, terms: 〇伞枚另茶歇月, case_sensitive: true, within: line 5}
        - {type: equals, terms: 〇留〇赠满业起, case_sensitive: true, within: line 6}
        - {type: count, unit: lines, exactly: 6, needs: [content]}
    reference: |
      〇雨〇〇旧〇本
      在天书二书每店
      门请签十可周自
      外把一册换二三
      〇伞枚另茶歇月
      〇留〇赠满业起
    wrong:
      - |
        本〇旧〇〇雨〇
        店每书二书天在
        自周可十签请门
        三二换册一把外
        月歇茶另枚伞〇
        起业满赠〇留〇
      - |
        本店自三月起
        〇每周二歇业
        旧书可换茶满
        〇二十册另赠
        〇书签一枚〇
        雨天请把伞留
        〇在门外〇〇
