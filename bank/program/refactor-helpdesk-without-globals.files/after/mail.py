"""Messages that wait for the mail relay."""


class Outbox:
    def __init__(self):
        self._waiting = []
        self._seen = set()

    def send(self, to, text, once):
        message = f"{to}: {text}"
        if once:
            if message in self._seen:
                return
            self._seen.add(message)
        self._waiting.append(message)

    def drain(self):
        messages, self._waiting = self._waiting, []
        return messages
