"""Long work that leaves the rest of the page usable."""

import threading
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.ui.jobs import Jobs, LatestJob
from zxdesk.ui.widgets.basics import ElidedLabel, button, row
from zxdesk.workbench.studio.testing import OnProgress

T = TypeVar("T")

_STEPS = 1000


class WorkBar(QWidget):
    """Progress and a Stop button, in view only while it works."""

    busy_changed = Signal(bool)
    failed = Signal(object)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._job = LatestJob(jobs, self)
        self._latest: deque[tuple[float, str]] = deque(maxlen=1)
        self._bar, self._status = QProgressBar(), ElidedLabel("quiet")
        self._bar.setRange(0, _STEPS)
        self._bar.setTextVisible(False)
        self._bar.setFixedWidth(160)
        self._bar.setAccessibleName(_("Progress"))
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(self._show_progress)
        self.setLayout(row(self._bar, self._status, button(_("Stop"), self.stop), gap=12, grow=self._status))
        job = self._job
        self.destroyed.connect(lambda: job.cancel())  # noqa: PLW0108 (a bound method would be dropped too early)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._job.busy

    def run(self, work: Callable[[OnProgress, threading.Event], T], on_done: Callable[[T], object]) -> None:
        def finish(result: T) -> None:
            self._set_busy(False)
            on_done(result)

        def fail(message: Message) -> None:
            self._set_busy(False)
            self.failed.emit(message)

        latest = self._latest = deque([(0.0, _("Starting…"))], maxlen=1)
        self._job.run(lambda cancelled: work(lambda *news: latest.append(news), cancelled), finish, fail)
        self._show_progress()
        self._set_busy(True)

    def stop(self) -> None:
        self._job.cancel()
        self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        (self._ticker.start if busy else self._ticker.stop)()
        self.setVisible(busy)
        self.busy_changed.emit(busy)

    def _show_progress(self) -> None:
        share, text = self._latest[0]
        self._bar.setValue(round(share * _STEPS))
        self._status.setText(text)
