family: handover-rule-changes
dimension: instruction_following
questions:
  - id: cold-store-handover
    title: 格式几经改动的冷库交接记录
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      请按群里最终有效的要求写今晚的冷库交接记录，只输出记录本身。

      群规：只有主管和班长能提要求。两人的要求冲突时听主管的，不论先后；同一个人的要求冲突时听后说的。
      一条要求被撤回后，就当它从没提过。

      群消息（按时间先后）：
      主管：每个库写一行，先写库名，再写全角冒号，接着写货品名和温度，温度写成“零下5度”或“零上5度”的样子。
      班长：按库名甲、乙、丙、丁、戊的顺序写。每行以句号结尾。
      主管：温度高于上限的才算超温。超温的库，在那一行里写上“待复查”；别的行不许出现这三个字。
      班长：空库也要写。另外，超温的行末尾用感叹号，不用句号。
      主管：按温度从高到低写。
      实习生：建议开头加一行标题“交接记录”。
      主管：空库不写。全文不许用感叹号，本来要用感叹号的地方改用句号。
      班长：最后另起一行，只写“超温几个”，“几”换成汉字数字，这一行不加标点。
      班长：顺序改一下，超温的库排在前面，其余的排在后面，两组内部都按温度从低到高。
      主管：我说的“按温度从高到低写”撤回。
      班长：每行都写上值班人的名字。
      主管：人名只写在超温的行里，别的行不写。每行最多 18 个汉字，数字和标点不算。

      今晚的数据：
      | 库名 | 货品 | 温度（℃） | 上限（℃） | 值班人 |
      |---|---|---|---|---|
      | 甲库 | 带鱼 | -18 | -18 | 老周 |
      | 乙库 | 鲜奶 | 7 | 4 | 小唐 |
      | 丙库 | （空） | 12 | 4 | 小唐 |
      | 丁库 | 雪糕 | -19 | -22 | 阿敏 |
      | 戊库 | 牛肉 | -21 | -18 | 老周 |
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: count, unit: lines, exactly: 5}
        - {type: starts_with, terms: 丁库：, within: line 1, id: first}
        - {type: includes, terms: [雪糕, 零下19度, 待复查, 阿敏], within: line 1, needs: [first]}
        - {type: starts_with, terms: 乙库：, within: line 2, id: second}
        - {type: includes, terms: [鲜奶, 零上7度, 待复查, 小唐], within: line 2, needs: [second]}
        - {type: starts_with, terms: 戊库：, within: line 3, id: third}
        - {type: includes, terms: [牛肉, 零下21度], within: line 3, needs: [third]}
        - {type: starts_with, terms: 甲库：, within: line 4, id: fourth}
        - {type: includes, terms: [带鱼, 零下18度], within: line 4, needs: [fourth]}
        - {type: excludes, terms: [待复查, 老周, 小唐, 阿敏], within: line 3-4}
        - {type: ends_with, terms: 。, within: line 1-4, needs: [first]}
        - {type: equals, terms: [超温两个, 超温二个], within: last line, weight: 2}
        - {type: count, unit: chinese_characters, max: 18, within: each line}
        - {type: excludes, terms: 丙库}
        - {type: no_characters, characters: ":", classes: [exclamation_marks]}
    reference: |
      丁库：雪糕，零下19度，待复查，阿敏。
      乙库：鲜奶，零上7度，待复查，小唐。
      戊库：牛肉，零下21度。
      甲库：带鱼，零下18度。
      超温两个
    also_right:
      - |
        丁库：雪糕零下 19 度，值班人阿敏，待复查。
        乙库：鲜奶零上 7 度，值班人小唐，待复查。
        戊库：牛肉零下 21 度。
        甲库：带鱼零下 18 度。

        超温二个
    wrong:
      - |
        乙库：鲜奶，零上7度，待复查，小唐。
        甲库：带鱼，零下18度。
        丁库：雪糕，零下19度，待复查，阿敏。
        戊库：牛肉，零下21度。
        超温两个
      - |
        丁库：雪糕，零下19度，待复查，阿敏。
        甲库：带鱼，零下18度，待复查，老周。
        乙库：鲜奶，零上7度，待复查，小唐。
        戊库：牛肉，零下21度。
        超温三个
