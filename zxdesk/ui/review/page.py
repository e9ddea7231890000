"""The Review page: every answer that waits for a person, to be worked through from the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels
from zxdesk.reports.evidence import TrialView
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.review.case import CasePanel
from zxdesk.ui.review.counter import waiting_text
from zxdesk.ui.review.deciding import DecisionDialog, decide
from zxdesk.ui.review.judge_dialog import JudgeDialog
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, Card, button, column, fill_page, holder, label, row
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.notices import Banner, EmptyState
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.review import Case, failing_score


class ReviewPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._listing, self._reading = LatestJob(session.jobs, self), LatestJob(session.jobs, self)
        self._in_view: Case | None = None
        """Only a case that has been drawn can be decided, however fast the keys come."""
        self._decided: list[Case] = []
        self._undone: Case | None = None
        self._count, self.banner = label(role="quiet"), Banner()
        self.table = Table[Case](
            _("Review queue"),
            [
                Column(_("Question"), lambda case: case.view.instance(case.attempt.trial).title),
                Column(_("Model"), lambda case: conclusion.model_name(case.view.run), 96),
            ],
        )
        self.table.chosen.connect(self._read)
        self.panel = CasePanel(session.theme)
        self._actions = [
            self._action("✓  " + _("Pass"), "P", partial(self._decide, 100)),
            self._action(
                "✕  " + _("Fail"), "F", lambda case: self._decide(failing_score(case.attempt), case)
            ),
            self._action(_("Score…"), "S", partial(self._decide, None)),
            self._action(_("Judge…"), "A", lambda case: JudgeDialog(session, self, case.view.run).open()),
            self._action(_("All evidence"), "E", lambda case: session.trial_wanted.emit(*case.key[:2])),
        ]
        for action in self._actions:
            self.panel.actions_row.addWidget(action)
        self.panel.actions_row.insertStretch(3, 1)
        self._on_key("J", partial(self._move, 1))
        self._on_key("K", partial(self._move, -1))
        self._on_key(QKeySequence.StandardKey.Undo, self._undo)
        queue = Card(column(self.table, label(_("↑ ↓ or J K to move"), "quiet"), grow=self.table))
        queue.setFixedWidth(300)
        self._runs_button = button(_("See the runs"), session.home_wanted.emit)
        why = _(
            "An answer comes here when the judge fails, when its quote doesn't bear its ruling out, or when "
            "a rubric has no judge.\nTo change any other verdict, open its run and choose Override."
        )
        self._faces = QStackedLayout()
        self._faces.addWidget(QWidget())
        self._faces.addWidget(holder(row(queue, self.panel, gap=GAP, grow=self.panel)))
        self._faces.addWidget(EmptyState(_("Nothing needs review"), why, self._runs_button))
        heading = row(label(_("Review"), "title"), self._count, gap=GAP, grow=self._count)
        fill_page(self, column(heading, self.banner, self._faces, gap=GAP, grow=self._faces))
        FirstFocus(self, lambda: self._runs_button if self._runs_button.isVisible() else self.table)
        session.verdicts_changed.connect(self.reload)
        session.bridge.ended.connect(self.reload)

    def showEvent(self, event: QShowEvent) -> None:
        self.banner.say("")
        self._decided.clear()
        self.reload()

    def reload(self) -> None:
        if self.isVisible():
            self._listing.run(
                lambda cancelled: self._session.bench.review.queue(), self._show, self._complain
            )

    def _action(self, text: str, key: str, act: Callable[[Case], object]) -> QPushButton:
        made = button(f"{text}  ({key})", lambda: self._in_view and act(self._in_view))
        made.setAccessibleName(text.lstrip("✓✕ "))
        self._on_key(key, made.click)
        return made

    def _on_key(self, key: str | QKeySequence.StandardKey, act: Callable[[], object]) -> None:
        shortcut = QShortcut(QKeySequence(key), self, context=Qt.ShortcutContext.WindowShortcut)
        shortcut.setAutoRepeat(key in ("J", "K"))
        shortcut.activated.connect(act)

    def _show(self, cases: list[Case]) -> None:
        """The selection stays on its case, or else at its place, which the next case has taken."""
        keys, place = [case.key for case in cases], max(0, self.table.currentIndex().row())
        chosen = next(
            (each.key for each in (self._undone, *self.table.selected()) if each and each.key in keys), None
        )
        self._undone = None
        self.table.show_items(cases)
        self._count.setText(waiting_text(len(cases)))
        if self._faces.currentIndex() != (face := 1 if cases else 2):
            self._faces.setCurrentIndex(face)
            self.setFocus()
        if cases:
            self._select(keys.index(chosen) if chosen else place)
        else:
            self._read()

    def _move(self, step: int) -> None:
        self._select(self.table.currentIndex().row() + step)

    def _select(self, place: int) -> None:
        self.table.setCurrentIndex(self.table.model().index(max(0, min(place, len(self.table.items) - 1)), 0))

    def _read(self) -> None:
        self._reading.cancel()
        chosen = self.table.selected()
        if not (chosen and self._in_view and chosen[0].key == self._in_view.key):
            self._in_view = None
        if chosen:
            case, history = chosen[0], self._session.bench.history
            self._reading.run(
                lambda cancelled: history.evidence(case.view, case.attempt.trial),
                partial(self._present, case),
                self._complain,
            )

    def _present(self, case: Case, view: TrialView) -> None:
        self.panel.show_case(case, view)
        self._in_view = case

    def _decide(self, score: float | None, case: Case) -> None:
        dialog = DecisionDialog(self._session, self, case, score)
        dialog.accepted.connect(lambda: self._on_decided(case, dialog.score.get()))
        dialog.open()

    def _on_decided(self, case: Case, score: float) -> None:
        if self._in_view and self._in_view.key == case.key:
            self._in_view = None
        self._decided.append(case)
        title = excerpt(case.view.instance(case.attempt.trial).title, 60)
        said = _("You gave “{title}” a score of {score}.").format(title=title, score=labels.points(score))
        self.banner.say(said, action=(_("Undo"), self._undo))
        self.setFocus()

    def _undo(self) -> None:
        if self._decided:
            case = self._decided.pop()
            decide(self._session, case, None, "", self, partial(self._on_undone, case), self._complain)

    def _on_undone(self, case: Case) -> None:
        self.banner.say(_("The decision was taken back."))
        self._undone = case
        self.reload()

    def _complain(self, message: Message) -> None:
        self.banner.complain(message)
