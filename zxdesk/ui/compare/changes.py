"""The questions that got worse, got better, or that both runs fail."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from zxdesk.core.i18n import _
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import PASS_MARK
from zxdesk.reports import labels
from zxdesk.reports.comparison import wording
from zxdesk.reports.comparison.changes import Change, Shift
from zxdesk.reports.comparison.model import Pair
from zxdesk.ui.compare.answers import BothAnswers
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import Card, button, column, frame, label, row
from zxdesk.ui.widgets.fields import SlimChoice
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.widgets.tabs import Tabs

_HEIGHT = 310
_FIRST_SCORE, _WHY = 2, 4
_WIDEST_SCORE = 170


class ChangesCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._pair: Pair | None = None
        self.tabs = Tabs(_("Changed questions"))
        self.tabs.currentChanged.connect(self._list)
        self._dimension = SlimChoice[str | None](_("Dimension"))
        self._dimension.activated.connect(self._count)
        self.table = Table[Change](
            _("Changed questions"),
            [
                Column(_("Question"), lambda each: each.question.title, 290),
                Column(
                    _("Dimension"), lambda each: labels.dimension(each.question.dimension), 140, self._quiet
                ),
                Column(
                    " ", lambda each: _score(each.base.score), 90, lambda each: self._tone(each.base.score)
                ),
                Column(
                    " ", lambda each: _score(each.other.score), 90, lambda each: self._tone(each.other.score)
                ),
                Column(_("Why"), lambda each: excerpt(each.why, 400), colour=self._quiet),
            ],
        )
        self.table.header().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.setCursor(Qt.CursorShape.PointingHandCursor)
        self.table.clicked.connect(self._open)
        self.table.activated.connect(self._open)
        self._none = label(_("No question is like this."), "quiet")
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._both = button(_("See both answers"), self._open, "link")
        top = row(self.tabs, self._both, self._dimension, gap=14, grow=self.tabs)
        self.fill(column(column(top, frame("rule"), gap=0), self.table, self._none, gap=0, grow=self.table))
        self.setMinimumHeight(_HEIGHT)

    def show_pair(self, pair: Pair) -> None:
        """The reader's tab and dimension are kept."""
        kept = self._dimension.get() if self._pair else None
        self._pair = pair
        self._dimension.offer({None: _("All dimensions")} | {n: labels.dimension(n) for n in pair.dimensions})
        self._dimension.setVisible(len(pair.dimensions) > 1)
        for section, entry in enumerate((pair.base, pair.other), _FIRST_SCORE):
            self.table.retitle(section, entry.short_name)
            self.table.fit(section, [_score(99.9)], _WIDEST_SCORE)
        self.show_dimension(kept)

    def show_dimension(self, name: str | None) -> None:
        self._dimension.put(name)
        self._count()

    def _changes(self, shift: Shift) -> Sequence[Change]:
        wanted = self._dimension.get()
        changes = self._pair.changes[shift] if self._pair else ()
        return [each for each in changes if wanted in (None, each.question.dimension)]

    def _count(self) -> None:
        counts, tab = [len(self._changes(shift)) for shift in Shift], max(self.tabs.currentIndex(), 0)
        titles = zip(map(wording.shift, Shift), counts, strict=True)
        self.tabs.offer(labels.joined(title, f"{count:,}") for title, count in titles)
        self.tabs.put(tab if counts[tab] else next((at for at, count in enumerate(counts) if count), 0))
        self._list()

    def _list(self) -> None:
        shift = list(Shift)[self.tabs.currentIndex()]
        changes = self._changes(shift)
        if self._pair:
            self.table.retitle(_WHY, wording.why_heading(self._pair, shift))
        self.table.show_items(changes)
        self.table.setVisible(bool(changes))
        self._none.setVisible(not changes)
        self._both.setEnabled(bool(changes))

    def _open(self) -> None:
        # A double click is a click and an activation.
        if not (self._pair and self.table.items) or any(
            each.isVisible() for each in self.findChildren(BothAnswers)
        ):
            return
        at = max(self.table.currentIndex().row(), 0)
        dialog = BothAnswers(self._session, self, self._pair, self.table.items, at)
        dialog.finished.connect(lambda: self.table.setCurrentIndex(self.table.model().index(dialog.at, 0)))
        dialog.show()

    def _quiet(self, change: Change) -> str:
        return self._session.theme.colours.quiet

    def _tone(self, score: float) -> str:
        colours = self._session.theme.colours
        return colours.passed if score >= PASS_MARK else colours.failed


def _score(score: float) -> str:
    return f"{'✓' if score >= PASS_MARK else '✕'} {labels.points(score)}"
