"""The result: the conclusion in a sentence, then the charts, then the conditions."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.summary import Figure, Mark
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels
from zxdesk.reports.equipment import Equipment
from zxdesk.ui.run.going_further import GoingFurther
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, clear, column, label, row, scrolled
from zxdesk.ui.widgets.charts import Bar, BarChart

_SCALE = (0, 25, 50, 75, 100)


class _Facts(Card):
    def __init__(self, title: str) -> None:
        self._grid = QGridLayout()
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(16)
        self._rows: conclusion.Rows = []
        super().__init__(column(label(title, "strong"), self._grid, STRETCH))

    def show_rows(self, rows: conclusion.Rows) -> None:
        if rows == self._rows:
            return
        self._rows = rows
        clear(self._grid)
        for index, (name, value) in enumerate(rows):
            self._grid.addWidget(label(name, "quiet"), index, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(label(value[:2000], wrap=True, selectable=True), index, 1)


class ResultView(QWidget):
    dimension_chosen = Signal(str)
    mark_chosen = Signal(object)
    run_chosen = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        theme, self._jobs = session.theme, session.jobs
        self._going_further = GoingFurther(session)
        self._equipment: dict[str, Equipment | None] = {}
        self._theme = theme
        self._states: Sequence[RunState] = ()
        self._drawn: object = None
        self._marks: list[Mark] = []
        self.headline, self._explanation = label(role="headline", wrap=True), label(role="quiet", wrap=True)
        self._caveats, self._scores_title = label(wrap=True), label(role="strong")
        self.scores, self.outcomes = BarChart(theme, _("Score")), BarChart(theme, _("Outcomes"))
        self.scores.clicked.connect(self._on_score_clicked)
        self.outcomes.clicked.connect(lambda index: self.mark_chosen.emit(self._marks[index]))
        self._figures, self._conditions = _Facts(_("Figures")), _Facts(_("Conditions"))
        self._outcomes_card = Card(column(label(_("Outcomes"), "strong"), self.outcomes, STRETCH))
        hint = label(_("Lines show 95% intervals. Click a bar to see its questions."), "quiet", wrap=True)
        charts, facts = row(gap=GAP), row(gap=GAP)
        charts.addWidget(Card(column(self._scores_title, self.scores, STRETCH, hint)), 3)
        charts.addWidget(self._outcomes_card, 2)
        facts.addWidget(self._conditions, 3)
        facts.addWidget(self._figures, 2)
        summary = Card(column(self.headline, self._explanation, self._caveats, self._going_further, gap=4))
        self.setLayout(column(scrolled(column(summary, charts, facts, STRETCH, gap=GAP))))
        theme.changed.connect(self.refresh)

    def show_runs(self, states: Sequence[RunState]) -> None:
        self._states = states
        self.refresh()

    def refresh(self) -> None:
        drawn = (self._theme.colours, [(state.run, state.summary) for state in self._states])
        self._going_further.show_runs(self._states)
        if not self._states or drawn == self._drawn:
            return
        self._drawn = drawn
        is_one = len(self._states) == 1
        for card in (self._outcomes_card, self._conditions):
            card.setVisible(is_one)
        if is_one:
            self._show_one(self._states[0])
        else:
            self._show_several()
        self._caveats.setVisible(bool(self._caveats.text()))

    def _show_one(self, state: RunState) -> None:
        run, summary, colours = state.run, state.summary, self._theme.colours
        self.headline.setText(conclusion.headline(run, summary))
        self._explanation.setText(conclusion.explanation(summary))
        self._caveats.setText("\n".join(conclusion.caveats(run, summary)))
        self._scores_title.setText(_("Score by dimension"))
        self.scores.show_bars(
            [_bar(labels.dimension(n), f) for n, f in summary.dimensions.items()], 100, _SCALE
        )
        self._marks = [
            mark for mark, count in summary.marks.items() if count or mark in (Mark.PASS, Mark.FAIL)
        ]
        counts = [(mark, summary.marks[mark]) for mark in self._marks]
        bars = [
            Bar(labels.mark(mark), count, f"{count:,}", colour=colours.of(mark)) for mark, count in counts
        ]
        self.outcomes.show_bars(bars, summary.trials)
        self._figures.show_rows(conclusion.result_rows(run, summary))
        self._show_conditions()

    def _show_conditions(self) -> None:
        run, view = self._states[0].run, self._states[0].view
        self._conditions.show_rows(conclusion.condition_rows(run, self._equipment.get(run.paper)))

        def learn(equipment: Equipment) -> None:
            self._equipment[run.paper] = equipment
            if self._states:
                self._show_conditions()

        if run.paper not in self._equipment:
            self._equipment[run.paper] = None
            self._jobs.run(self, lambda: view.equipment, learn)

    def _show_several(self) -> None:
        runs = [(state.run, state.summary) for state in self._states]
        headline, explanation = conclusion.batch_conclusion(runs)
        self.headline.setText(headline)
        self._explanation.setText(explanation)
        self._caveats.setText("")
        self._scores_title.setText(_("Score by model"))
        self.scores.show_bars(
            [_bar(conclusion.model_name(run), summary.total) for run, summary in runs], 100, _SCALE
        )
        self._figures.show_rows(
            [
                (
                    excerpt(conclusion.model_name(run), 30),
                    labels.joined(
                        conclusion.qualified_score(summary),
                        labels.speed(summary.tokens_per_s) if summary.tokens_per_s else None,
                    ),
                )
                for run, summary in runs
            ]
        )

    def _on_score_clicked(self, index: int) -> None:
        if len(self._states) > 1:
            self.run_chosen.emit(index)
        else:
            self.dimension_chosen.emit(list(self._states[0].summary.dimensions)[index])


def _bar(name: str, figure: Figure) -> Bar:
    return Bar(name, figure.score or 0, labels.score(figure.score), figure.interval)
