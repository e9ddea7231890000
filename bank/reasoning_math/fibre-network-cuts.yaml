family: fibre-network-cuts
dimension: reasoning_math
questions:
  - id: fibre-network-survives-four-cuts
    title: 断掉四条光缆仍然连通
    kind: text
    difficulty: hard
    locale: zh
    answer_line: true
    prompt: |
      一个园区有 A、B、C、D、E、F、G 七个机房，它们之间共有 12 条双向光缆，每条用两端机房的字母表示：

      AB、AC、AD、BC、BE、BF、CD、CF、DG、EF、EG、FG

      演练时要从中选出恰好 4 条同时断开。如果断开之后，任意两个机房仍能通过剩下的光缆互通（允许经其他机房中转），就称这种选法是安全的。

      不计 4 条光缆的先后顺序，安全的选法共有多少种？

      请把回复的最后一行写成 `ANSWER: <整数>`。
    grader:
      type: math
      answer: "451"
    reference: |
      总选法有 C(12, 4) = 495 种，减去使网络断开的选法。
      A、D、E、G 各连 3 条光缆，孤立其中一个各有 9 种选法，共 36 种；B、C、F 各连 4 条，共 3 种。
      恰有 4 条光缆连向外部的机房组还有 AD、DG、EG、ACD、EFG，共 5 种。以上选法互不重复。
      495 - 36 - 3 - 5 = 451。
      ANSWER: 451
    wrong:
      - |
        孤立单个机房的选法有 4 × 9 + 3 = 39 种，495 - 39 = 456。
        ANSWER: 456
