"""What a regrade would change, before it does."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.reports import labels
from zxdesk.reports.comparison.names import short_names
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, Card, button, column, label, row, scrolled
from zxdesk.ui.widgets.dialogs import Dialog, choose_files
from zxdesk.ui.widgets.notices import Banner
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.wizard.prefill import extend
from zxdesk.workbench.regrade.phrases import NEEDS_CONSENT, NO_QUESTIONS
from zxdesk.workbench.regrade.proposal import Move, Proposal
from zxdesk.workbench.regrade.regrading import Terms

_STEPS = 1000


class Entry(NamedTuple):
    model: str
    move: Move


class RegradeDialog(Dialog):
    """It takes a whole batch, whose runs would otherwise no longer be comparable."""

    def __init__(self, session: Session, parent: QWidget, runs: Sequence[Run]) -> None:
        super().__init__(parent, _("Regrade"))
        self._session, self._runs = session, runs
        self._terms, self._share = Terms(), [0.0]
        self._proposals: Sequence[Proposal] = ()
        self._working = LatestJob(session.jobs, self)
        self._headline, self._notice = label(role="heading", wrap=True), Banner()
        self._bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self._bar.setAccessibleName(_("Regrade"))
        columns = [
            Column[Entry](_("Model"), lambda entry: entry.model, 180),
            Column[Entry](_("Question"), lambda entry: entry.move.name, 190),
            Column[Entry](_("Before"), lambda entry: labels.points(entry.move.before.score), 64),
            Column[Entry](_("After"), lambda entry: labels.points(entry.move.after.score), 64),
            Column[Entry](_("Why"), lambda entry: entry.move.reason),
        ]
        self.table = Table[Entry](_("Changed verdicts"), columns[len(runs) == 1 :], dense=True)
        self._card = Card(column(self.table))
        self._remarks = label(wrap=True, selectable=True)
        remarks = scrolled(column(self._remarks, STRETCH))
        self._ask = button("", lambda: self._apply(then_ask=True), "link")
        locate = button(_("Use other question files…"), self._locate, "link")
        self._apply_button = button(_("Apply"), self._apply, "primary")
        self._close = button(_("Cancel"), self.reject)
        links = row(locate, self._ask, STRETCH, gap=16)
        content = column(self._headline, self._bar, self._notice, self._card, remarks, links, gap=10)
        content.setStretchFactor(self._card, 3)
        content.setStretchFactor(remarks, 2)
        self.fill(content, self._close, self._apply_button, default=self._close, width=900)
        self.finished.connect(self._working.cancel)
        timer = QTimer(self, interval=100)
        timer.timeout.connect(lambda: self._bar.setValue(round(self._share[0] * _STEPS)))
        timer.start()
        self._propose(self._terms)

    def _propose(self, terms: Terms) -> None:
        self._terms = terms
        upkeep, runs, share = self._session.bench.upkeep, self._runs, self._share

        def work(cancelled: threading.Event) -> list[Proposal]:
            found: list[Proposal] = []

            def note(done: float, text: str) -> None:
                share[0] = (len(found) + done) / len(runs)

            for run in runs:
                found.append(upkeep.propose_regrade(run.id, terms, note, cancelled))
            return found

        self._headline.setText(_("Grading the saved replies by today's graders and questions…"))
        self._remarks.setText(_("The model is not asked, and nothing changes until you apply it."))
        self._notice.say("")
        self._bar.show()
        for widget in (self._card, self._ask, self._apply_button):
            widget.hide()
        self._working.run(work, self._show, self._on_failure)

    def _show(self, proposals: list[Proposal]) -> None:
        self._proposals = proposals
        names = short_names([each.run for each in proposals])
        entries = [
            Entry(name, move) for name, each in zip(names, proposals, strict=True) for move in each.moves
        ]
        has_changes = not all(each.is_empty for each in proposals)
        self._bar.hide()
        self._headline.setText("\n".join(each.headline for each in proposals))
        self.table.show_items(entries)
        self._card.setVisible(bool(entries))
        remarks = [*dict.fromkeys(remark for each in proposals for remark in each.remarks())]
        if has_changes:
            remarks.append(_("The earlier verdicts are kept in each answer's evidence."))
        self._remarks.setText("\n".join(remarks))
        self._apply_button.setVisible(has_changes)
        self._close.setText(_("Cancel") if has_changes else _("Close"))
        self._ask.setText(
            _("Apply, and ask those again in a new run…")
            if has_changes
            else _("Ask those again in a new run…")
        )
        self._ask.setVisible(any(each.ask_again and not each.run.plan.imported for each in proposals))
        self.resize(self.width(), (520 if entries else 300) + 20 * len(proposals))
        if entries:
            self.table.setFocus()

    def _apply(self, then_ask: bool = False) -> None:
        session, proposals = self._session, self._proposals

        def work() -> None:
            for proposal in proposals:
                session.bench.upkeep.apply_regrade(proposal)

        def end(problem: Message | None) -> None:
            session.verdicts_changed.emit()
            if problem:
                session.jobs.failed.emit(problem)
            elif then_ask:
                extend(session, proposals[0].new_run, proposals[0].new_run.plan.selection)

        # The session owns it, so that the pages learn of it whatever becomes of this dialog.
        session.jobs.run(session, work, end, end, must_finish=True)
        self.accept()

    def _locate(self) -> None:
        def use(paths: list[Path]) -> None:
            self._propose(replace(self._terms, questions=tuple(map(str, paths)), frozen=False))

        choose_files(self, _("Questions"), self._session.preferences.last_folder, "", (), use)

    def _on_failure(self, message: Message) -> None:
        ways_on: dict[str, tuple[str, Callable[[], object]]] = {
            NO_QUESTIONS.code: (
                _("Keep the run's own copy"),
                lambda: self._propose(replace(self._terms, questions=(), frozen=True)),
            ),
            NEEDS_CONSENT.code: (
                _("Execute in a sandbox"),
                lambda: self._propose(replace(self._terms, execute=True)),
            ),
        }
        self._bar.hide()
        self._headline.setText(_("Nothing was regraded."))
        if way_on := ways_on.get(message.code):
            self._notice.say(message.text, "warning", way_on)
        else:
            self._notice.complain(message)
        self.resize(self.width(), 300)
