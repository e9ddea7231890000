"""What the Help menu does."""

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from zxdesk import __version__
from zxdesk.core.i18n import _
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.dialogs import message_dialog
from zxdesk.workbench.logs import log_file


def show_manual(window: QWidget) -> None:
    from zxdesk.ui.manual import Manual

    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.raise_()


def open_logs(session: Session, window: QWidget) -> None:
    folder = log_file(session.folder).parent
    if not folder.exists():
        message_dialog(window, _("Nothing has been logged."), str(folder)).open()
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        message_dialog(window, _("The log is in this folder."), str(folder)).open()


def copy_diagnostics(session: Session, window: QWidget) -> None:
    from zxdesk.workbench.doctor import diagnostics

    screen = window.screen()
    size = f"{screen.size().width()}×{screen.size().height()} ×{screen.devicePixelRatio():g}"
    display = f"Qt {qVersion()}, {QApplication.platformName()}, {size}"

    def copy(lines: list[str]) -> None:
        text = "\n".join([*lines, display])
        QApplication.clipboard().setText(text)
        message_dialog(window, _("This is now on the clipboard."), text).open()

    session.jobs.run(window, lambda: diagnostics(session.folder), copy)


def run_self_test(session: Session, window: QWidget) -> None:
    from zxdesk.ui.widgets.progress import work_with_progress
    from zxdesk.workbench.self_test import Outcome, self_test

    def show(outcomes: list[Outcome]) -> None:
        failed = any(each.problem for each in outcomes)
        title = _("The self-test found a problem.") if failed else _("The self-test passed.")
        message_dialog(window, title, "\n".join(map(str, outcomes))).open()

    work_with_progress(session.jobs, window, _("Testing this installation"), self_test, show)


def show_about(window: QWidget) -> None:
    about = _("Which language model to use, with evidence. Free software under the MIT licence.")
    message_dialog(window, f"ZxDesk {__version__}", about).open()
