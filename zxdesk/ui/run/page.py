"""One batch: its header and tabs, over either the grid and evidence or the result."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QButtonGroup, QSplitter, QStackedWidget, QWidget

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.run import Run, RunStatus
from zxdesk.core.summary import Mark
from zxdesk.reports import conclusion, labels
from zxdesk.reports.oversight import review_caveat
from zxdesk.reports.view import RunView
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.run import status
from zxdesk.ui.run.controls import Controls
from zxdesk.ui.run.evidence import EvidencePanel
from zxdesk.ui.run.grid_card import GridCard
from zxdesk.ui.run.grid_layout import Cell
from zxdesk.ui.run.state import RunState
from zxdesk.ui.run.stats import Stats
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, ElidedLabel, button, caption, column, fill_page, frame, holder, row
from zxdesk.ui.widgets.notices import Banner
from zxdesk.ui.widgets.tabs import Tabs

if TYPE_CHECKING:
    from zxdesk.ui.run.result import ResultView

_TICK_MS = 1000


class RunPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.states: Sequence[RunState] = ()
        self.result: ResultView | None = None
        self._session = session
        self._loading, self._polling = LatestJob(session.jobs, self), LatestJob(session.jobs, self)
        self._run_id: str | None = None

        self.title, self._subtitle = ElidedLabel("title"), ElidedLabel("quiet")
        self.controls = Controls(session, self)
        self.tabs = Tabs(_("Models"))
        self.tabs.currentChanged.connect(self._show_lanes)
        self._answers_button = button(_("Answers"), self.show_answers, "step")
        self._result_button = button(_("Result"), self.show_result, "step")
        faces = QButtonGroup(self)
        for face in (self._answers_button, self._result_button):
            face.setCheckable(True)
            faces.addButton(face)
        self.banner, self.stats = Banner(), Stats(lambda: self._go_to(Mark.ENVIRONMENT))
        self.grid_card, self.evidence = (
            GridCard(session.theme),
            EvidencePanel(session, self.controls.retry_one),
        )
        self.grid = self.grid_card.grid
        self.setFocusProxy(self.grid)
        self.grid.current_changed.connect(self._show_evidence)

        splitter = QSplitter()
        splitter.setHandleWidth(GAP)
        splitter.setChildrenCollapsible(False)
        splitter.addWidget(self.grid_card)
        splitter.addWidget(self.evidence)
        splitter.setSizes([5600, 4400])
        self._faces = QStackedWidget()
        self._faces.addWidget(holder(column(self.stats, splitter, gap=GAP, grow=splitter)))
        heading = column(self.title, self._subtitle, gap=1)
        switch = column(row(self._answers_button, self._result_button, gap=2), 4, gap=0)
        tab_row = row(self.tabs, switch, grow=self.tabs)
        tab_row.setAlignment(self.tabs, Qt.AlignmentFlag.AlignBottom)
        self._compare_button = button(
            _("Compare"), lambda: session.compare_wanted.emit([each.run.id for each in self.states])
        )
        top = row(heading, self._compare_button, self.controls, grow=heading)
        fill_page(
            self,
            column(
                top, column(tab_row, frame("rule"), gap=0), self.banner, self._faces, gap=10, grow=self._faces
            ),
        )

        session.bridge.changed.connect(self._on_news)
        session.bridge.ended.connect(self._on_ended)
        session.verdicts_changed.connect(self._reload)
        self._clock = QTimer(self, interval=_TICK_MS)
        self._clock.timeout.connect(self._tick)
        self._clock.start()

    def open(self, run_id: str, on_ready: Callable[[], object]) -> None:
        def show(views: list[RunView]) -> None:
            self.grid.show_runs((), None)
            self.grid_card.filter_by(None)
            self._take(views, [view.run.id for view in views].index(run_id))
            if all(state.status.is_over for state in self.states):
                self.show_result()
            else:
                self.show_answers()
            on_ready()

        self.leave()
        self._load(run_id, show)

    def leave(self) -> None:
        """A slow load must not pull the user back here once they have gone elsewhere."""
        self._run_id = None
        self._loading.cancel()
        self._polling.cancel()

    def show_answers(self) -> None:
        self._answers_button.setChecked(True)
        self._faces.setCurrentIndex(0)
        self.grid.setFocus()
        self._refresh()

    def show_result(self) -> None:
        if self.result is None:
            from zxdesk.ui.run.result import ResultView

            self.result = ResultView(self._session)
            self.result.mark_chosen.connect(lambda run_id, mark: self._go_to(mark, run_id))
            self.result.trials_chosen.connect(self._go_to_trials)
            self._faces.addWidget(self.result)
        self._result_button.setChecked(True)
        self._faces.setCurrentWidget(self.result)
        self._refresh()

    def _load(self, run_id: str, on_loaded: Callable[[list[RunView]], None]) -> None:
        history = self._session.bench.history

        def views(cancelled: object) -> list[RunView]:
            return [history.view(run.id) for run in history.batch(history.run(run_id).batch)]

        self._loading.run(views, on_loaded, self._on_failure)

    def _on_failure(self, message: Message) -> None:
        self._run_id = None
        self._session.home_wanted.emit()
        self._session.jobs.failed.emit(message)

    def _reload(self) -> None:
        if self._run_id:
            self._polling.cancel()
            self._load(self._run_id, lambda views: self._take(views, self.tabs.currentIndex()))

    def _take(self, views: Sequence[RunView], tab: int) -> None:
        self._run_id = views[0].run.id
        self.states = [RunState(view, self._session.bridge) for view in views]
        self._compare_button.setVisible(len(views) > 1)
        # The models' tabs get their words, which change as a run goes on, in _refresh.
        self.tabs.offer([""] * len(views) + ([_("Side by side")] if len(views) > 1 else []))
        self.tabs.put(min(tab, self.tabs.count() - 1))
        self._show_lanes()

    def _show_lanes(self) -> None:
        """Changing tabs keeps the question, so that one model's answer is a click from another's."""
        index, current = self.tabs.currentIndex(), self.grid.current
        lanes = self.states[index : index + 1] or self.states
        if current:
            was = self.grid.lanes[current.lane].run.id
            current = Cell(
                next((n for n, state in enumerate(lanes) if state.run.id == was), 0), current.trial
            )
        self.grid_card.show_runs(lanes, current)
        self._show_evidence()
        self._refresh()

    def _show_evidence(self) -> None:
        cell, lanes = self.grid.current, self.grid.lanes
        if cell is None:
            self.evidence.show_trial(None)
        else:
            model = conclusion.model_name(lanes[cell.lane].run) if len(lanes) > 1 else None
            self.evidence.show_trial((lanes[cell.lane], cell.trial), model)

    def _go_to(self, mark: Mark | None, run_id: str | None = None) -> None:
        self.show_answers()
        if run_id in (ids := [state.run.id for state in self.states]):
            self.tabs.setCurrentIndex(ids.index(run_id))
        self.grid_card.filter_by(mark)
        self.grid_card.go_to_first()
        self._refresh()

    def _go_to_trials(self, run_id: str, title: str, trials: Sequence[Trial]) -> None:
        self._go_to(None, run_id)
        # The choice outlasts a change of tabs, so it says whose it is.
        model = conclusion.model_name(self.grid.lanes[0].run) if len(self.states) > 1 else None
        self.grid_card.show_only(labels.joined(title, model), trials)

    def _on_news(self, run_ids: set[str]) -> None:
        if self.isVisible() and any(state.run.id in run_ids for state in self.states):
            self._refresh()

    def _on_ended(self, run_id: str) -> None:
        if self.isVisible() and any(state.run.id == run_id for state in self.states):
            self._reload()

    def _tick(self) -> None:
        """Time passes without news too, and another process's run sends none."""
        if not (self.isVisible() and self.states):
            return
        if not (self._loading.busy or self._polling.busy or all(state.is_ours for state in self.states)):
            batch, history = self.states[0].run.batch, self._session.bench.history
            self._polling.run(lambda cancelled: history.batch(batch), self._compare, lambda message: None)
        self._refresh()

    def _compare(self, stored: list[Run]) -> None:
        shown = {state.run.id: state for state in self.states}
        if not stored:
            self._session.home_wanted.emit()
        elif len(stored) != len(shown) or any(_has_moved(run, shown[run.id]) for run in stored):
            self._run_id = stored[0].id
            self._reload()

    def _refresh(self) -> None:
        lanes = self.grid.lanes
        if not lanes:
            return
        self.title.setText(self.states[0].run.name)
        self._subtitle.setText(status.subtitle(self.states))
        for index, state in enumerate(self.states):
            if self.tabs.tabText(index) != (text := caption(status.tab_text(state))):
                self.tabs.setTabText(index, text)
        self.controls.show_runs(self.states, lanes)
        self._show_notice(lanes)
        if self.result is not None and self._result_button.isChecked():
            self.result.show_runs(lanes)
            return
        self.stats.setVisible(len(lanes) == 1)
        self.stats.show_run(lanes[0])
        self.grid_card.refresh()
        self._open_first_stream(lanes)
        self.evidence.refresh()

    def _open_first_stream(self, lanes: Sequence[RunState]) -> None:
        """A run that has just started shows a reply arriving, instead of an empty panel."""
        live = lanes[0].live
        if self.grid.current is None and live and (trial := next(iter(live.streams), None)):
            self.grid.select(Cell(0, trial))

    def _show_notice(self, lanes: Sequence[RunState]) -> None:
        state = lanes[0]
        notices = [status.notice(each) for each in lanes if len(lanes) == 1 or each.pause_reason]
        text, tone = next((each for each in notices if each[0]), ("", ""))
        faults = state.summary.marks[Mark.ENVIRONMENT]
        in_review = sum(each.summary.marks[Mark.REVIEW] for each in lanes if not each.status.active)
        if in_review and not (text or faults):
            self.banner.say(
                review_caveat(in_review), "warning", (_("Review them"), self._session.review_wanted.emit)
            )
        elif text or len(lanes) > 1 or self._result_button.isChecked():
            self.banner.say(text, tone)
        elif faults and (not state.status.active or self.grid_card.shows_only(Mark.ENVIRONMENT)):
            retry = (_("Retry them all"), lambda: self.controls.retry_faults(state))
            self.banner.say(conclusion.faults_caveat(faults), "warning", retry)
        elif state.status is RunStatus.FINISHED:
            headline = conclusion.headline(state.run, state.summary)
            self.banner.say(headline, action=(_("See the result"), self.show_result))
        else:
            self.banner.say("")


def _has_moved(stored: Run, state: RunState) -> bool:
    return not state.is_ours and (stored.status.active or stored != state.run)
