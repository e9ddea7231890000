"""Letting the window finish a frame.

Python has one lock and no priorities, so beside busy threads a frame takes several times as long.
"""

import threading
import time

_LONGEST_FRAME_S = 0.08


class Courtesy:
    def __init__(self) -> None:
        self._is_idle = threading.Event()
        self._is_idle.set()
        self._patient_until = 0.0

    def frame_begins(self) -> bool:
        """False if one is under way."""
        if not self._is_idle.is_set():
            return False
        self._patient_until = time.monotonic() + _LONGEST_FRAME_S
        self._is_idle.clear()
        return True

    def frame_ends(self) -> None:
        self._is_idle.set()

    def give_way(self, most_s: float = _LONGEST_FRAME_S) -> bool:
        """For other threads, where a short wait costs nothing. Returns whether it waited."""
        # A window that hangs holds nobody up.
        if self._is_idle.is_set() or (left_s := self._patient_until - time.monotonic()) <= 0:
            return False
        self._is_idle.wait(min(left_s, most_s))
        return True


WINDOW = Courtesy()
