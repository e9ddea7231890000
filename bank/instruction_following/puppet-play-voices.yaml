family: puppet-play-voices
dimension: instruction_following
questions:
  - id: puppet-play-voices
    title: 各有口癖的木偶剧对白
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      请写六行木偶剧对白，讲三个角色一起找钥匙。每行格式为“角色：台词”，不写别的。台词里只用汉字和标点；下面说的字数都只算台词里的汉字。

      出场：角色是狐狸、乌龟、麻雀，每个说两次，谁也不连说两行。乌龟说第一行和第四行；狐狸不说最后一行，也不说第二行。

      口癖：
      - 乌龟每次恰好说 5 个字，以句号结尾。
      - 麻雀的台词以两个相同的字开头，以感叹号结尾，字数恰好是上一行的两倍。
      - 狐狸只说问句，以问号结尾，却不用“吗”“呢”；字数恰好比上一行少 3 个。
      - 以上字数规则有一个例外：紧跟在狐狸后面说话的，不论是谁，都恰好说 8 个字，其他口癖不变。

      另外：“钥匙”只在第一行和最后一行各出现一次；“井边”只出现一次，由狐狸在第二次开口时说出。谁都不说“我”字。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: starts_with, terms: 乌龟：, within: line 1, id: content}
        - {type: starts_with, terms: 麻雀：, within: line 2}
        - {type: starts_with, terms: 狐狸：, within: line 3}
        - {type: starts_with, terms: 乌龟：, within: line 4}
        - {type: starts_with, terms: 狐狸：, within: line 5}
        - {type: starts_with, terms: 麻雀：, within: line 6}
        - {type: count, unit: chinese_characters, exactly: 7, label: 第 1 行：角色名加 5 个字, within: line 1, needs: [content]}
        - {type: count, unit: chinese_characters, exactly: 12, label: 第 2 行：角色名加 10 个字, within: line 2, needs: [content]}
        - {type: count, unit: chinese_characters, exactly: 9, label: 第 3 行：角色名加 7 个字, within: line 3, needs: [content]}
        - {type: count, unit: chinese_characters, exactly: 10, label: 第 4 行：角色名加 8 个字, within: line 4, needs: [content]}
        - {type: count, unit: chinese_characters, exactly: 7, label: 第 5 行：角色名加 5 个字, within: line 5, needs: [content]}
        - {type: count, unit: chinese_characters, exactly: 10, label: 第 6 行：角色名加 8 个字, within: line 6, needs: [content]}
        - {type: ends_with, terms: 。, within: line 1, needs: [content]}
        - {type: ends_with, terms: ！, within: line 2, needs: [content]}
        - {type: ends_with, terms: ？, within: line 3, needs: [content]}
        - {type: ends_with, terms: 。, within: line 4, needs: [content]}
        - {type: ends_with, terms: ？, within: line 5, needs: [content]}
        - {type: ends_with, terms: ！, within: line 6, needs: [content]}
        - {type: pattern, pattern: '[：:]\W*(\w)\1', label: 以叠字开头, within: line 2, needs: [content]}
        - {type: pattern, pattern: '[：:]\W*(\w)\1', label: 以叠字开头, within: line 6, needs: [content]}
        - {type: includes, terms: 钥匙, within: line 1}
        - {type: includes, terms: 钥匙, within: line 6}
        - {type: occurrences, terms: 钥匙, exactly: 2}
        - {type: includes, terms: 井边, within: line 5}
        - {type: occurrences, terms: 井边, exactly: 1}
        - {type: excludes, terms: [吗, 呢], within: line 3}
        - {type: excludes, terms: [吗, 呢], within: line 5}
        - {type: count, unit: lines, exactly: 6, needs: [content]}
        - {type: no_characters, classes: [digits, latin], characters: 我}
    reference: |
      乌龟：钥匙不见了。
      麻雀：快快想想你刚才去过哪！
      狐狸：是不是落在路上？
      乌龟：早上只去打过井水。
      狐狸：莫非在井边？
      麻雀：对对，钥匙就在那里！
    wrong:
      - |
        乌龟：钥匙不见了。
        麻雀：快快想想你刚才去过哪！
        狐狸：是不是落在路上？
        乌龟：只去打过水。
        狐狸：莫非在井边？
        麻雀：对对，钥匙就在那里！
      - |
        乌龟：钥匙不见了。
        麻雀：快快想想你刚才去过哪！
        狐狸：是不是落在路上？
        乌龟：早上只去打过井水。
        狐狸：在井边吗？
        麻雀：对对，钥匙就在那里！
