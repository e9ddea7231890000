"""The window's part of the self-test: it opens every page and a run, takes a picture, and quits."""

import logging
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from zxdesk.core.messages import Message
from zxdesk.reports.qt_host import start_qt
from zxdesk.ui import helping
from zxdesk.ui.run.sparkline import Sparkline
from zxdesk.ui.session import Session
from zxdesk.ui.window import MainWindow

log = logging.getLogger(__name__)

_STEP_MS = 200


def start_tour(window: MainWindow, session: Session, picture: str) -> None:
    pages = window.pages
    session.discovery_ports = ()
    steps: deque[Callable[[], object]] = deque(
        (
            # Its check that there are fonts.
            start_qt,
            pages.new_run,
            pages.show_compare,
            pages.show_leaderboard,
            pages.show_review,
            pages.show_questions,
            pages.show_studio,
            pages.show_models,
            pages.show_settings,
            # It is otherwise drawn only while a model writes.
            lambda: Sparkline(session.theme).show_values([1, 3, 2]),
            lambda: pages.show_run(session.bench.history.runs()[-1][0].id),
            lambda: helping.show_manual(window),
            lambda: QApplication.exit(0 if window.grab().save(picture) else 1),
        )
    )

    def step() -> None:
        if steps and not session.jobs.under_way:
            steps.popleft()()

    def fail(message: Message) -> None:
        log.error("the tour failed: %s", message)
        steps.clear()
        QApplication.exit(1)

    session.jobs.failed.connect(fail)
    timer = QTimer(window, interval=_STEP_MS)
    timer.timeout.connect(step)
    timer.start()
