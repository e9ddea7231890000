"""Asking where a report goes, and writing it."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.dialogs import choose_save_path, message_dialog
from zxdesk.workbench.export import format_of


def export_runs(session: Session, parent: QWidget, runs: Sequence[Run]) -> None:
    def write(path: Path) -> None:
        session.prefer(last_folder=str(path.parent))
        ids, export_format = [run.id for run in runs], format_of(path) or "html"
        waiting = message_dialog(parent, _("Writing the report…"), str(path), dismiss=_("Hide"))
        waiting.open()

        def end(problem: Message | None) -> None:
            if shiboken6.isValid(waiting):
                waiting.accept()
            if problem:
                session.jobs.failed.emit(problem)
            else:
                offer(path)

        session.jobs.run(
            parent, partial(session.bench.export, ids, export_format, path), end, end, must_finish=True
        )

    def offer(path: Path) -> None:
        dialog = message_dialog(
            parent, _("The report is saved."), str(path), accept=_("Open it"), dismiss=_("Close")
        )
        dialog.accepted.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
        dialog.open()

    name = re.sub(r"[^\w-]+", "-", runs[0].name)[:60].strip("-") or "report"
    suggestion = Path(session.preferences.last_folder or Path.home()) / f"{name}.html"
    kinds = {".html": _("Report that works offline"), ".json": _("Data with all evidence")}
    choose_save_path(parent, _("Export"), suggestion, kinds, write)
