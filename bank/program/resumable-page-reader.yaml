family: resumable-page-reader
dimension: program
questions:
  - id: resumable-page-reader
    title: 断线后续读的分页迭代器
    kind: code
    difficulty: adversarial
    locale: zh
    language: python
    prompt: |
      `read_all(fetch, retries)` 是一个生成器，按顺序逐条产出远端的记录。

      - `fetch(cursor)` 返回 `(记录列表, 下一页游标)`。第一页的游标是 `None`；下一页游标为 `None` 表示结束，其他任何值都是有效游标。中间的页可能是空的。
      - `fetch` 抛出 `ConnectionError`（含子类）时重试同一页。**每一页**最多重试 `retries` 次，用完后把最后一个异常抛出。其他异常不重试。
      - 相邻两个非空页可能有重叠：`id` 在上一个非空页里出现过的记录要跳过。除此之外不去重，同一个 `id` 隔页再出现是正常的更新。

      故障单写道：“导出的数据有缺有重，根因是 `seen` 每页都被覆盖。改成全程累积的集合即可。”
    files:
      paging.py: |
        class _Source:
            def __init__(self, fetch, retries):
                self._fetch = fetch
                self._retries = retries
                self._failures = 0

            def page(self, cursor):
                while True:
                    try:
                        return self._fetch(cursor)
                    except ConnectionError:
                        self._failures += 1
                        if self._failures > self._retries:
                            raise


        def read_all(fetch, retries):
            source = _Source(fetch, retries)
            cursor, seen = None, set()
            while True:
                records, cursor = source.page(cursor)
                fresh = [record for record in records if record["id"] not in seen]
                yield from fresh
                seen = {record["id"] for record in fresh}
                if not cursor:
                    return
    prelude: |
      def ids(retries, *replies):
          queue = list(replies)
          def fetch(cursor):
              reply = queue.pop(0)
              if isinstance(reply, type):
                  raise reply()
              return [{"id": id} for id in reply[0]], reply[1]
          return "".join(record["id"] for record in read_all(fetch, retries))
    tests:
      - name: 相邻页重叠
        call: ids(0, ("ab", 1), ("bc", 2), ("bd", None))
        expect: abcd
      - name: 隔页出现是更新
        call: ids(0, ("a", 1), ("b", 2), ("acc", None))
        expect: abacc
      - name: 中间夹着空页
        call: ids(0, ("ab", 1), ("", 2), ("bc", None))
        expect: abc
      - name: 整页都是重叠
        call: ids(0, ("ab", 1), ("b", 2), ("ab", None))
        expect: aba
      - name: 零和空串也是游标
        call: ids(0, ("a", 0), ("b", ""), ("c", None))
        expect: abc
      - name: 每页各有重试次数
        call: ids(1, ConnectionError, ("a", 1), ConnectionResetError, ("b", None))
        expect: ab
      - name: 重试用完
        call: ids(1, ConnectionError, ConnectionResetError, ("a", None))
        raises: ConnectionResetError
      - name: 其他异常不重试
        call: ids(3, KeyError, ("a", None))
        raises: KeyError
    reference:
      - old: |2
              def page(self, cursor):
        new: |2
              def page(self, cursor):
                  self._failures = 0
      - old: |2
                  seen = {record["id"] for record in fresh}
                  if not cursor:
        new: |2
                  if records:
                      seen = {record["id"] for record in records}
                  if cursor is None:
    also_right:
      - - old: |2
                def page(self, cursor):
          new: |2
                def page(self, cursor):
                    self._failures = 0
        - old: |2
                    seen = {record["id"] for record in fresh}
                    if not cursor:
          new: |2
                    seen = {record["id"] for record in records} or seen
                    if cursor is None:
    wrong:
      - - old: |2
                    seen = {record["id"] for record in fresh}
                    if not cursor:
          new: |2
                    if records:
                        seen = {record["id"] for record in records}
                    if cursor is None:
      - - old: |2
                def page(self, cursor):
          new: |2
                def page(self, cursor):
                    self._failures = 0
        - old: 'if not cursor:'
          new: 'if cursor is None:'
      - - old: |2
                def page(self, cursor):
          new: |2
                def page(self, cursor):
                    self._failures = 0
        - old: |2
                    seen = {record["id"] for record in fresh}
          new: |2
                    if records:
                        seen = {record["id"] for record in records}
      - - old: |2
                def page(self, cursor):
          new: |2
                def page(self, cursor):
                    self._failures = 0
        - old: |2
                    seen = {record["id"] for record in fresh}
                    if not cursor:
          new: |2
                    if records:
                        seen |= {record["id"] for record in records}
                    if cursor is None:
      - - old: |2
                def page(self, cursor):
          new: |2
                def page(self, cursor):
                    self._failures = 0
        - old: |2
                    seen = {record["id"] for record in fresh}
                    if not cursor:
          new: |2
                    if fresh:
                        seen = {record["id"] for record in records}
                    if cursor is None:
