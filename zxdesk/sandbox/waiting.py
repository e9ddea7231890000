"""Waiting on something that may hang, while still answering to a cancel."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from zxdesk.core.errors import Stopped

T = TypeVar("T")
LOOK_EVERY_S = 0.1


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike an executor's thread, this one doesn't keep the app from closing."""
    future: Future[T] = Future()

    def report() -> None:
        try:
            future.set_result(work())
        except Exception as error:  # noqa: BLE001 - it is raised again where the result is read
            future.set_exception(error)

    threading.Thread(target=report, name="sandbox", daemon=True).start()
    return future


def unless_cancelled(work: Callable[[], T], cancelled: threading.Event) -> T:
    """On a cancel it raises Stopped, and leaves the work to end by itself."""
    future = in_background(work)
    while not wait([future], LOOK_EVERY_S).done:
        if cancelled.is_set():
            raise Stopped
    return future.result()
