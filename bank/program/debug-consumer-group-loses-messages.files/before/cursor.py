"""一个组在一个分区上的进度。"""


class Cursor:
    def __init__(self, log):
        self._log = log
        self._committed = 0  # 在它之前的都不必再投递
        self._acked = set()  # 在它之后、已经确认的
        self._position = 0
        self._in_flight = set()

    def take(self, limit):
        waiting = [message for message in self._log.since(self._position) if message.offset not in self._acked]
        taken = waiting[:limit]
        if taken:
            self._position = taken[-1].offset + 1
        self._in_flight.update(message.offset for message in taken)
        return taken

    def ack(self, offset):
        if offset not in self._in_flight:
            return False
        self._in_flight.remove(offset)
        self._acked.add(offset)
        while self._committed in self._acked:
            self._acked.remove(self._committed)
            self._committed += 1
        return True

    def rewind(self):
        self._position = self._committed
        self._in_flight.clear()

    def unfinished(self):
        return [message for message in self._log.since(self._committed) if message.offset not in self._acked]

    def first_needed(self):
        unfinished = self.unfinished()
        return unfinished[0].offset if unfinished else self._log.end
