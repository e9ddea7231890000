"""The time, in minutes."""

import time

_frozen = None


def freeze(minute):
    """Stops the clock for a demonstration. None starts it again."""
    global _frozen
    _frozen = minute


def now():
    return int(time.time() // 60) if _frozen is None else _frozen
