family: faulty-running-order
dimension: reasoning_math
questions:
  - id: running-order-two-false-notes
    title: 有两条记错的出场顺序
    kind: text
    difficulty: hard
    locale: zh
    answer_line: true
    prompt: |
      A、B、C、D、E、F、G 七支乐队在一场演出中依次登台，每队一次，出场序号为 1 到 7。
      事后，场务凭记忆写下了 11 条记录：

      1. A 比 F 先出场。
      2. C 的下一个就是 D。
      3. G 和 A 之间恰好隔着 1 支乐队。
      4. D 的出场序号是偶数。
      5. E 比 D 先出场。
      6. E 的下一个就是 B。
      7. D 和 B 之间恰好隔着 1 支乐队。
      8. D 和 F 的出场序号之和是 7。
      9. B 比 G 先出场。
      10. F 和 G 之间恰好隔着 2 支乐队。
      11. C 和 B 的出场序号之和是 9。

      “先出场”不要求相邻；“之间隔着”不限定两队谁先谁后。已知这些记录中恰好有 2 条是错的，其余 9 条都对，符合这一点的出场顺序只有一种。

      请按从第 1 个到第 7 个的顺序写出七支乐队的字母，连着写，不加空格或其他分隔符。

      请把回复的最后一行写成 `ANSWER: <七个字母>`。
    grader:
      type: exact
      answer: "EBGDAFC"
    reference: |
      按哪两条出错分情况排查，只有第 2、8 条出错时有解：E、B、G、D、A、F、C。
      验证：A(5) 先于 F(6)；G(3) 与 A 隔一队；D 是第 4 个；E(1) 先于 D，且紧接着是 B(2)；D 与 B 隔一队；
      B 先于 G；F 与 G 隔两队；C(7) 与 B 之和为 9。而 C 之后没有 D，D 与 F 之和为 10，恰好错两条。
      ANSWER: EBGDAFC
    wrong:
      - |
        先把 E、B 和 C、D 分别排在一起，再依次填入 G、A、F。
        ANSWER: EBCDGFA
