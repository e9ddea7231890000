family: debug-consumer-group-loses-messages
dimension: program
questions:
  - id: debug-consumer-group-loses-messages
    title: 消费组漏消息又重复消费
    kind: code
    form: long
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      这是订单系统里的一个内存消息队列。对账发现有的消息从没被处理，有的确认过了又被投递。原因可能不止一处，请全部修好，`Broker` 的公开方法不要改。

      - 每个分区的偏移量从 0 起连续分配，永不改变、永不重用。`poll` 按分区号、再按偏移量的顺序返回 `(分区, 偏移量, 值)`。
      - 消息可以乱序 `ack`。分区换了主人之后，新主人只会收到尚未确认的消息，而且一条不漏；没换主人的分区不重新投递。
      - 只有分区当前的主人能确认，而且只能确认自己这次接手之后收到的、尚未确认的消息；其他 `ack` 返回 `False`，没有任何效果。
      - `compact` 对每个键只保留最新一条，其余消息的偏移量不变。`lag` 是仍在日志里而该组尚未确认的消息数。
      - `trim` 删掉每个分区开头那些所有组都已确认的消息，遇到第一条还有组没确认的就停下，返回删掉的条数。没有任何组时不删。
    files: {$folder: before}
    entry: broker.py
    prelude: |
      def filled(keys, partitions=1):
          b = Broker(partitions)
          for p in range(partitions):
              for key in keys:
                  b.send(p, key, key)
          b.join("g", "m")
          return b

      def offsets(b, member, limit=100):
          return [offset for _, offset, _ in b.poll("g", member, limit)]
    tests:
      - name: 分批按顺序投递
        setup: |
          b = filled("ab", 2)
        call: |-
          [b.poll("g", "m", 3), b.poll("g", "m")]
        expect: [[[0, 0, a], [0, 1, b], [1, 0, a]], [[1, 1, b]]]
      - name: 压缩之后逐条消费
        setup: |
          b = filled("abbbcd")
          b.compact()
        call: |-
          [offsets(b, "m", 1) for _ in range(5)]
        expect: [[0], [3], [4], [5], []]
      - name: 压缩之后清理不误删
        setup: |
          b = filled("abbbcd")
          b.compact()
          offsets(b, "m", 2)
          b.ack("g", "m", 0, 0); b.ack("g", "m", 0, 3)
        call: |-
          [b.trim(), b.lag("g"), b.send(0, "e", "e")]
        expect: [2, 2, 6]
      - name: 新组员接手未确认的消息
        setup: |
          b = filled("abc", 2)
          offsets(b, "m")
          b.ack("g", "m", 1, 1)
          b.join("g", "n")
        call: |-
          [b.poll("g", "n"), b.poll("g", "m")]
        expect: [[[1, 0, a], [1, 2, c]], []]
      - name: 没收到的不能确认
        setup: |
          b = filled("a", 2)
          offsets(b, "m")
          b.join("g", "n")
        call: |-
          [b.ack("g", "m", 1, 0), b.ack("g", "n", 1, 0), b.ack("g", "m", 0, 0), b.lag("g")]
        expect: [false, false, true, 1]
      - name: 补上缺口之后不重复投递
        setup: |
          b = filled("abcd")
          offsets(b, "m", 3)
          b.ack("g", "m", 0, 1); b.ack("g", "m", 0, 2)
          b.leave("g", "m"); b.join("g", "n")
          first = offsets(b, "n", 1)
          b.ack("g", "n", 0, 0)
        call: |-
          [first, offsets(b, "n")]
        expect: [[0], [3]]
      - name: 清理要等最慢的组
        setup: |
          b = filled("ab")
          b.join("h", "x")
          offsets(b, "m"); b.poll("h", "x")
          b.ack("g", "m", 0, 0); b.ack("g", "m", 0, 1); b.ack("h", "x", 0, 1)
          first = b.trim()
          b.ack("h", "x", 0, 0)
        call: |-
          [first, b.trim()]
        expect: [0, 2]
      - name: 重复加入不重新投递
        setup: |
          b = filled("ab")
          offsets(b, "m")
          b.join("g", "m")
        call: |-
          [offsets(b, "m"), b.ack("g", "m", 0, 1), b.ack("g", "m", 0, 1)]
        expect: [[], true, false]
    reference:
      - path: log.py
        old: |2
                  if not self._messages:
                      return 0
                  return max(0, offset - self._messages[0].offset)
        new: |2
                  return sum(message.offset < offset for message in self._messages)
      - path: cursor.py
        old: |2
                      self._committed += 1
                  return True
        new: |2
                      self._committed += 1
                  self._position = max(self._position, self._committed)
                  return True
      - path: group.py
        old: |2
                      if old not in self._members:
        new: |2
                      if old != new:
    also_right:
      - - path: log.py
          old: |2
                    if not self._messages:
                        return 0
                    return max(0, offset - self._messages[0].offset)
          new: |2
                    from bisect import bisect_left

                    return bisect_left(self._messages, offset, key=lambda message: message.offset)
        - path: cursor.py
          old: |2
                        self._committed += 1
                    return True
          new: |2
                        self._committed += 1
                    self._position = max(self._position, self._committed)
                    return True
        - path: group.py
          old: |2
                        if old not in self._members:
          new: |2
                        if not old == new:
    wrong:
      - - path: cursor.py
          old: |2
                        self._committed += 1
                    return True
          new: |2
                        self._committed += 1
                    self._position = max(self._position, self._committed)
                    return True
        - path: group.py
          old: |2
                        if old not in self._members:
          new: |2
                        if old != new:
      - - path: log.py
          old: |2
                    if not self._messages:
                        return 0
                    return max(0, offset - self._messages[0].offset)
          new: |2
                    return sum(message.offset < offset for message in self._messages)
        - path: group.py
          old: |2
                        if old not in self._members:
          new: |2
                        if old != new:
      - - path: log.py
          old: |2
                    if not self._messages:
                        return 0
                    return max(0, offset - self._messages[0].offset)
          new: |2
                    return sum(message.offset < offset for message in self._messages)
        - path: cursor.py
          old: |2
                        self._committed += 1
                    return True
          new: |2
                        self._committed += 1
                    self._position = max(self._position, self._committed)
                    return True
