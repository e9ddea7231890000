"""The ranking of one group, and the runs that are in none."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.core.settings import MAX_MODELS
from zxdesk.reports import conclusion, labels
from zxdesk.reports.leaderboard import wording
from zxdesk.reports.leaderboard.board import Board, Place
from zxdesk.reports.leaderboard.groups import Absent, Group, Groups
from zxdesk.ui.exporting import export_runs
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    GAP,
    STRETCH,
    Card,
    ElidedLabel,
    button,
    column,
    frame,
    holder,
    label,
    row,
)
from zxdesk.ui.widgets.fields import SlimChoice
from zxdesk.ui.widgets.notices import EmptyState
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.widgets.tabs import Tabs

Row = tuple[int, Place]
"""A place with its number, from 1."""


class Ranking(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.board: Board | None = None
        self._session = session
        self._grouping, self._ranking = LatestJob(session.jobs, self), LatestJob(session.jobs, self)
        self._groups: dict[str, Group] = {}
        self._absent: Sequence[Absent] = ()
        self._group, self._dimension = (
            SlimChoice[str](_("Questions and budgets")),
            SlimChoice[str | None](_("Rank by")),
        )
        self._group.activated.connect(self._on_group)
        self._dimension.activated.connect(self._rank)
        self._conditions = ElidedLabel("quiet")
        self._choices = holder(row(self._group, self._dimension, self._conditions, grow=self._conditions))
        self._headline, self._explanation = label(role="headline", wrap=True), label(role="quiet", wrap=True)

        self._tabs = Tabs(_("Runs"))
        self._tabs.offer(["", ""])
        self._tabs.currentChanged.connect(self._update)
        self.places = Table[Row](_("Ranked"), self._place_columns(), many=True)
        self.places.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.absent = Table[Absent](_("Not ranked"), _absent_columns(), many=True)
        self._lists = QStackedLayout()
        for table in (self.places, self.absent):
            table.chosen.connect(self._update)
            table.activated.connect(self._open)
            self._lists.addWidget(table)
        self._open_button, self._export = button(_("Open"), self._open), button(_("Export…"), self.export)
        self._compare = button(
            _("Compare"), lambda: session.compare_wanted.emit([run.id for run in self._selected()])
        )
        hint = label(_("Select 2 to {most} runs to compare them.").format(most=MAX_MODELS), "quiet")
        actions = row(self._open_button, self._compare, self._export, 8, hint, STRETCH)
        card = Card(column(column(self._tabs, frame("rule"), self._lists, gap=0, grow=self._lists), actions))
        conclusion_card = Card(column(self._headline, self._explanation, gap=4))

        new_run = button(_("New run"), lambda: session.wizard_wanted.emit(None), "primary")
        self._empty = EmptyState("", "", new_run)
        self._faces = QStackedLayout(self)
        for face in (
            QWidget(),
            holder(column(self._choices, conclusion_card, card, gap=GAP, grow=card)),
            self._empty,
        ):
            self._faces.addWidget(face)

    def reload(self) -> None:
        self._grouping.run(
            lambda cancelled: self._session.bench.comparing.groups(), self._offer, self._on_failure
        )

    def export(self) -> None:
        if runs := self._selected():
            export_runs(self._session, self, runs)

    def _place_columns(self) -> list[Column[Row]]:
        def quiet(each: Row) -> str:
            return self._session.theme.colours.quiet

        return [
            Column("#", lambda each: str(each[0]), 42, quiet),
            Column(_("Rank"), lambda each: wording.rank_text(self.board, each[1]) if self.board else "", 54),
            Column(_("Model"), lambda each: each[1].name),
            Column(_("Score"), lambda each: wording.score_text(each[1]), 60),
            Column(_("95% interval"), lambda each: labels.interval(each[1].figure), 104),
            Column(_("Tied with"), lambda each: wording.ties_text(each[1]), 104),
            Column(_("Sampling"), lambda each: wording.setting_text(each[1].run, "sampling"), 124, quiet),
            Column(_("Thinking"), lambda each: wording.setting_text(each[1].run, "thinking"), 90, quiet),
            Column(_("Server"), lambda each: wording.server_text(each[1].run), 118, quiet),
            Column(_("Sandbox"), lambda each: wording.sandbox_text(each[1]), 84, quiet),
        ]

    def _offer(self, found: Groups) -> None:
        kept = self._group.get() if self._groups else ""
        self._groups, self._absent = {group.key: group for group in found.groups}, found.absent
        self._group.offer(
            {
                group.key: labels.joined(group.name, wording.run_count(len(group.runs)))
                for group in found.groups
            }
        )
        self._choices.setVisible(bool(found.groups))
        self._faces.setCurrentIndex(1 if found.groups or found.absent else 2)
        if found.groups:
            self._group.put(kept)
            self._on_group()
            return
        self._ranking.cancel()
        words = _("No run is ranked yet"), _("A model's run is ranked here once every answer is graded.")
        self._empty.say(*words)
        self._show_nothing(*words)
        self._tabs.setCurrentIndex(1)

    def _on_group(self) -> None:
        group, kept = (
            self._groups[self._group.get()],
            self._dimension.get() if self._dimension.count() else None,
        )
        self._dimension.offer(
            {None: _("Overall")} | {name: labels.dimension(name) for name in group.dimensions}
        )
        self._dimension.put(kept)
        self._dimension.setVisible(len(group.dimensions) > 1)
        self._conditions.setText(wording.conditions_text(group))
        self._rank()

    def _rank(self) -> None:
        group, dimension = self._groups[self._group.get()], self._dimension.get()
        if self.board is None or self.board.group.key != group.key:
            self._show_nothing(_("Ranking…"), wording.run_count(len(group.runs)))
            self._tabs.setCurrentIndex(0)
        comparing = self._session.bench.comparing
        self._ranking.run(
            lambda cancelled: comparing.board(group, dimension, cancelled), self._show, self._on_failure
        )

    def _on_failure(self, message: Message) -> None:
        self._faces.setCurrentIndex(1)
        self._show_nothing(message.text, message.remedy)

    def _show_nothing(self, headline: str, explanation: str) -> None:
        self.board = None
        self._headline.setText(headline)
        self._explanation.setText(explanation)
        self._list((), self._absent)

    def _show(self, board: Board) -> None:
        self.board = board
        self._headline.setText(wording.headline(board))
        self._explanation.setText(wording.explanation(board))
        self._list(board.places, [*board.absent, *self._absent])

    def _list(self, places: Sequence[Place], absent: Sequence[Absent]) -> None:
        selected = {place.run.id for _number, place in self.places.selected()}
        self.places.show_items(list(enumerate(places, 1)))
        self.places.select_where(lambda each: each[1].run.id in selected)
        self.places.retitle(3, title := wording.score_title(places))
        self.places.fit(3, [title, *map(wording.score_text, places)], 220)
        self.places.fit(5, map(wording.ties_text, places), 170)
        self.absent.show_items(absent)
        self._tabs.setTabText(0, labels.joined(_("Ranked"), f"{len(places):,}"))
        self._tabs.setTabText(1, labels.joined(_("Not ranked"), f"{len(absent):,}"))
        self._update()

    def _selected(self) -> list[Run]:
        """From the top down, so that the best of them is the base of a comparison."""
        if self._tabs.currentIndex():
            return [each.run for each in self.absent.selected()]
        return [place.run for _number, place in sorted(self.places.selected(), key=lambda each: each[0])]

    def _update(self) -> None:
        self._lists.setCurrentIndex(self._tabs.currentIndex())
        count = len(self._selected())
        self._open_button.setEnabled(count == 1)
        self._export.setEnabled(count > 0)
        self._compare.setEnabled(2 <= count <= MAX_MODELS)

    def _open(self) -> None:
        for run in self._selected()[:1]:
            self._session.run_wanted.emit(run.id)


def _absent_columns() -> list[Column[Absent]]:
    return [
        Column(_("Model"), lambda each: conclusion.model_name(each.run), 220),
        Column(_("Name"), lambda each: each.run.name, 190),
        Column(_("Why it is not ranked"), wording.absence_text),
    ]
