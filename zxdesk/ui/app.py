"""Starting and ending the window's process."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from zxdesk.core.errors import ZxDeskError
from zxdesk.core.frozen import TOUR
from zxdesk.core.i18n import _
from zxdesk.core.paths import data_folder
from zxdesk.ui.session import Session
from zxdesk.ui.smoothness import kept_smooth
from zxdesk.ui.widgets.dialogs import message_dialog
from zxdesk.ui.window import MainWindow, system_language
from zxdesk.workbench.logs import start_logging
from zxdesk.workbench.one_window import Door
from zxdesk.workbench.preferences import apply_language
from zxdesk.workbench.workbench import Damaged, set_aside

_LISTEN_MS = 250


def run_window() -> int:
    folder = data_folder()
    start_logging(folder)
    with closing(Door(folder)) as door:
        return _run(folder, door) if door.enter() else 0


def _run(folder: Path, door: Door) -> int:
    # Until the window has a handler of its own. Python's would not be run while a dialog waits.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(sys.argv[:1])
    app.setApplicationName("ZxDesk")
    app.setDesktopFileName("zxdesk")
    apply_language(folder, system_language())
    session = Session(app, folder)
    if not open_data(session):
        return 1
    with closing(session), reporting_exceptions(session), kept_smooth(session):
        window = MainWindow(session)
        window.show()
        if picture := os.environ.get(TOUR):
            from zxdesk.ui.tour import start_tour

            start_tour(window, session, picture)
        listening = QTimer(window, interval=_LISTEN_MS)
        listening.timeout.connect(lambda: window.come_forward() if door.was_knocked_at() else None)
        listening.start()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_ignored: app.exit())
        return app.exec()


def open_data(session: Session) -> bool:
    """Keeps offering a way forward until the data folder opens, or the user gives up."""
    move_aside = False
    while True:
        try:
            if move_aside:
                set_aside(session.folder)
            session.open_data()
        except ZxDeskError as error:
            move_aside = isinstance(error, Damaged)
            way_forward = _("Move it aside and start empty") if move_aside else _("Try again")
            if not message_dialog(
                None, error.message.text, error.message.remedy, way_forward, _("Quit")
            ).exec():
                return False
        else:
            return True


@contextmanager
def reporting_exceptions(session: Session) -> Iterator[None]:
    """What nobody caught is logged and shown, and the app goes on: runs don't depend on the window."""

    def report(error: BaseException | None) -> None:
        if error is not None:
            session.jobs.failed.emit(
                error.message if isinstance(error, ZxDeskError) else session.explain(error)
            )

    earlier = sys.excepthook, threading.excepthook
    sys.excepthook = lambda kind, error, traceback: report(error)
    threading.excepthook = lambda arguments: report(arguments.exc_value)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = earlier
