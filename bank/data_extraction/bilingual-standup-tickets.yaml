family: bilingual-standup-tickets
dimension: data_extraction
questions:
  - id: bilingual-standup-tickets
    title: 中英夹杂的站会里的工单状态
    kind: text
    difficulty: medium
    locale: zh
    prompt: |
      一段站会录音。参会的是唐薇（Vivian）、罗凯（Kevin）、苏航（Sam）和主持人孟洁。P0 最紧急，其后依次是 P1、P2、P3。

      会前看板（四张都在本 sprint 内）：
      T-41 登录超时，罗凯，P2；T-42 导出乱码，唐薇，P1；T-43 深色模式，苏航，P3；T-44 支付回调重复，罗凯，P1。

      孟洁：login 那个 issue 客户又 escalate 了，bump 一级。Kevin 你 bandwidth 够吗？
      罗凯：有点 overloaded。callback 那张能不能 hand over 给 Sam？
      苏航：I'd rather not，payment 我没 context。我可以 take 他另外那张。
      孟洁：OK, deal。那 dark mode 就 punt 到下个 sprint，owner 先 unassign，priority 不动。
      唐薇：export 的 fix 我本来想 de-scope 的，但 on second thought 还是这期做完。不过有 workaround 了，可以降一级。
      孟洁：Fine。callback 要不要升 P0？……算了，let's not，除非今天再 repro。
      罗凯：Actually 十分钟前刚又 repro 了一次。
      孟洁：那就按我刚说的办。这样的话 Vivian 你跟 Kevin swap 一下手上的票，payment 你最熟。Sam 那张跟 export 现在的 priority 对齐？
      苏航：别，客户盯着呢，keep it as is。
      孟洁：行，听你的。

      以 `T-41` 到 `T-44` 四个工单号为键，给出会后的状态。每个值是一个对象，含 `owner`（中文姓名字符串，无人负责则为 null）、
      `priority`（字符串，如 "P3"）、`in_sprint`（布尔值，是否仍在本 sprint 内）。
      请只输出一个 JSON 对象，不要增加其他键。
    grader:
      type: json
      checkpoints: true
      answer: |
        {
          "T-41": {"owner": "苏航", "priority": "P1", "in_sprint": true},
          "T-42": {"owner": "罗凯", "priority": "P2", "in_sprint": true},
          "T-43": {"owner": null, "priority": "P3", "in_sprint": false},
          "T-44": {"owner": "唐薇", "priority": "P0", "in_sprint": true}
        }
    reference: |
      {
        "T-41": {"owner": "苏航", "priority": "P1", "in_sprint": true},
        "T-42": {"owner": "罗凯", "priority": "P2", "in_sprint": true},
        "T-43": {"owner": null, "priority": "P3", "in_sprint": false},
        "T-44": {"owner": "唐薇", "priority": "P0", "in_sprint": true}
      }
    wrong:
      - |
        {
          "T-41": {"owner": "苏航", "priority": "P1", "in_sprint": true},
          "T-42": {"owner": "罗凯", "priority": "P2", "in_sprint": true},
          "T-43": {"owner": null, "priority": "P3", "in_sprint": false},
          "T-44": {"owner": "苏航", "priority": "P1", "in_sprint": true}
        }
