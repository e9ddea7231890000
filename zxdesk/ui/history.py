"""The Runs page: every run, newest first. With none, it is the first-run page."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from zxdesk.core.i18n import _, ngettext
from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.core.settings import MAX_MODELS
from zxdesk.core.summary import Summary
from zxdesk.reports import conclusion, labels
from zxdesk.ui.audit.actions import audit, choose_bundles
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.run.status import progress_text
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, column, fill_page, label, row
from zxdesk.ui.widgets.dialogs import ask_text, confirm
from zxdesk.ui.widgets.fields import line_edit
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.history import matches

if TYPE_CHECKING:
    from zxdesk.ui.welcome import Welcome

_REFRESH_MS = 2000


class Entry(NamedTuple):
    run: Run
    summary: Summary


class HistoryPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._loading = LatestJob(session.jobs, self)
        self._entries: list[Entry] | None = None
        self.search = line_edit(_("Search runs"))
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(260)
        self.search.textChanged.connect(self._filter)
        self.table = Table[Entry](
            _("Runs"),
            [
                Column(_("Name"), lambda entry: entry.run.name),
                Column(_("Model"), lambda entry: conclusion.model_name(entry.run)),
                Column(_("Score"), lambda entry: conclusion.qualified_score(entry.summary, entry.run), 190),
                Column(_("95% interval"), lambda entry: labels.interval(entry.summary.total), 110),
                Column(_("Status"), lambda entry: progress_text(entry.run.status, entry.summary), 95),
                Column(_("Started"), lambda entry: labels.moment(entry.run.created_at), 140),
            ],
            many=True,
        )
        # Files of one model differ at the end of their names.
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.chosen.connect(self._update)
        self.table.activated.connect(self._open)
        self._no_match = label(_("No run fits this search."), "quiet")
        self._for_one = [
            button(_("Open"), self._open),
            button(_("Run again"), self._run_again),
            button(_("Rename…"), self._rename),
        ]
        self._for_any = [button(_("Export…"), self.export), button(_("Delete…"), self._delete)]
        self._for_any.append(button(_("Audit…"), lambda: audit(session, self, self._selected())))
        self._compare = button(_("Compare"), self._compare_selected)
        self._compare.setToolTip(_("Select 2 to {most} runs to compare them.").format(most=MAX_MODELS))
        for key, action in (
            (QKeySequence(Qt.Key.Key_F2), self._for_one[2]),
            (QKeySequence(QKeySequence.StandardKey.Delete), self._for_any[1]),
        ):
            QShortcut(key, self.table, context=Qt.ShortcutContext.WidgetShortcut).activated.connect(
                action.click
            )
        actions = row(
            *self._for_one,
            self._compare,
            self._for_any[2],
            self._for_any[0],
            8,
            self._no_match,
            STRETCH,
            self._for_any[1],
        )
        importing = button(_("Import…"), lambda: choose_bundles(session, self))
        card, listing = Card(column(self.table, actions, grow=self.table)), QWidget()
        fill_page(
            listing,
            column(row(label(_("Runs"), "title"), STRETCH, importing, self.search), card, gap=GAP, grow=card),
        )
        self._welcome: Welcome | None = None
        self._faces = QStackedLayout(self)
        for face in (QWidget(), listing):
            self._faces.addWidget(face)
        FirstFocus(
            self, lambda: self._welcome.address if self._welcome and self._welcome.isVisible() else self.table
        )
        # Runs also come and go in other processes, which send no events.
        timer = QTimer(self, interval=_REFRESH_MS)
        timer.timeout.connect(self._refresh)
        timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def export(self) -> None:
        from zxdesk.ui.exporting import export_runs

        if runs := self._selected():
            export_runs(self._session, self, runs)

    def _refresh(self) -> None:
        if self.isVisible() and not self._loading.busy and self._entries is not None:
            self._reload()

    def _reload(self) -> None:
        self._loading.run(lambda cancelled: self._session.bench.history.runs(), self._show, self._on_failure)

    def _on_failure(self, message: Message) -> None:
        self._entries = None
        self._faces.setCurrentIndex(1)
        self._session.jobs.failed.emit(message)

    def _show(self, runs: list[tuple[Run, Summary]]) -> None:
        entries = [Entry(*each) for each in runs]
        if not (entries or self._welcome):
            from zxdesk.ui.welcome import Welcome

            self._welcome = Welcome(self._session)
            self._faces.addWidget(self._welcome)
        if self._faces.currentIndex() != (face := 1 if entries else 2):
            self._faces.setCurrentIndex(face)
            if self.isVisible():
                self.setFocus()
        if entries != self._entries:
            self._entries = entries
            self._filter()

    def _filter(self) -> None:
        shown = [entry for entry in self._entries or () if matches(entry.run, self.search.text())]
        ids = [entry.run.id for entry in shown]
        selected = {run.id for run in self._selected()} & set(ids) or set(ids[:1])
        scrolled_to = self.table.verticalScrollBar().value()
        self.table.show_items(shown)
        self.table.select_where(lambda entry: entry.run.id in selected)
        self.table.verticalScrollBar().setValue(scrolled_to)
        self._no_match.setVisible(not shown)
        self._update()

    def _selected(self) -> list[Run]:
        return [entry.run for entry in self.table.selected()]

    def _update(self) -> None:
        for action in self._for_one:
            action.setEnabled(len(self._selected()) == 1)
        for action in self._for_any:
            action.setEnabled(bool(self._selected()))
        self._compare.setEnabled(2 <= len(self._selected()) <= MAX_MODELS)
        if any(run.status.active for run in self._selected()):
            self._for_any[1].setEnabled(False)

    def _open(self) -> None:
        for run in self._selected()[:1]:
            self._session.run_wanted.emit(run.id)

    def _run_again(self) -> None:
        from zxdesk.ui.wizard.prefill import run_again

        run_again(self._session, self._selected()[0])

    def _compare_selected(self) -> None:
        """The oldest is the base."""
        selected = {run.id for run in self._selected()}
        oldest_first = [entry.run.id for entry in reversed(self.table.items)]
        self._session.compare_wanted.emit([each for each in oldest_first if each in selected])

    def _rename(self) -> None:
        run, history = self._selected()[0], self._session.bench.history
        ask_text(
            self,
            _("Rename the run"),
            run.name,
            _("Rename"),
            lambda name: self._change(partial(history.rename, run.id, name)),
        )

    def _delete(self) -> None:
        runs, history = self._selected(), self._session.bench.history

        def delete() -> None:
            for run in runs:
                history.delete(run.id)

        question = ngettext("Delete {count} run?", "Delete {count} runs?", len(runs)).format(count=len(runs))
        names = "\n".join(labels.joined(run.name, conclusion.model_name(run)) for run in runs[:8])
        consequence = _("The answers and the evidence are removed for good.")
        confirm(self, question, f"{names}\n\n{consequence}", _("Delete"), partial(self._change, delete))

    def _change(self, work: Callable[[], object]) -> None:
        self._session.jobs.run(self, work, lambda result: self._reload())
