"""业务方使用的消费循环。"""


class Worker:
    def __init__(self, broker, group, name, handle):
        self._broker, self._group, self._name = broker, group, name
        self._handle = handle
        self.failures = []

    def __enter__(self):
        self._broker.join(self._group, self._name)
        return self

    def __exit__(self, *_):
        self._broker.leave(self._group, self._name)

    def drain(self, batch_size=10):
        """处理失败的消息不确认，留给下一任主人。返回处理成功的条数。"""
        done = 0
        while batch := self._broker.poll(self._group, self._name, batch_size):
            for partition, offset, value in batch:
                try:
                    self._handle(value)
                except Exception as error:
                    self.failures.append((partition, offset, error))
                else:
                    done += self._broker.ack(self._group, self._name, partition, offset)
        return done
