"""The main window: menus, dropped files, problems, and closing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QByteArray, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from zxdesk.core.i18n import _, language
from zxdesk.core.messages import Message
from zxdesk.core.paths import resource
from zxdesk.ui import helping
from zxdesk.ui.audit import actions
from zxdesk.ui.notifier import Notifier
from zxdesk.ui.pages import Pages
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.dialogs import Dialog, confirm, show_problem
from zxdesk.ui.widgets.focus import take_tab_step
from zxdesk.workbench.export import BACKUP_SUFFIX, BUNDLE_SUFFIX
from zxdesk.workbench.preferences import apply_language

if TYPE_CHECKING:
    from zxdesk.workbench.backup import Restore

_USUAL_SIZE = (1360, 860)
_ARCHIVES = (BUNDLE_SUFFIX, BACKUP_SUFFIX)


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._problem: Dialog | None = None
        self._may_close = False
        self._qt_translator = QTranslator(self)
        self.setWindowTitle("ZxDesk")
        self.setWindowIcon(QIcon(str(resource("icons", "zxdesk.svg"))))
        self.setAcceptDrops(True)
        self.pages = self._build()
        self.pages.show_history()
        self.notifier = Notifier(session, self)
        if not self.restoreGeometry(QByteArray.fromBase64(session.preferences.geometry.encode())):
            room = self.screen().availableGeometry()
            self.resize(min(_USUAL_SIZE[0], room.width()), min(_USUAL_SIZE[1], room.height() - 40))
        session.jobs.failed.connect(self.report)
        # Queued, because the page that asks for it is replaced.
        session.language_changed.connect(self._change_language, Qt.ConnectionType.QueuedConnection)
        session.restore_wanted.connect(self._restore, Qt.ConnectionType.QueuedConnection)

    def report(self, message: Message) -> None:
        """One at a time: a fault in painting would otherwise open dialogs without end."""
        if not (self._problem and shiboken6.isValid(self._problem) and self._problem.isVisible()):
            self._problem = show_problem(self, message)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return take_tab_step(self, partial(super().focusNextPrevChild, forward))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_files(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if not (paths := _local_files(event)):
            return
        event.acceptProposedAction()
        bundles, backups = ([path for path in paths if path.suffix.lower() == each] for each in _ARCHIVES)
        actions.import_bundles(self._session, self, bundles)
        for path in backups[:1]:
            actions.restore(self._session, self, path)
        if others := [path for path in paths if path not in bundles + backups]:
            self.pages.take_files(others)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._waits_for_edits(self.close):
            event.ignore()
            return
        if self._session.bench.control.active() and not self._may_close:
            event.ignore()
            consequence = _("Every finished answer is kept, and you can resume the run when you come back.")
            confirm(
                self,
                _("A run is in progress. Stop it and quit?"),
                consequence,
                _("Stop and quit"),
                self._stop_and_close,
            )
            return
        self._session.prefer(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        for runner in reversed(self._session.bench.control.active()):
            runner.interrupt()

    def _waits_for_edits(self, again: Callable[[], object]) -> bool:
        """Before the pages go. If something typed is unsaved, `again` follows once that is settled."""
        from zxdesk.ui.studio.task_editor import TaskEditor

        editor = next((each for each in self.findChildren(TaskEditor) if each.changes), None)
        if editor:
            editor.save_or_discard(again)
        return editor is not None

    def _stop_and_close(self) -> None:
        self._may_close = True
        self.close()

    def _build(self) -> Pages:
        self._qt_translator.load(
            QLocale(language()), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        )
        QApplication.installTranslator(self._qt_translator)
        pages, keys, roles = Pages(self._session), QKeySequence.StandardKey, QAction.MenuRole
        self.setCentralWidget(pages)
        self.menuBar().clear()
        file_menu, go, help_menu = (
            self.menuBar().addMenu(title) for title in (_("&File"), _("&Go"), _("&Help"))
        )
        _add(file_menu, _("New run"), pages.new_run, keys.New)
        _add(file_menu, _("Export…"), pages.export, "Ctrl+E")
        _add(file_menu, _("Import runs…"), lambda: actions.choose_bundles(self._session, self), "Ctrl+I")
        file_menu.addSeparator()
        _add(file_menu, _("Audit all runs…"), lambda: actions.audit(self._session, self), "")
        _add(file_menu, _("Back up…"), lambda: actions.back_up(self._session, self), "")
        _add(file_menu, _("Restore…"), lambda: actions.restore(self._session, self), "")
        file_menu.addSeparator()
        _add(file_menu, _("Quit"), self.close, "Ctrl+Q", roles.QuitRole)
        _add(go, _("Runs"), pages.show_history, "Ctrl+1")
        _add(go, _("Compare"), pages.show_compare, "Ctrl+2")
        _add(go, _("Leaderboard"), pages.show_leaderboard, "Ctrl+3")
        _add(go, _("Review"), pages.show_review, "Ctrl+4")
        _add(go, _("Questions"), pages.show_questions, "Ctrl+5")
        _add(go, _("Web projects"), pages.show_studio, "Ctrl+6")
        _add(go, _("Models"), pages.show_models, "Ctrl+7")
        _add(go, _("Settings"), pages.show_settings, "Ctrl+,", roles.PreferencesRole)
        _add(go, _("Find"), pages.find_text, keys.Find)
        _add(help_menu, _("Manual"), lambda: helping.show_manual(self), keys.HelpContents)
        _add(help_menu, _("Open the log folder"), lambda: helping.open_logs(self._session, self), "")
        _add(help_menu, _("Copy diagnostics"), lambda: helping.copy_diagnostics(self._session, self), "")
        _add(help_menu, _("Run the self-test"), lambda: helping.run_self_test(self._session, self), "")
        _add(help_menu, _("About ZxDesk"), lambda: helping.show_about(self), "", roles.AboutRole)
        return pages

    def _change_language(self) -> None:
        if self._waits_for_edits(self._session.language_changed.emit):
            return
        apply_language(self._session.folder, system_language())
        self.pages = self._build()
        self.pages.show_settings()

    def _restore(self, ready: "Restore") -> None:
        from zxdesk.ui.audit.backups import carry_out
        from zxdesk.ui.widgets.notices import EmptyState

        def reopen() -> None:
            self.setAcceptDrops(True)
            apply_language(self._session.folder, system_language())
            self.pages = self._build()
            self.pages.show_history()

        self.setAcceptDrops(False)
        self.menuBar().clear()
        self.setCentralWidget(EmptyState(_("Restoring the backup…"), str(self._session.folder)))
        carry_out(self._session, self, ready, reopen)


def system_language() -> str:
    return next(iter(QLocale.system().uiLanguages()), "en")


def _add(
    menu: QMenu,
    text: str,
    action: Callable[[], object],
    key: QKeySequence.StandardKey | str,
    role: QAction.MenuRole = QAction.MenuRole.NoRole,
) -> None:
    item = menu.addAction(text)
    item.setShortcut(QKeySequence(key))
    item.setMenuRole(role)
    item.triggered.connect(lambda: action())  # noqa: PLW0108 (keeps Qt's `checked` from being passed on)


def _local_files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
