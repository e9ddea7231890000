"""Where the runs of a batch that stops when decided meet after each block."""

import threading

from zxdesk.core.errors import Stopped
from zxdesk.core.paper import Paper
from zxdesk.core.run import Run
from zxdesk.engine import phrases
from zxdesk.engine.course import Step, has_due, next_step
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.store import Store

_LOOK_EVERY_S = 0.1


class Referee:
    """Runs join and leave as their sittings start and end. Its methods may be called from any thread."""

    def __init__(self, store: Store, paper: Paper) -> None:
        self._store, self._paper = store, paper
        self._changed = threading.Condition()
        self._present: dict[str, Ledger] = {}
        self._waiting: set[str] = set()
        self._steps: dict[str, Step] = {}

    def join(self, run_id: str, ledger: Ledger) -> None:
        with self._changed:
            self._present[run_id] = ledger

    def leave(self, run_id: str) -> None:
        with self._changed:
            del self._present[run_id]
            self._waiting.discard(run_id)
            self._steps.pop(run_id, None)
            self._changed.notify_all()

    def meet(self, run: Run, cancelled: threading.Event) -> Step:
        """Wait for the others. The last to come works out the step for all. Raises Stopped when cancelled."""
        with self._changed:
            self._waiting.add(run.id)
            while not cancelled.is_set():
                if run.id in self._steps:
                    return self._steps.pop(run.id)
                if self._waiting == self._present.keys():
                    self._steps = dict.fromkeys(self._waiting, self._next_step(run))
                    self._waiting.clear()
                    self._changed.notify_all()
                else:
                    self._changed.wait(_LOOK_EVERY_S)
        raise Stopped

    def _next_step(self, run: Run) -> Step:
        margin = run.plan.settings.stop_margin
        assert margin is not None
        ledgers = {each.plan.label: self._ledger_of(each) for each in self._store.runs.batch(run.batch)}
        step = next_step(self._paper, run.plan.selection.seed, margin, ledgers)
        if step.ask and not any(has_due(ledger, step.ask) for ledger in self._present.values()):
            behind = next(label for label, ledger in ledgers.items() if has_due(ledger, step.ask))
            return Step(held_by=phrases.OTHER_RUN_STOPPED(model=behind))
        return step

    def _ledger_of(self, run: Run) -> Ledger:
        if run.id in self._present:
            return self._present[run.id]
        return Ledger(self._paper.instances, run.plan.settings.repeats, self._store.attempts.of_run(run.id))
