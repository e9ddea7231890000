"""Work that may block, done off the window's thread."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from zxdesk.core.courtesy import WINDOW
from zxdesk.core.errors import Stopped, ZxDeskError
from zxdesk.core.messages import Message
from zxdesk.ui.hurry import hurry

T = TypeVar("T")

OnFailure = Callable[[Message], None]


class Jobs(QObject):
    """Results come back on the window's thread, and are dropped if their owner is gone by then."""

    failed = Signal(object)
    """A Message that no caller took care of."""
    _finished = Signal(object)

    def __init__(self, explain: Callable[[BaseException], Message], parent: QObject) -> None:
        super().__init__(parent)
        self.under_way = 0
        self._explain = explain
        self._must_finish: list[threading.Thread] = []
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        owner: QObject,
        work: Callable[[], T],
        on_done: Callable[[T], object] = lambda result: None,
        on_failure: OnFailure | None = None,
        *,
        must_finish: bool = False,
    ) -> None:
        def in_thread() -> None:
            outcome: tuple[Callable[[Any], object] | None, object] = (None, None)
            WINDOW.give_way()
            try:
                outcome = (on_done, work())
            except Stopped:
                pass
            except Exception as error:  # noqa: BLE001 (explain logs it)
                message = error.message if isinstance(error, ZxDeskError) else self._explain(error)
                outcome = (on_failure or self.failed.emit, message)
            if shiboken6.isValid(self):
                self._finished.emit((owner, *outcome))

        self.under_way += 1
        # A thread each, not a pool, so that a hanging server holds up neither other work nor the exit.
        thread = threading.Thread(target=in_thread, name="job", daemon=True)
        thread.start()
        if must_finish:
            self._must_finish = [*filter(threading.Thread.is_alive, self._must_finish), thread]

    def finish(self) -> None:
        """Before the app ends: wait for the work that the user would miss, such as a report being written."""
        for thread in self._must_finish:
            thread.join()

    def _deliver(self, delivery: tuple[QObject, Callable[[Any], object] | None, object]) -> None:
        owner, callback, value = delivery
        self.under_way -= 1
        if callback and shiboken6.isValid(owner):
            hurry()
            callback(value)


class LatestJob:
    """A job that is asked for again and again, of which only the newest request matters."""

    def __init__(self, jobs: Jobs, owner: QObject) -> None:
        self._jobs = jobs
        self._owner = owner
        self._cancelled = threading.Event()
        self._cancelled.set()

    @property
    def busy(self) -> bool:
        return not self._cancelled.is_set()

    def run(
        self,
        work: Callable[[threading.Event], T],
        on_done: Callable[[T], object],
        on_failure: OnFailure | None = None,
    ) -> None:
        """`work` is given an event that is set once its result is no longer wanted."""
        self.cancel()
        cancelled = self._cancelled = threading.Event()

        def if_wanted(callback: Callable[[Any], object]) -> Callable[[Any], None]:
            def deliver(value: object) -> None:
                if not cancelled.is_set():
                    cancelled.set()
                    callback(value)

            return deliver

        fail = if_wanted(on_failure or self._jobs.failed.emit)
        self._jobs.run(self._owner, lambda: work(cancelled), if_wanted(on_done), fail)

    def cancel(self) -> None:
        self._cancelled.set()
