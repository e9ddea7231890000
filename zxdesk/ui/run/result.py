"""The result: the conclusion in a sentence, then the figures and charts, then the conditions."""

import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.core.summary import Mark
from zxdesk.reports import conclusion
from zxdesk.reports.charts.of_runs import split_key
from zxdesk.reports.equipment import Equipment
from zxdesk.reports.figures import trials_behind
from zxdesk.reports.report import pictures
from zxdesk.reports.result import Result, result_of
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.run.going_further import GoingFurther
from zxdesk.ui.run.result_cards import Conditions, Groups, SideBySide, Tiles, abreast
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, clear, column, holder, label, row, scrolled
from zxdesk.ui.widgets.chart_view import ChartCard

_SHOWN_OTHERWISE = ("answers", "losses")
_PATIENCE_MS = 150
_LEAST_REST_S = 1.0


class ResultView(QWidget):
    mark_chosen = Signal(str, object)
    """A run's id and a Mark."""
    trials_chosen = Signal(str, str, object)
    """A run's id, what the trials have in common, and the trials."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.result: Result | None = None
        self._session = session
        self._working, self._opening = LatestJob(session.jobs, self), LatestJob(session.jobs, self)
        self._equipment: dict[str, Equipment | None] = {}
        self._ids: list[str] = []
        self._drawn: object = None
        self._rests_until = 0.0
        # A small run is ready before this fires, and so changing tabs doesn't flicker.
        self._waited = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._waited.timeout.connect(self._show_waiting)

        self.headline = label(role="headline", wrap=True, selectable=True)
        self._explanation, self._caveats = label(role="quiet", wrap=True), label(wrap=True)
        self._badges, self._going_further = row(gap=6), GoingFurther(session)
        hint = _("Lines show 95% intervals. Click a bar to see its questions.")
        self.charts = {
            name: ChartCard(session, hint if name == "scores" else "")
            for name in ("scores", "radar", "losses", "outcomes", "projects")
        }
        for card in self.charts.values():
            card.view.chosen.connect(self._open)
        self._tiles, self._groups = Tiles(self._open), Groups(self._open)
        self._side_by_side, self._conditions = SideBySide(self._open), Conditions()
        scores, radar, losses, outcomes, projects = self.charts.values()
        self._body = holder(
            column(
                *(self._tiles, abreast(scores, radar), projects, self._side_by_side),
                *(abreast(losses, outcomes), self._groups, self._conditions),
                gap=GAP,
            )
        )
        top = row(self.headline, column(self._badges, STRETCH), grow=self.headline)
        summary = Card(column(top, self._explanation, self._caveats, self._going_further, gap=4))
        self.setLayout(column(scrolled(column(summary, self._body, STRETCH, gap=GAP))))
        self._show_waiting()

    def show_runs(self, states: Sequence[RunState]) -> None:
        """Called whenever there is news, and once a second."""
        self._going_further.show_runs(states)
        drawn = [(state.view.run, state.summary, state.status) for state in states]
        is_live = any(state.status.active for state in states)
        if (ids := [state.run.id for state in states]) != self._ids:
            self._ids, self.result = ids, None
            self._opening.cancel()
            self._waited.start()
        elif drawn == self._drawn or (
            is_live and (self._working.busy or time.monotonic() < self._rests_until)
        ):
            return
        self._drawn, started, history = drawn, time.monotonic(), self._session.bench.history
        # A view is as old as the page, so a run that has gone on since is read again.
        known = [None if state.live else state.view for state in states]

        def work(cancelled: object) -> Result:
            return result_of([view or history.view(run_id) for view, run_id in zip(known, ids, strict=True)])

        def show(result: Result) -> None:
            # A large live run gives at most a fifth of its time to this page.
            self._rests_until = time.monotonic() + max(_LEAST_REST_S, 4 * (time.monotonic() - started))
            self._show(result)

        self._working.run(work, show)

    def _show_waiting(self) -> None:
        self._say(_("Working out the figures…"), "", (), ())
        self._body.hide()

    def _say(self, headline: str, explanation: str, badges: Sequence[str], caveats: Sequence[str]) -> None:
        self.headline.setText(headline)
        for widget, text in ((self._explanation, explanation), (self._caveats, "\n".join(caveats))):
            widget.setText(text)
            widget.setVisible(bool(text))
        clear(self._badges)
        for badge in badges:
            self._badges.addWidget(label(badge, "badge"))

    def _show(self, result: Result) -> None:
        self.result, is_one = result, len(result.views) == 1
        self._waited.stop()
        self._say(result.headline, result.explanation, result.badges, result.caveats)
        for name, card in self.charts.items():
            card.show_chart(result.charts.get(name))
            card.view.captioned = partial(pictures.of_runs, result.views)
        self._tiles.show_facts(result.key_figures if is_one else ())
        # With no total, the web projects' figures are the tiles.
        elsewhere = _SHOWN_OTHERWISE + ("web",) * (not result.views[0].summary.total.questions)
        self._groups.show_groups([g for g in result.groups[0] if is_one and g.key not in elsewhere])
        self._conditions.setVisible(is_one)
        self._side_by_side.setVisible(not is_one)
        if is_one:
            self._show_conditions()
        else:
            self._side_by_side.show_result(result)
        self._body.show()

    def _show_conditions(self) -> None:
        if self.result is None:
            return
        view = self.result.views[0]
        run = view.run
        self._conditions.show_rows(conclusion.condition_rows(run, self._equipment.get(run.paper)))

        def learn(equipment: Equipment) -> None:
            self._equipment[run.paper] = equipment
            self._show_conditions()

        if run.paper not in self._equipment:
            self._equipment[run.paper] = None
            self._session.jobs.run(self, lambda: view.equipment, learn)

    def _open(self, key: str) -> None:
        if self.result is None:
            return
        view, own = split_key(self.result.views, key)
        if own == "total":
            self.mark_chosen.emit(view.run.id, None)
            return

        def show(found: tuple[str, Sequence[Trial]]) -> None:
            if found[1] and self.isVisible():
                self.trials_chosen.emit(view.run.id, *found)

        # The grid has a filter of its own for these, and offers to retry the environment's errors under it.
        for mark in (Mark.PASS, Mark.PARTIAL, Mark.FAIL, Mark.ENVIRONMENT, Mark.REVIEW):
            if own == f"mark:{mark}":
                self.mark_chosen.emit(view.run.id, mark)
                return
        self._opening.run(lambda cancelled: trials_behind(view, own), show)
