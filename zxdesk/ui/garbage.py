"""Collecting garbage on the window's thread, in pauses too short to notice."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

_EVERY_MS = 100
_MOST_NEW_OBJECTS = 20_000
_LONGEST_PAUSE_S = 0.02
_THAW_AFTER_S = 600


class _Collector:
    """What would take too long to search, such as a large run, is frozen until the user has turned away.

    A frozen object is still freed once nothing refers to it. Only cycles have to wait.
    """

    def __init__(self) -> None:
        self._frozen_at: float | None = None

    def collect(self) -> None:
        counts, thresholds = gc.get_count(), gc.get_threshold()
        began = time.monotonic()
        if counts[0] > _MOST_NEW_OBJECTS:
            self._freeze()
        elif self._frozen_at is not None and began - self._frozen_at > _THAW_AFTER_S and _is_unattended():
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._frozen_at = began
        elif counts[0] > thresholds[0]:
            gc.collect(2 if counts[2] > thresholds[2] else 1 if counts[1] > thresholds[1] else 0)
            if time.monotonic() - began > _LONGEST_PAUSE_S:
                self._freeze()

    def _freeze(self) -> None:
        gc.freeze()
        self._frozen_at = self._frozen_at or time.monotonic()


def _is_unattended() -> bool:
    return QGuiApplication.applicationState() != Qt.ApplicationState.ApplicationActive


@contextmanager
def collecting_on_this_thread() -> Iterator[None]:
    """Python collects cycles on any thread, and a Qt object that is destroyed on a worker crashes."""
    collector = _Collector()
    # The timer also lets Python see signals while Qt's loop is idle.
    timer = QTimer(interval=_EVERY_MS)
    timer.timeout.connect(collector.collect)
    timer.start()
    gc.disable()
    try:
        yield
    finally:
        timer.stop()
