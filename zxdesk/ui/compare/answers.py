"""Two runs' answers to one question, side by side."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.reports import labels
from zxdesk.reports.comparison import wording
from zxdesk.reports.comparison.changes import Change
from zxdesk.reports.comparison.model import Pair
from zxdesk.ui.run.evidence import EvidencePanel
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, ElidedLabel, button, column, fill_page, row
from zxdesk.ui.widgets.dialogs import Dialog

_MARGIN = 16


class BothAnswers(Dialog):
    def __init__(
        self, session: Session, parent: QWidget, pair: Pair, changes: Sequence[Change], at: int
    ) -> None:
        super().__init__(parent, _("Both answers"))
        self.at = at
        self._changes, self._entries = changes, (pair.base, pair.other)
        self._states = [RunState(entry.view, session.bridge) for entry in self._entries]
        self._where = ElidedLabel("headline")
        self._names = [ElidedLabel("strong") for _entry in self._entries]
        self.panels = [EvidencePanel(session) for _entry in self._entries]
        self._previous = button(_("Previous question"), lambda: self._show(self.at - 1))
        self._next = button(_("Next question"), lambda: self._show(self.at + 1))
        self._previous.setShortcut(QKeySequence("Alt+Left"))
        self._next.setShortcut(QKeySequence("Alt+Right"))
        sides = row(gap=GAP)
        for name, panel in zip(self._names, self.panels, strict=True):
            sides.addLayout(column(name, panel, gap=4, grow=panel), 1)
        top = row(self._where, self._previous, self._next, button(_("Close"), self.reject), grow=self._where)
        fill_page(self, column(top, sides, grow=sides))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setGeometry(parent.window().geometry().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))
        self.setModal(True)
        session.trial_wanted.connect(self.reject)
        self._show(at)
        self._next.setFocus()

    def _show(self, at: int) -> None:
        self.at, change, count = at, self._changes[at], len(self._changes)
        place = _("{part:,} of {whole:,}").format(part=at + 1, whole=count)
        self._where.setText(labels.joined(wording.shift(change.shift), place))
        self._previous.setEnabled(at > 0)
        self._next.setEnabled(at + 1 < count)
        for index, side in enumerate((change.base, change.other)):
            score = _("{score} on this question").format(score=labels.points(side.score))
            self._names[index].setText(labels.joined(self._entries[index].short_name, score))
            self.panels[index].show_trial((self._states[index], side.trial))
