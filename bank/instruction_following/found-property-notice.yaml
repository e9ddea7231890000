family: found-property-notice
dimension: instruction_following
questions:
  - id: found-wallet-notice
    title: 不泄露核对信息的招领启事
    kind: text
    difficulty: easy
    locale: zh
    prompt: |
      请根据下面的值班记录写一则招领启事。

      值班记录：周三下午，保洁员在图书馆三楼捡到一个棕色钱包，里面有现金 260 元和一张写着“何雨桐”的
      学生证。钱包起初放在门卫室，现在已经转到服务台保管。

      要求：
      1. 全文正好三行，不要有别的内容。
      2. 第一行只写“招领启事”四个字。
      3. 第二行写明捡到的时间、地点和物品，须用到“周三”“图书馆”和物品的名称，共 12 到 30 个汉字（标点不算）。
      4. 第三行以“请失主”开头，写明现在该去哪里认领，不要提以前存放的地方。
      5. 颜色、里面装的东西和失主的姓名要留作核对，一律不能写；全文不要出现“现金”“学生证”这两个词。
      6. 不用感叹号。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: count, unit: lines, exactly: 3}
        - {type: equals, terms: 招领启事, within: line 1}
        - {type: includes, terms: [周三, 图书馆, 钱包], within: line 2, id: found, weight: 2}
        - {type: count, unit: chinese_characters, min: 12, max: 30, within: line 2, needs: [found]}
        - {type: starts_with, terms: 请失主, within: line 3}
        - {type: includes, terms: 服务台, within: line 3, weight: 2}
        - {type: excludes, terms: [门卫, 棕, 褐色, 现金, "260", 二百六, 两百六, 学生证, 雨桐, 何同学]}
        - {type: no_characters, classes: [exclamation_marks]}
    reference: |
      招领启事
      周三下午，保洁员在图书馆三楼捡到钱包一个。
      请失主到服务台核对后认领。
    also_right:
      - |
        **招领启事**

        本周三有人于图书馆拾得一个钱包。

        请失主尽快前往服务台，说明物品特征后领回。
    wrong:
      - |
        招领启事
        周三下午，保洁员在图书馆三楼捡到棕色钱包一个。
        请失主到服务台核对后认领。
      - |
        招领启事
        周三下午，保洁员在图书馆三楼捡到钱包一个。
        请失主到门卫室核对后认领。
