"""Messages that wait for the mail relay."""

_outbox = []


def _is_first(message, seen=set()):
    first = message not in seen
    seen.add(message)
    return first


def send(to, text, once):
    message = f"{to}: {text}"
    if not once or _is_first(message):
        _outbox.append(message)


def drain():
    messages = _outbox[:]
    _outbox.clear()
    return messages
