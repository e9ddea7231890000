family: voice-message-retold
dimension: instruction_following
questions:
  - id: voice-message-retold
    title: 把隔天的语音转述成留言
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      今天是 6 月 11 日。前天，陈峰给苏梅发了一段语音：

      “我昨天把你的相机交给我妹妹陈露了。她后天会送到你公司。你大后天之前别把三脚架还给老杜，哦不对，是别还给老范。
      对了，我上个月借你的八百块，今天已经转给你了。”

      请把它转述成存档记录，只输出记录：
      - 四件事各写一行，以句号结尾，按各自提到的日期从早到晚排列。
      - 每行以该日期开头，形如“6月1日”；除此之外不写任何时间，不得出现“昨天”“今天”“前天”“后天”“明天”“上个月”。
      - 不用“我”“你”“他”“她”，也不用亲属称谓；每行写出这件事里交出和接收东西的双方的名字，以及那样东西。
      - 金额写成阿拉伯数字加“元”。说错后改口的内容不写。
      - 日期恰为今天的那一行，在句号前加“（待确认）”，别的行不加。
    grader:
      type: instructions
      allow_fence: true
      constraints:
        - {type: starts_with, terms: 6月8日, within: line 1, id: content}
        - {type: includes, terms: [陈峰, 陈露, 相机], within: line 1}
        - {type: starts_with, terms: 6月9日, within: line 2}
        - {type: includes, terms: [陈峰, 苏梅, 800元], within: line 2}
        - {type: starts_with, terms: 6月11日, within: line 3}
        - {type: includes, terms: [陈露, 苏梅, 相机], within: line 3}
        - {type: ends_with, terms: （待确认）。, within: line 3, needs: [content]}
        - {type: starts_with, terms: 6月12日, within: line 4}
        - {type: includes, terms: [苏梅, 老范, 三脚架], within: line 4}
        - {type: includes_any, terms: [不, 别, 勿, 莫, 暂缓, 禁止], within: line 4}
        - {type: occurrences, terms: 待确认, exactly: 1}
        - {type: ends_with, terms: 。, within: each line, needs: [content]}
        - {type: count, unit: lines, exactly: 4, needs: [content]}
        - {type: excludes, terms: [我, 你, 他, 她, 妹, 老杜, 昨天, 今天, 前天, 后天, 明天, 上个月]}
    reference: |
      6月8日，陈峰把苏梅的相机交给陈露。
      6月9日，陈峰转给苏梅800元还款。
      6月11日，陈露将把相机送到苏梅的公司（待确认）。
      6月12日之前，苏梅不要把三脚架还给老范。
    wrong:
      - |
        6月10日，陈峰把苏梅的相机交给陈露。
        6月9日，陈峰转给苏梅800元还款。
        6月11日，陈露将把相机送到苏梅的公司（待确认）。
        6月12日之前，苏梅不要把三脚架还给老范。
      - |
        6月8日，陈峰把苏梅的相机交给陈露。
        6月9日，陈峰转给苏梅800元还款。
        6月11日，陈露将把相机送到苏梅的公司（待确认）。
        6月12日之前，苏梅不要把三脚架还给老杜。
