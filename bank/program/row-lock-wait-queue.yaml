family: row-lock-wait-queue
dimension: program
questions:
  - id: row-lock-wait-queue
    title: 行锁的等待队列与锁升级
    kind: code
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      `RowLock` 记录一行数据上的锁，不涉及线程。模式 `"S"` 可以多个事务同时持有，`"X"` 与其他事务的任何锁互斥。

      - `acquire(txn, mode)` 立即获得时返回 `True`，否则排队并返回 `False`。正在排队的事务不会再调用它。
      - 已持有同级或更强的锁：直接成功，锁不降级。
      - 持有 S 再要 X 是升级：只要没有别的持有者就立即成功，不管队列；否则排在所有普通请求之前、更早的升级请求之后，其间继续持有 S。
      - 普通请求只有在队列为空且与持有者相容时才立即成功，否则排到队尾。
      - `release(txn)` 释放该事务的锁，并撤销它的排队请求（两者都可能没有）。随后从队首起连续授予，遇到第一个不相容的就停。返回这次获得锁的事务列表。
    files:
      locks.py: |
        class RowLock:
            def __init__(self):
                self._holders = {}
                self._queue = []

            def _compatible(self, txn, mode):
                others = [held for holder, held in self._holders.items() if holder != txn]
                return not others or (mode == "S" and "X" not in others)

            def acquire(self, txn, mode):
                held = self._holders.get(txn)
                if held == mode:
                    return True
                upgrade = held is not None
                if self._compatible(txn, mode) and (upgrade or not self._queue):
                    self._holders[txn] = mode
                    return True
                if upgrade:
                    place = sum(waiter in self._holders for waiter, _ in self._queue)
                    self._queue.insert(place, (txn, mode))
                else:
                    self._queue.append((txn, mode))
                return False

            def release(self, txn):
                self._queue = [request for request in self._queue if request[0] != txn]
                if self._holders.pop(txn, None) is None:
                    return []
                granted = []
                for waiter, mode in self._queue:
                    if not self._compatible(waiter, mode):
                        break
                    self._queue.remove((waiter, mode))
                    self._holders[waiter] = mode
                    granted.append(waiter)
                return granted
    prelude: |
      def play(script):
          """aS 表示事务 a 申请 S，a- 表示释放。"""
          lock = RowLock()
          return [lock.release(t) if m == "-" else lock.acquire(t, m) for t, m in script.split()]
    tests:
      - name: 读不能插到写前面
        call: play("aS bS cX dS a- b- c-")
        expect: [true, true, false, false, [], [c], [d]]
      - name: 连续授予多个读
        call: play("aX bS cS dS eX fS a-")[-1]
        expect: [b, c, d]
      - name: 不降级
        call: play("aX aS bS")
        expect: [true, true, false]
      - name: 唯一持有者立即升级
        call: play("aS bX aX a-")
        expect: [true, false, true, [b]]
      - name: 升级排在普通请求前
        call: play("aS bS cX aX b- a-")
        expect: [true, true, false, false, [a], [c]]
      - name: 撤销排队也会放行
        call: play("aS bX cS b-")
        expect: [true, false, false, [c]]
      - name: 两个升级撤销一个
        call: play("aS bS aX bX cS a- z-")[2:]
        expect: [false, false, false, [b], []]
    reference:
      - old: 'if held == mode:'
        new: 'if held in (mode, "X"):'
      - old: |2
                  if self._holders.pop(txn, None) is None:
                      return []
                  granted = []
                  for waiter, mode in self._queue:
                      if not self._compatible(waiter, mode):
                          break
                      self._queue.remove((waiter, mode))
        new: |2
                  self._holders.pop(txn, None)
                  granted = []
                  while self._queue and self._compatible(*self._queue[0]):
                      waiter, mode = self._queue.pop(0)
    also_right:
      - - old: 'if held == mode:'
          new: 'if held == mode or held == "X":'
        - old: |2
                    if self._holders.pop(txn, None) is None:
                        return []
                    granted = []
                    for waiter, mode in self._queue:
          new: |2
                    self._holders.pop(txn, None)
                    granted = []
                    for waiter, mode in list(self._queue):
        - old: self._queue.remove((waiter, mode))
          new: del self._queue[0]
    wrong:
      - - old: |2
                    if self._holders.pop(txn, None) is None:
                        return []
                    granted = []
                    for waiter, mode in self._queue:
                        if not self._compatible(waiter, mode):
                            break
                        self._queue.remove((waiter, mode))
          new: |2
                    self._holders.pop(txn, None)
                    granted = []
                    while self._queue and self._compatible(*self._queue[0]):
                        waiter, mode = self._queue.pop(0)
      - - old: 'if held == mode:'
          new: 'if held in (mode, "X"):'
        - old: |2
                    for waiter, mode in self._queue:
                        if not self._compatible(waiter, mode):
                            break
                        self._queue.remove((waiter, mode))
          new: |2
                    while self._queue and self._compatible(*self._queue[0]):
                        waiter, mode = self._queue.pop(0)
      - - old: 'if held == mode:'
          new: 'if held in (mode, "X"):'
        - old: |2
                    if self._holders.pop(txn, None) is None:
                        return []
          new: |2
                    self._holders.pop(txn, None)
