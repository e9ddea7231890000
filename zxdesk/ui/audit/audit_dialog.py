"""An audit's findings."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _, ngettext
from zxdesk.core.messages import Message
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, Card, button, column, label, scrolled, set_tone
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.notices import Banner
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.audit.auditing import audit_runs
from zxdesk.workbench.audit.findings import Audit, Difference, limits


class Entry(NamedTuple):
    run: str
    difference: Difference


class AuditDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, run_ids: Sequence[str] | None) -> None:
        """With None, of every run."""
        super().__init__(parent, _("Audit"))
        self._session, self._run_ids = session, run_ids
        self._audits: Sequence[Audit] = ()
        self._working = LatestJob(session.jobs, self)
        self._headline = label(role="heading", wrap=True)
        self._notice = Banner()
        columns = [
            Column[Entry](_("Run"), lambda entry: entry.run, 90),
            Column[Entry](_("Question"), lambda entry: entry.difference.id or "", 170),
            Column[Entry](_("Place"), lambda entry: entry.difference.where, 160),
            Column[Entry](_("What differs"), lambda entry: entry.difference.message.text),
        ]
        self.table = Table[Entry](_("Differences"), columns[len(run_ids or ()) == 1 :], dense=True)
        self._card = Card(column(self.table))
        self.table.chosen.connect(self._show_chosen)
        self._chosen = label(wrap=True, selectable=True)
        self._details = label(role="quiet", wrap=True, selectable=True)
        details = scrolled(column(self._details, STRETCH))
        self._repair_button = button(_("Repair the summary"), self._repair, "primary")
        close = button(_("Close"), self.reject)
        content = column(self._headline, self._notice, self._card, self._chosen, details, gap=10)
        content.setStretchFactor(self._card, 3)
        content.setStretchFactor(details, 2)
        self.fill(content, close, self._repair_button, default=close, width=900)
        self.finished.connect(self._working.cancel)
        self._audit()

    def _audit(self) -> None:
        folder, run_ids = self._session.folder, self._run_ids

        def work(cancelled: threading.Event) -> list[Audit]:
            return list(audit_runs(folder, run_ids, cancelled))

        self._headline.setText(_("Checking the evidence…"))
        for widget in (self._card, self._chosen, self._repair_button):
            widget.hide()
        self._working.run(work, self._show, self._on_failure)

    def _show(self, audits: list[Audit]) -> None:
        self._audits = audits
        entries = [Entry(audit.run, each) for audit in audits for each in audit.differences]
        self._headline.setText(f"{'✕' if entries else '✓'} {_headline(audits)}")
        set_tone(self._headline, "error" if entries else "ok")
        self.table.show_items(entries)
        self.table.select_where(lambda entry: entry is entries[0])
        self._card.setVisible(bool(entries))
        self._chosen.setVisible(bool(entries))
        self._repair_button.setVisible(any(audit.is_repairable for audit in audits))
        self._repair_button.setEnabled(True)
        self._details.setText("\n\n".join([*map(_details, audits), limits()]))
        self.resize(self.width(), 560 if entries else 340)
        if entries:
            self.table.setFocus()

    def _show_chosen(self) -> None:
        for _run, each in self.table.selected():
            self._chosen.setText(f"{labels.joined(each.id, each.where)}: {each.message}")

    def _repair(self) -> None:
        stale, upkeep = (
            [audit.run for audit in self._audits if audit.is_repairable],
            self._session.bench.upkeep,
        )

        def work(cancelled: threading.Event) -> Path | None:
            backup = None
            for run_id in stale:
                backup = upkeep.repair(run_id, backup) or backup
            return backup

        def failed(message: Message) -> None:
            self._notice.complain(message)
            self._session.verdicts_changed.emit()
            self._repair_button.setEnabled(True)

        def done(path: Path | None) -> None:
            if path:
                text = _("The summary is mended. The database as it was is kept in {path}")
                self._notice.say(text.format(path=path))
            self._session.verdicts_changed.emit()
            self._audit()

        self._repair_button.setEnabled(False)
        self._working.run(work, done, failed)

    def _on_failure(self, message: Message) -> None:
        self._headline.setText(_("Nothing could be audited."))
        self._notice.complain(message)


def _headline(audits: Sequence[Audit]) -> str:
    if len(audits) == 1:
        return audits[0].headline
    if not audits:
        return _("No runs.")
    count = sum(not audit.is_clean for audit in audits)
    if not count:
        return _("Each of the {total:,} runs agrees with its evidence.").format(total=len(audits))
    return ngettext(
        "{count:,} of {total:,} runs has differences.", "{count:,} of {total:,} runs have differences.", count
    ).format(count=count, total=len(audits))


def _details(audit: Audit) -> str:
    fingerprint = _("Fingerprint: {fingerprint}").format(fingerprint=audit.fingerprint)
    notes = (f"! {note}" for note in audit.notes)
    return "\n".join([labels.joined(audit.run, audit.name), audit.extent, fingerprint, *notes])
