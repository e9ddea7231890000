"""Keeping a page's batch up to date, whether it runs in this window, in another process or not at all."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.reports.stopping import standing_decision
from zxdesk.reports.view import RunView
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session

_TICK_MS = 1000


class BatchWatch(QObject):
    reloaded = Signal()
    """`states` are new ones, and may be fewer."""
    moved = Signal()
    """There is news of the same states, or time has passed."""

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self.states: Sequence[RunState] = ()
        self.decision_stands = False
        self._session, self._page = session, page
        self._loading, self._polling = LatestJob(session.jobs, self), LatestJob(session.jobs, self)
        self._run_id: str | None = None
        session.bridge.changed.connect(self._on_news)
        session.bridge.ended.connect(self._on_ended)
        session.verdicts_changed.connect(self._reload)
        clock = QTimer(self, interval=_TICK_MS)
        clock.timeout.connect(self._tick)
        clock.start()

    def open(self, run_id: str, on_loaded: Callable[[], object]) -> None:
        self.leave()
        self._load(run_id, on_loaded)

    def leave(self) -> None:
        """A slow load must not pull the user back to the page once they have gone elsewhere."""
        self._run_id = None
        self._loading.cancel()
        self._polling.cancel()

    def _load(self, run_id: str, on_loaded: Callable[[], object]) -> None:
        history = self._session.bench.history

        def read(cancelled: object) -> tuple[list[RunView], bool]:
            views = [history.view(run.id) for run in history.batch(history.run(run_id).batch)]
            # Here, because each takes a pass over the paper.
            for view in views:
                _ = view.by_dimension, view.seeds
            # Its runs store the decision one by one, and those that are still to do so haven't changed.
            is_ending = any(view.run.plan.awaits_decision for view in views)
            return views, is_ending or standing_decision(views) is not None

        def take(found: tuple[list[RunView], bool]) -> None:
            views, self.decision_stands = found
            self._run_id = views[0].run.id
            self.states = [RunState(view, self._session.bridge) for view in views]
            on_loaded()

        self._loading.run(read, take, self._on_failure)

    def _on_failure(self, message: Message) -> None:
        self._run_id = None
        self._session.home_wanted.emit()
        self._session.jobs.failed.emit(message)

    def _reload(self) -> None:
        if self._run_id:
            self._polling.cancel()
            self._load(self._run_id, self.reloaded.emit)

    def _on_news(self, run_ids: set[str]) -> None:
        if self._page.isVisible() and any(state.run.id in run_ids for state in self.states):
            self.moved.emit()

    def _on_ended(self, run_id: str) -> None:
        if self._page.isVisible() and any(state.run.id == run_id for state in self.states):
            self._reload()

    def _tick(self) -> None:
        """Time passes without news too, and another process's run sends none."""
        if not (self._page.isVisible() and self.states):
            return
        if not (self._loading.busy or self._polling.busy or all(state.is_ours for state in self.states)):
            batch, history = self.states[0].run.batch, self._session.bench.history
            self._polling.run(lambda cancelled: history.batch(batch), self._check, lambda message: None)
        self.moved.emit()

    def _check(self, stored: list[Run]) -> None:
        shown = {state.run.id: state for state in self.states}
        if not stored:
            self._session.home_wanted.emit()
        elif len(stored) != len(shown) or any(_has_moved(run, shown[run.id]) for run in stored):
            self._run_id = stored[0].id
            self._reload()


def _has_moved(stored: Run, state: RunState) -> bool:
    return not state.is_ours and (stored.status.active or stored != state.run)
