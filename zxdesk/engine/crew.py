"""The worker threads of a run, each of which makes one attempt at a time."""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from zxdesk.core.attempt import Trial
from zxdesk.core.courtesy import WINDOW
from zxdesk.core.errors import Stopped
from zxdesk.engine.attempt import AttemptRun, Bench, NeedsModel
from zxdesk.engine.backlog import Backlog, Chain
from zxdesk.engine.gate import Slot

MOST_EXTRA_WORKERS = 64
"""So many more attempts may be waiting for a sandbox before the model is left idle."""


@dataclass(frozen=True)
class Shift:
    """What workers need from the run's owner."""

    numbering: AbstractContextManager[object]
    tell_of: Callable[[Iterable[Trial]], None]
    halt: Callable[[Exception], None]


class Crew:
    def __init__(self, bench: Bench, backlog: Backlog, shift: Shift) -> None:
        self._bench, self._backlog, self._shift = bench, backlog, shift
        self._workers: list[threading.Thread] = []
        self._extra = 0

    def hire(self, count: int) -> None:
        for _ in range(count):
            name = f"run-{self._bench.run_id}-{len(self._workers)}"
            self._workers.append(threading.Thread(target=self._work, name=name, daemon=True))
            self._workers[-1].start()

    def wait(self, timeout_s: float) -> bool:
        """Whether all have ended. A slot left idle because all wait for a sandbox gets a new worker."""
        deadline = time.monotonic() + timeout_s
        for worker in self._workers:
            worker.join(max(0, deadline - time.monotonic()))
        if not any(worker.is_alive() for worker in self._workers):
            return True
        more = min(self._bench.gate.idle_slots, len(self._backlog), MOST_EXTRA_WORKERS - self._extra)
        self._extra += more
        self.hire(more)
        return False

    def _work(self) -> None:
        slot = Slot(self._bench.gate)
        try:
            while self._backlog.wait_for_work():
                WINDOW.give_way()
                if self._bench.responder:
                    # The slot comes first, so that questions go out in the paper's order.
                    slot.take()
                elif self._bench.gate.cancelled.is_set():
                    raise Stopped
                if chain := self._backlog.take():
                    self._work_on(chain, slot)
                slot.give_back()
        except Exception as error:  # noqa: BLE001 (halt logs and reports it)
            self._shift.halt(error)
            self._backlog.close()
        finally:
            slot.give_back()

    def _work_on(self, chain: Chain, slot: Slot) -> None:
        ledger = self._bench.ledger
        try:
            for trial in chain:
                if ledger.is_due(trial):
                    with self._shift.numbering:
                        attempt = ledger.latest(trial) or ledger.next_attempt(trial)
                    try:
                        with suppress(NeedsModel):
                            AttemptRun(self._bench, attempt, slot).run()
                    finally:
                        whole = ledger.chain(trial)
                        self._shift.tell_of(whole[whole.index(trial) :])
        finally:
            self._backlog.finish(chain)
