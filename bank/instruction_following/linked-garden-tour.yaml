family: linked-garden-tour
dimension: instruction_following
questions:
  - id: linked-garden-tour
    title: 首尾相接的游园导语
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      请为一座园子写五句导游词，每句一行，只输出这五行。

      园中有六处景点：竹林、石桥、荷塘、茶亭、假山、书斋。游览从石桥开始，到茶亭结束；假山在维修，不去也不提；
      书斋紧接在荷塘之后；竹林不能紧接在石桥之后。

      - 按游览顺序每句写一处景点，句中须有它的名字，不得出现其他景点的名字。
      - 每句恰好九个汉字，句末用句号，句中不用标点。
      - 用顶真：后一句的第一个字与前一句的最后一个汉字相同；第五句的最后一个汉字又与第一句的第一个字相同。
      - 五句的第一个字各不相同。全文不用“的”字。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: includes, terms: 石桥, within: line 1, id: content}
        - {type: includes, terms: 荷塘, within: line 2}
        - {type: includes, terms: 书斋, within: line 3}
        - {type: includes, terms: 竹林, within: line 4}
        - {type: includes, terms: 茶亭, within: line 5}
        - {type: count, unit: lines, exactly: 5, needs: [content]}
        - {type: excludes, terms: [荷塘, 书斋, 竹林, 茶亭], within: line 1}
        - {type: excludes, terms: [石桥, 书斋, 竹林, 茶亭], within: line 2}
        - {type: excludes, terms: [石桥, 荷塘, 竹林, 茶亭], within: line 3}
        - {type: excludes, terms: [石桥, 荷塘, 书斋, 茶亭], within: line 4}
        - {type: excludes, terms: [石桥, 荷塘, 书斋, 竹林], within: line 5}
        - {type: pattern, pattern: '^\s*[一-鿿]{9}。\s*$', label: 九个汉字加句号, within: each line, needs: [content]}
        - {type: pattern, pattern: ^\s*(\w).*(\w)。\s+\2.*(\w)。\s+\3.*(\w)。\s+\4.*(\w)。\s+\5.*\1。\s*$, label: 首尾相接, needs: [content]}
        - {type: pattern, pattern: '(?ms)^(\w).*^\1', label: 首字各不相同, absent: true}
        - {type: excludes, terms: [假山, 的]}
    reference: |
      客从石桥缓步过清溪。
      溪水流入荷塘送晚香。
      香气飘进书斋伴古琴。
      琴声穿过竹林引山风。
      风停且到茶亭迎远客。
    wrong:
      - |
        客从石桥缓步过清溪。
        溪水流入荷塘送晚香。
        香气飘进书斋伴古琴。
        琴声穿过竹林引山风。
        风停且到茶亭歇歇脚。
      - |
        客从石桥走过清溪。
        溪水流入荷塘送晚香。
        香气飘进书斋伴古琴。
        琴声穿过竹林引山风。
        风停且到茶亭迎远客。
