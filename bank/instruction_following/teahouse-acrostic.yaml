family: teahouse-acrostic
dimension: instruction_following
questions:
  - id: teahouse-acrostic-menu
    title: 一字不重的茶单藏头诗
    kind: text
    difficulty: hard
    locale: zh
    prompt: |
      请为茶馆写一首六行的藏头诗，用来介绍本周在售的茶。只输出这六行，不要标题和说明。

      | 茶名 | 每壶价格 | 备注 |
      |---|---|---|
      | 龙井 | 68 元 | |
      | 普洱 | 45 元 | |
      | 毛峰 | 52 元 | 已售完 |
      | 银针 | 90 元 | 本周半价 |
      | 瓜片 | 38 元 | |
      | 猴魁 | 75 元 | 店长推荐 |
      | 祁红 | 58 元 | |

      要求：
      1. 每行正好七个汉字，不用标点，也不用空格。
      2. 六行的第一个字连起来是“山间小坐听雨”。
      3. 每行写一种在售的茶，茶名照表中原样写；已售完的不写。
      4. 各行按本周的实际价格从低到高排列；价格相同的，表中靠后的排在前面。
      5. 第一、三、五行的茶名放在第三、四个字的位置；第二、四、六行的茶名放在行末。
      6. 全诗四十二个字互不相同，而且不能出现“茶”“香”“清”三个字。
      7. 店长推荐的茶必须放在第一行，这一条优先于第 4 条；其余的茶仍按第 4 条排列。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: acrostic, spells: 山间小坐听雨}
        - {type: pattern, pattern: '^..猴魁', within: line 1, id: first, label: 第一行的第三、四个字是“猴魁”}
        - {type: ends_with, terms: 瓜片, within: line 2}
        - {type: pattern, pattern: '^..银针', within: line 3, label: 第三行的第三、四个字是“银针”}
        - {type: ends_with, terms: 普洱, within: line 4}
        - {type: pattern, pattern: '^..祁红', within: line 5, label: 第五行的第三、四个字是“祁红”}
        - {type: ends_with, terms: 龙井, within: line 6}
        - {type: count, unit: chinese_characters, exactly: 7, within: each line, needs: [first]}
        - {type: count, unit: characters_with_spaces, max: 7, within: each line}
        - {type: pattern, pattern: '(?s)(\p{Han}).{0,60}?\1', absent: true, label: 没有重复的字}
        - {type: excludes, terms: [茶, 香, 清, 毛峰]}
    reference: |
      山前猴魁迎远客
      间有闲情品瓜片
      小盏银针浮白雪
      坐看云起煮普洱
      听松祁红添暖意
      雨后新芽是龙井
    also_right:
      - |
        山中猴魁带晓露
        间或半壶泡瓜片
        小炉银针映月光
        坐对故人斟普洱
        听琴祁红染晚霞
        雨歇临窗试龙井
    wrong:
      - |
        山前猴魁迎远客
        间有闲情品瓜片
        小盏普洱浮白雪
        坐看云起煮祁红
        听松龙井添暖意
        雨后新芽是银针
      - |
        山前猴魁迎远客
        间有闲情品瓜片
        小盏银针浮白雪
        坐看远山煮普洱
        听松祁红添暖意
        雨后新芽是龙井
