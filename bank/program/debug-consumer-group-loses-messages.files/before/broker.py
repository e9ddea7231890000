"""对外的接口。"""

from group import Group
from log import Log


class Broker:
    def __init__(self, partitions):
        if partitions < 1:
            raise ValueError("至少要有一个分区")
        self._logs = [Log() for _ in range(partitions)]
        self._groups = {}

    def send(self, partition, key, value):
        if not 0 <= partition < len(self._logs):
            raise ValueError(f"没有分区 {partition}")
        return self._logs[partition].append(key, value)

    def join(self, group, member):
        if group not in self._groups:
            self._groups[group] = Group(self._logs)
        self._groups[group].join(member)

    def leave(self, group, member):
        self._groups[group].leave(member)

    def poll(self, group, member, limit=100):
        return self._groups[group].poll(member, limit)

    def ack(self, group, member, partition, offset):
        return self._groups[group].ack(member, partition, offset)

    def lag(self, group):
        return sum(len(cursor.unfinished()) for cursor in self._groups[group].cursors)

    def compact(self):
        for log in self._logs:
            log.compact()

    def trim(self):
        if not self._groups:
            return 0
        dropped = 0
        for partition, log in enumerate(self._logs):
            needed = min(group.cursors[partition].first_needed() for group in self._groups.values())
            dropped += log.drop_before(needed)
        return dropped
