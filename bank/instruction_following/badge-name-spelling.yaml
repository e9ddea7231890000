family: badge-name-spelling
dimension: instruction_following
questions:
  - id: badge-name-spelling
    title: 会议胸牌上的拼音姓名
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      请为六位参会者写胸牌上的拼音姓名。每人一行，只输出这六行，不加序号。

      名单（括号里是不带声调的读音）：
      吕西安（lü xi an）；欧阳雪儿（ou yang xue er），复姓，讲者；张天（zhang tian）；
      陆长安（lu chang an），讲者；林小鸥（lin xiao ou），本人要求名在前；司马南风（si ma nan feng），复姓，本人要求名在前，讲者

      规则：
      - 姓在前，名在后，中间空一格。姓全部大写；名的各音节连写，只有首字母大写。
      - 复姓的两个音节之间加半角连字符。ü 写成 yu。
      - 名的第二个音节以 a、o、e 开头时，在它前面加半角撇号。
      - 本人要求名在前的，照办，且姓改为每个音节只大写首字母；但讲者一律姓在前、姓全部大写，不接受这项要求。
      - 讲者在行末空一格加“(S)”。
      - 按写成后整行的字母顺序排列，不分大小写，忽略空格和符号。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: equals, terms: LU Chang'an (S), case_sensitive: true, within: line 1, id: content}
        - {type: equals, terms: LYU Xi'an, case_sensitive: true, within: line 2}
        - {type: equals, terms: OU-YANG Xue'er (S), case_sensitive: true, within: line 3}
        - {type: equals, terms: SI-MA Nanfeng (S), case_sensitive: true, within: line 4}
        - {type: equals, terms: Xiao'ou Lin, case_sensitive: true, within: line 5}
        - {type: equals, terms: ZHANG Tian, case_sensitive: true, within: line 6}
        - {type: count, unit: lines, exactly: 6, needs: [content]}
    reference: |
      LU Chang'an (S)
      LYU Xi'an
      OU-YANG Xue'er (S)
      SI-MA Nanfeng (S)
      Xiao'ou Lin
      ZHANG Tian
    wrong:
      - |
        LU Changan (S)
        LYU Xi'an
        OU-YANG Xue'er (S)
        SI-MA Nanfeng (S)
        Xiao'ou Lin
        ZHANG Tian
      - |
        LU Chang'an (S)
        LYU Xi'an
        OU-YANG Xue'er (S)
        Nanfeng Si-Ma (S)
        Xiao'ou Lin
        ZHANG Tian
