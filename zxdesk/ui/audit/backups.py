"""Backing up the data folder, and restoring it."""

import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _, ngettext
from zxdesk.core.messages import Message
from zxdesk.ui.audit.waiting import wait_for
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.dialogs import choose_files, choose_save_path, message_dialog
from zxdesk.workbench.backup import Restore, Written, prepare_restore, write_backup
from zxdesk.workbench.export import BACKUP_SUFFIX

_MOST_LISTED = 8


def choose_place(session: Session, parent: QWidget) -> None:
    def write(path: Path) -> None:
        def show(written: Written) -> None:
            text = "\n\n".join([str(path), *map(str, written.warnings[:_MOST_LISTED])])
            message_dialog(parent, _("The backup is saved."), text).open()

        session.prefer(last_folder=str(path.parent))
        wait_for(
            session, parent, _("Writing the backup…"), path, lambda: write_backup(session.folder, path), show
        )

    suggestion = (
        Path(session.preferences.last_folder or Path.home())
        / f"zxdesk-{time.strftime('%Y-%m-%d')}{BACKUP_SUFFIX}"
    )
    choose_save_path(parent, _("Back up"), suggestion, {BACKUP_SUFFIX: _("Backups")}, write)


def choose_backup(session: Session, parent: QWidget) -> None:
    folder, suffixes = session.preferences.last_folder, (BACKUP_SUFFIX, ".db", ".zip")
    choose_files(
        parent,
        _("Restore"),
        folder,
        _("Backups"),
        suffixes,
        lambda paths: check_and_confirm(session, parent, paths[0]),
    )


def check_and_confirm(session: Session, parent: QWidget, path: Path) -> None:
    def ask(ready: Restore) -> None:
        sound = ngettext(
            "The backup is sound, and holds {count:,} run.",
            "The backup is sound, and holds {count:,} runs.",
            ready.runs,
        ).format(count=ready.runs)
        consequence = _(
            "It takes the place of your runs, models and questions. Those are kept in a folder of their own."
        )
        dialog = message_dialog(parent, sound, f"{path}\n\n{consequence}", _("Restore"))
        dialog.accepted.connect(lambda: go_on(ready))
        dialog.rejected.connect(lambda: session.jobs.run(session, ready.close, must_finish=True))
        dialog.open()

    def go_on(ready: Restore) -> None:
        if is_idle():
            session.restore_wanted.emit(ready)
        else:
            session.jobs.run(session, ready.close, must_finish=True)

    def is_idle() -> bool:
        if active := session.bench.control.active():
            message_dialog(parent, _("A run is in progress."), _("Pause it, then restore.")).open()
        return not active

    if is_idle():
        wait_for(
            session,
            parent,
            _("Checking the backup…"),
            path,
            lambda: prepare_restore(session.folder, path),
            ask,
        )


def carry_out(session: Session, window: QWidget, ready: Restore, on_reopened: Callable[[], object]) -> None:
    """For when the pages are gone, so that nothing starts to read the data while it is closed."""

    def work() -> Path | None:
        with closing(ready):
            session.bench.close()
            try:
                return ready.carry_out()
            finally:
                session.open_data()

    def done(kept: Path | None) -> None:
        session.reload_preferences()
        on_reopened()
        text = _("What it replaced is kept in {path}").format(path=kept) if kept else ""
        message_dialog(window, _("It is restored."), text).open()

    def failed(message: Message) -> None:
        on_reopened()
        session.jobs.failed.emit(message)

    def start_when_idle() -> None:
        if session.jobs.under_way:
            QTimer.singleShot(50, window, start_when_idle)
        else:
            session.jobs.run(window, work, done, failed, must_finish=True)

    QTimer.singleShot(50, window, start_when_idle)
