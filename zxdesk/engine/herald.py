"""Telling listeners how a sitting stands."""

import threading
import time
from collections.abc import Callable, Iterable

from zxdesk.core.attempt import Trial
from zxdesk.core.courtesy import WINDOW
from zxdesk.core.messages import Message
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Summary
from zxdesk.engine.events import Listener, Progress, Settled, StatusChanged, Waiting
from zxdesk.scoring.ledger import Ledger


class Herald:
    """Its methods may be called from any thread."""

    def __init__(self, run_id: str, ledger: Ledger, emit: Listener) -> None:
        self._run_id, self._ledger, self._emit = run_id, ledger, emit
        self.status = RunStatus.WAITING
        self._status_lock = threading.Lock()
        self._changed = threading.Event()
        self._changed.set()

    def announce(
        self, reason: Message | None, status: RunStatus | None = None, *, pausing: bool = False
    ) -> None:
        # Under a lock, so that nothing is announced after the end.
        with self._status_lock:
            if self.status.active:
                self.status = status or self.status
                self._emit(StatusChanged(self._run_id, self.status, reason, pausing))

    def tell_of(self, trials: Iterable[Trial]) -> None:
        for trial in trials:
            self._emit(Settled(self._run_id, trial, self._ledger.shown(trial)))
        self._changed.set()

    def tell_of_wait(self, cause: Message) -> None:
        self._emit(Waiting(self._run_id, cause))

    def report_progress(self, summary: Callable[[], Summary]) -> float:
        """Returns the seconds that it took."""
        WINDOW.give_way()
        started = time.monotonic()
        if self._changed.is_set():
            self._changed.clear()
            self._emit(Progress(self._run_id, summary()))
        return time.monotonic() - started
