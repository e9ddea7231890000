family: diagonal-message-tower
dimension: instruction_following
questions:
  - id: diagonal-message-tower
    title: 斜藏一句话的宝塔诗
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      请为面馆开业写一首七行的宝塔诗。只输出七行汉字，不要标题、标点和空格。

      - 第一行 3 个字，以后每行多 1 个字。
      - 第 1 行的第 1 个字、第 2 行的第 2 个字……直到第 7 行的第 7 个字，连起来是“初八开张请你来”。
      - “牛肉”“清汤”“辣椒”“手擀”四个词各出现一次，分别放在字数为偶数的三行和最后一行里，从上到下按这里列出的顺序；词不能拆开。
      - 最后一行以“面”字结尾。
      - 全诗任何一个字都不得出现两次。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes, terms: 牛肉, within: line 2, id: content}
        - {type: includes, terms: 清汤, within: line 4}
        - {type: includes, terms: 辣椒, within: line 6}
        - {type: includes, terms: 手擀, within: line 7}
        - {type: count, unit: lines, exactly: 7, needs: [content]}
        - {type: pattern, pattern: '^\s*[一-鿿]{0}初[一-鿿]{2}\s*$', label: 第 1 行的字数和藏字, within: line 1, needs: [content]}
        - {type: pattern, pattern: '^\s*[一-鿿]{1}八[一-鿿]{2}\s*$', label: 第 2 行的字数和藏字, within: line 2, needs: [content]}
        - {type: pattern, pattern: '^\s*[一-鿿]{2}开[一-鿿]{2}\s*$', label: 第 3 行的字数和藏字, within: line 3, needs: [content]}
        - {type: pattern, pattern: '^\s*[一-鿿]{3}张[一-鿿]{2}\s*$', label: 第 4 行的字数和藏字, within: line 4, needs: [content]}
        - {type: pattern, pattern: '^\s*[一-鿿]{4}请[一-鿿]{2}\s*$', label: 第 5 行的字数和藏字, within: line 5, needs: [content]}
        - {type: pattern, pattern: '^\s*[一-鿿]{5}你[一-鿿]{2}\s*$', label: 第 6 行的字数和藏字, within: line 6, needs: [content]}
        - {type: pattern, pattern: '^\s*[一-鿿]{6}来[一-鿿]{2}\s*$', label: 第 7 行的字数和藏字, within: line 7, needs: [content]}
        - {type: ends_with, terms: 面, needs: [content]}
        - {type: pattern, pattern: '(?s)([一-鿿]).*\1', label: 没有重复的字, absent: true}
    reference: |
      初春到
      腊八牛肉
      小店开新灶
      清汤一张笑脸
      街坊邻里请入座
      红油辣椒随你添加
      劲道手擀端上来吃面
    wrong:
      - |
        初春到
        腊八牛肉
        小店开新灶
        清汤一张笑脸
        街坊邻里请入座
        红油辣椒随你添加
        劲道手擀请上来吃面
      - |
        初春到
        腊八牛肉
        小店新开灶
        清汤一张笑脸
        街坊邻里请入座
        红油辣椒随你添加
        劲道手擀端上来吃面
