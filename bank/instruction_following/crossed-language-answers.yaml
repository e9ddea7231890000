family: crossed-language-answers
dimension: instruction_following
questions:
  - id: crossed-language-answers
    title: 中英交叉作答的前台问答
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      你在民宿前台值班。请回答客人的五个问题，每题一行，按原顺序，不加序号，不重复问题，不写别的。

      资料：早餐七点开始；退房最晚十一点；洗衣房在三楼；押金两百元；没有泳池的资料。

      问题：
      早餐几点开始？
      Which floor is the laundry on?
      押金是多少？
      Is there a pool?
      最晚几点退房？

      作答规则（序号小的优先）：
      1. 资料答不了的问题，整行只写“N/A”。
      2. 涉及钱的问题，用提问的语言回答，数目用阿拉伯数字。
      3. 其他问题，中文问的用英文答，英文问的用中文答；数目用该语言的文字写，不用阿拉伯数字。
      4. 英文回答恰好 6 个单词，不夹汉字；中文回答恰好 8 个汉字（数字和标点不算），不夹英文字母。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes, terms: seven, within: line 1, id: content}
        - {type: includes_any, terms: [三楼, 三层], within: line 2}
        - {type: includes, terms: '200', within: line 3}
        - {type: equals, terms: N/A, within: line 4}
        - {type: includes, terms: eleven, within: line 5}
        - {type: count, unit: lines, exactly: 5, needs: [content]}
        - {type: count, unit: words, exactly: 6, within: line 1, needs: [content]}
        - {type: count, unit: words, exactly: 6, within: line 5, needs: [content]}
        - {type: count, unit: chinese_characters, exactly: 8, within: line 2-3, needs: [content]}
        - {type: no_characters, classes: [digits, chinese], within: line 1}
        - {type: no_characters, classes: [digits, chinese], within: line 5}
        - {type: no_characters, classes: [digits], within: line 2}
        - {type: no_characters, classes: [latin], within: line 2-3}
    reference: |
      Breakfast starts at seven every morning.
      洗衣房就设在三楼。
      入住需要交押金200元。
      N/A
      Please check out by eleven today.
    wrong:
      - |
        Breakfast starts at seven every morning.
        洗衣房就设在三楼。
        The deposit is just 200 yuan.
        N/A
        Please check out by eleven today.
      - |
        Breakfast starts at 7 every morning.
        洗衣房就设在三楼。
        入住需要交押金200元。
        N/A
        Please check out by eleven today.
