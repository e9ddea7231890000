"""一个分区的日志。"""

from typing import NamedTuple


class Message(NamedTuple):
    offset: int
    key: str
    value: object


class Log:
    def __init__(self):
        self._messages = []
        self.end = 0

    def append(self, key, value):
        self._messages.append(Message(self.end, key, value))
        self.end += 1
        return self.end - 1

    def _index(self, offset):
        """第一条偏移量不小于 offset 的消息的下标。"""
        if not self._messages:
            return 0
        return max(0, offset - self._messages[0].offset)

    def since(self, offset):
        return self._messages[self._index(offset) :]

    def drop_before(self, offset):
        before = len(self._messages)
        del self._messages[: self._index(offset)]
        return before - len(self._messages)

    def compact(self):
        latest = {message.key: message.offset for message in self._messages}
        self._messages = [message for message in self._messages if latest[message.key] == message.offset]
