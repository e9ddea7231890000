"""The number of answers that wait for a person, kept fresh for the sidebar."""

from PySide6.QtCore import QObject, QTimer, Signal

from zxdesk.core.i18n import ngettext
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session

# Counting loads the engine, so the window opens first.
_FIRST_COUNT_MS = 300
_REFRESH_MS = 3000


class ReviewCounter(QObject):
    changed = Signal(int)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._counting = LatestJob(session.jobs, self)
        self._count = 0
        session.verdicts_changed.connect(self._refresh)
        session.bridge.ended.connect(self._refresh)
        # Runs also come and go in other processes, which send no events.
        timer = QTimer(self, interval=_REFRESH_MS)
        timer.timeout.connect(self._tick)
        timer.start()
        QTimer.singleShot(_FIRST_COUNT_MS, self, self._tick)

    def _tick(self) -> None:
        if not self._counting.busy:
            self._refresh()

    def _refresh(self) -> None:
        # A database that can't be read is reported by the pages; a count must not repeat it for ever.
        self._counting.run(
            lambda cancelled: self._session.bench.review.count(), self._take, lambda message: None
        )

    def _take(self, count: int) -> None:
        if count != self._count:
            self._count = count
            self.changed.emit(count)


def waiting_text(count: int) -> str:
    return (
        ngettext("{count:,} answer waits", "{count:,} answers wait", count).format(count=count)
        if count
        else ""
    )
