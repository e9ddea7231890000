"""消费组：组员、分区的主人和进度。"""

from assign import balance
from cursor import Cursor


class Group:
    def __init__(self, logs):
        self.cursors = [Cursor(log) for log in logs]
        self._owners = [None] * len(logs)
        self._members = set()

    def join(self, member):
        self._members.add(member)
        self._rebalance()

    def leave(self, member):
        self._members.discard(member)
        self._rebalance()

    def _rebalance(self):
        owners = balance(self._owners, self._members)
        for cursor, old, new in zip(self.cursors, self._owners, owners):
            if old not in self._members:
                cursor.rewind()
        self._owners = owners

    def poll(self, member, limit):
        if member not in self._members:
            raise KeyError(member)
        batch = []
        for partition, cursor in enumerate(self.cursors):
            if self._owners[partition] == member:
                taken = cursor.take(limit - len(batch))
                batch += [(partition, message.offset, message.value) for message in taken]
        return batch

    def ack(self, member, partition, offset):
        return self._owners[partition] == member and self.cursors[partition].ack(offset)
