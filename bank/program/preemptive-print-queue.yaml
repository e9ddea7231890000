family: preemptive-print-queue
dimension: program
questions:
  - id: preemptive-print-queue
    title: 可抢占的任务调度模拟
    kind: code
    difficulty: medium
    locale: zh
    language: python
    prompt: |
      `finish_times(jobs)` 模拟一台单核设备，返回 `{任务名: 完成时刻}`。任务是 `(名字, 到达时刻, 时长, 优先级)`，名字互不相同，时刻是非负整数，时长是正整数，列表不一定按到达排序。

      - 任何时刻都运行已到达且未完成的任务中优先级数值**最大**的；更高优先级的任务一到就抢占，被抢占的任务以后接着做。
      - 优先级相同时，到达早的先做；再相同，在 `jobs` 里靠前的先做。
      - 没有任务可做时设备空闲。时刻可能大到 10¹²。
    files:
      scheduler.py: |
        import heapq
        from collections import deque


        def finish_times(jobs):
            """按事件推进时间，返回每个任务的完成时刻。"""
            incoming = deque(sorted(jobs, key=lambda job: (job[1], job[0])))
            ready, finished = [], {}
            now = ticket = 0
            while incoming or ready:
                if not ready:
                    now = max(now, incoming[0][1])
                while incoming and incoming[0][1] <= now:
                    name, _, length, priority = incoming.popleft()
                    ticket += 1
                    heapq.heappush(ready, (-priority, ticket, name, length))
                rank, order, name, left = heapq.heappop(ready)
                if incoming and now + left >= incoming[0][1]:
                    left -= incoming[0][1] - now
                    now = incoming[0][1]
                    heapq.heappush(ready, (rank, ticket, name, left))
                else:
                    now += left
                    finished[name] = now
            return finished
    tests:
      - name: 抢占后继续
        call: finish_times([("b", 2, 3, 5), ("a", 0, 4, 1)])
        expect: {a: 7, b: 5}
      - name: 恰好做完时来了急件
        call: finish_times([("a", 0, 4, 1), ("b", 4, 3, 5)])
        expect: {a: 4, b: 7}
      - name: 同时到达按列表顺序
        call: finish_times([("z", 0, 2, 1), ("a", 0, 3, 1)])
        expect: {z: 2, a: 5}
      - name: 被抢占不丢位置
        call: finish_times([("a", 0, 9, 1), ("b", 1, 2, 1), ("c", 1, 2, 1), ("d", 3, 1, 9)])
        expect: {d: 4, a: 10, b: 12, c: 14}
      - name: 长时间空闲
        call: finish_times([("a", 0, 1, 1), ("b", 10**12, 5, 1)])
        expect: {a: 1, b: 1000000000005}
      - name: 没有任务
        call: finish_times([])
        expect: {}
    reference:
      - old: 'incoming = deque(sorted(jobs, key=lambda job: (job[1], job[0])))'
        new: 'incoming = deque(sorted(jobs, key=lambda job: job[1]))'
      - old: 'if incoming and now + left >= incoming[0][1]:'
        new: 'if incoming and now + left > incoming[0][1]:'
      - old: heapq.heappush(ready, (rank, ticket, name, left))
        new: heapq.heappush(ready, (rank, order, name, left))
    also_right:
      - - old: 'incoming = deque(sorted(jobs, key=lambda job: (job[1], job[0])))'
          new: incoming = deque(job for _, _, job in sorted((j[1], n, j) for n, j in enumerate(jobs)))
        - old: 'if incoming and now + left >= incoming[0][1]:'
          new: 'if incoming and now + left > incoming[0][1]:'
        - old: heapq.heappush(ready, (rank, ticket, name, left))
          new: heapq.heappush(ready, (rank, order, name, left))
    wrong:
      - - old: 'if incoming and now + left >= incoming[0][1]:'
          new: 'if incoming and now + left > incoming[0][1]:'
        - old: heapq.heappush(ready, (rank, ticket, name, left))
          new: heapq.heappush(ready, (rank, order, name, left))
      - - old: 'incoming = deque(sorted(jobs, key=lambda job: (job[1], job[0])))'
          new: 'incoming = deque(sorted(jobs, key=lambda job: job[1]))'
        - old: heapq.heappush(ready, (rank, ticket, name, left))
          new: heapq.heappush(ready, (rank, order, name, left))
      - - old: 'incoming = deque(sorted(jobs, key=lambda job: (job[1], job[0])))'
          new: 'incoming = deque(sorted(jobs, key=lambda job: job[1]))'
        - old: 'if incoming and now + left >= incoming[0][1]:'
          new: 'if incoming and now + left > incoming[0][1]:'
