"""Collecting garbage on the window's thread, in short pauses."""

import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

_EVERY_MS = 100
_MOST_NEW_OBJECTS = 20_000
_LONGEST_PAUSE_S = 0.02
_THAW_AFTER_S = 60


class _Collector:
    """What would take too long to search, such as a large run, is frozen until nobody can see the pause.

    A frozen object is still freed once nothing refers to it. Only cycles have to wait.
    """

    def __init__(self, is_unwatched: Callable[[], bool]) -> None:
        self._is_unwatched = is_unwatched
        self._thawed_at = time.monotonic()

    def collect(self) -> None:
        counts, thresholds = gc.get_count(), gc.get_threshold()
        if counts[0] > _MOST_NEW_OBJECTS:
            gc.freeze()
        elif time.monotonic() - self._thawed_at > _THAW_AFTER_S and self._is_unwatched():
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            _hand_back_free_memory()
            self._thawed_at = time.monotonic()
        elif counts[0] > thresholds[0]:
            began = time.thread_time()
            gc.collect(2 if counts[2] > thresholds[2] else 1 if counts[1] > thresholds[1] else 0)
            if time.thread_time() - began > _LONGEST_PAUSE_S:
                gc.freeze()


def _hand_back_free_memory() -> None:
    """glibc keeps what threads that have ended left between the blocks still in use."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


@contextmanager
def collecting_on_this_thread(is_moving: Callable[[], bool]) -> Iterator[None]:
    """Python collects cycles on any thread, and a Qt object that is destroyed on a worker crashes."""

    def is_unwatched() -> bool:
        is_hidden = not any(window.isExposed() for window in QGuiApplication.topLevelWindows())
        is_behind = QGuiApplication.applicationState() != Qt.ApplicationState.ApplicationActive
        return is_hidden or (is_behind and not is_moving())

    collector = _Collector(is_unwatched)
    # The timer also lets Python see signals while Qt's loop is idle.
    timer = QTimer(interval=_EVERY_MS)
    timer.timeout.connect(collector.collect)
    timer.start()
    gc.disable()
    try:
        yield
    finally:
        timer.stop()
