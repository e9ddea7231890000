"""One batch: its header and tabs, over either the grid and evidence or the result."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QSplitter, QStackedWidget, QWidget

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.core.summary import Mark
from zxdesk.reports import conclusion, labels
from zxdesk.ui.run import status
from zxdesk.ui.run.banner import RunBanner
from zxdesk.ui.run.controls import Controls
from zxdesk.ui.run.evidence import EvidencePanel
from zxdesk.ui.run.grid_card import GridCard
from zxdesk.ui.run.grid_layout import Cell
from zxdesk.ui.run.state import RunState
from zxdesk.ui.run.stats import Stats
from zxdesk.ui.run.watch import BatchWatch
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    GAP,
    ElidedLabel,
    button,
    caption,
    column,
    fill_page,
    frame,
    holder,
    row,
    tool_tip,
)
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.tabs import NameTabs

if TYPE_CHECKING:
    from zxdesk.ui.run.result import ResultView


class RunPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.result: ResultView | None = None
        self._session = session
        self._watch = BatchWatch(session, self)

        self.title, self._subtitle = ElidedLabel("title"), ElidedLabel("quiet")
        self.controls = Controls(session, self)
        self.tabs = NameTabs(_("Models"))
        self.tabs.currentChanged.connect(self._show_lanes)
        self._answers_button = button(_("Answers"), self.show_answers, "step")
        self._result_button = button(_("Result"), self.show_result, "step")
        faces = QButtonGroup(self)
        for face in (self._answers_button, self._result_button):
            face.setCheckable(True)
            faces.addButton(face)
        self.banner = RunBanner(session.review_wanted.emit, self.controls.retry_faults, self.show_result)
        self.stats = Stats(lambda: self._go_to(Mark.ENVIRONMENT))
        self.grid_card, self.evidence = (
            GridCard(session.theme),
            EvidencePanel(session, self.controls.retry_one),
        )
        self.grid = self.grid_card.grid
        FirstFocus(self, lambda: self._result_button if self._result_button.isChecked() else self.grid)
        self.grid.current_changed.connect(self._show_evidence)

        splitter = QSplitter()
        splitter.setHandleWidth(GAP)
        splitter.setChildrenCollapsible(False)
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
        # Last, because Qt styles a widget anew each time that something above it gets a parent.
        splitter.addWidget(self.grid_card)
        splitter.addWidget(self.evidence)
        splitter.setSizes([5600, 4400])
        self._watch.reloaded.connect(lambda: self._take(self.tabs.currentIndex()))
        self._watch.moved.connect(self._refresh)

    @property
    def states(self) -> Sequence[RunState]:
        return self._watch.states

    def open(self, run_id: str, on_ready: Callable[[], object]) -> None:
        def show() -> None:
            self.grid.show_runs((), None)
            self.grid_card.filter_by(None)
            self._take([state.run.id for state in self.states].index(run_id))
            if all(state.status.is_over for state in self.states):
                self.show_result()
            else:
                self.show_answers()
            on_ready()

        self._watch.open(run_id, show)

    def leave(self) -> None:
        self._watch.leave()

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

    def _take(self, tab: int) -> None:
        count = len(self.states)
        self._compare_button.setVisible(count > 1)
        # The models' tabs get their words, which change as a run goes on, in _refresh.
        self.tabs.offer([""] * count + ([_("Side by side")] if count > 1 else []))
        for index, state in enumerate(self.states):
            self.tabs.setTabToolTip(index, tool_tip(conclusion.model_name(state.run)))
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
        self.banner.show_runs(
            lanes,
            decision_stands=self._watch.decision_stands,
            over_result=self._result_button.isChecked(),
            over_faults=self.grid_card.shows_only(Mark.ENVIRONMENT),
        )
        if self.result is not None and self._result_button.isChecked():
            self.result.show_runs(lanes)
            return
        self.stats.setVisible(len(lanes) == 1)
        if len(lanes) == 1:
            self.stats.show_run(lanes[0])
        self.grid_card.refresh()
        self._open_first_stream(lanes)
        self.evidence.refresh()

    def _open_first_stream(self, lanes: Sequence[RunState]) -> None:
        """A run that has just started shows a reply arriving, instead of an empty panel."""
        live = lanes[0].live
        if self.grid.current is None and live and (trial := next(iter(live.streams), None)):
            self.grid.select(Cell(0, trial))
