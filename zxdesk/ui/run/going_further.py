"""What can follow a finished run: more questions, or a fresh paper and what it says of contamination."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.paper import Paper
from zxdesk.core.run import Run, RunStatus
from zxdesk.core.settings import RELEASED_SEED
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, button, column, label, row
from zxdesk.ui.wizard.prefill import extend
from zxdesk.workbench.extending import fresh_seed, larger, redrawn


class GoingFurther(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._runs: list[Run] = []
        self._paper: Paper | None = None
        self._shown: object = None
        self._comparing = LatestJob(session.jobs, self)
        self._contamination = label(wrap=True, selectable=True)
        self._more = button(_("Extend with more questions…"), self._extend, "link")
        self._fresh = button(_("Try a fresh paper…"), self._try_fresh, "link")
        self.setLayout(column(self._contamination, row(self._more, self._fresh, STRETCH, gap=16), gap=4))
        self.hide()

    def show_runs(self, states: Sequence[RunState]) -> None:
        finished = [state for state in states if state.status is RunStatus.FINISHED]
        shown = [(state.run.id, state.summary) for state in finished] if len(finished) == len(states) else []
        if shown == self._shown:
            return
        self._shown, self._runs = shown, [state.run for state in finished]
        self.setVisible(bool(shown))
        if not shown:
            return
        selection, self._paper = self._runs[0].plan.selection, states[0].view.paper
        self._more.setVisible(larger(selection) != selection)
        self._fresh.setVisible(RELEASED_SEED in states[0].view.seeds)
        self._contamination.hide()
        if len(states) == 1 and selection.seed != RELEASED_SEED:
            self._compare(self._runs[0].id)
        else:
            self._comparing.cancel()

    def _compare(self, run_id: str) -> None:
        def show(text: str) -> None:
            self._contamination.setText(text)
            self._contamination.setVisible(bool(text))

        history = self._session.bench.history
        self._comparing.run(
            lambda cancelled: found.text if (found := history.contamination(history.view(run_id))) else "",
            show,
        )

    def _extend(self) -> None:
        extend(self._session, self._runs[0], larger(self._runs[0].plan.selection))

    def _try_fresh(self) -> None:
        if self._paper:
            run = self._runs[0]
            extend(self._session, run, redrawn(run.plan.selection, self._paper, fresh_seed()))
