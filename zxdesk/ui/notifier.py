"""Telling someone who has turned away that a run has ended, or needs them."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.run import Run
from zxdesk.reports import conclusion
from zxdesk.reports.stopping import decision_headline
from zxdesk.ui.live import LiveRun
from zxdesk.ui.session import Session

_SHOWN_MS = 10_000


class Notifier(QObject):
    notified = Signal(str)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._tray: QSystemTrayIcon | None = None
        session.bridge.ended.connect(self._on_ended)

    def _on_ended(self, run_id: str, live: LiveRun) -> None:
        def tell(run: Run) -> None:
            if live.reason:
                self._notify(_("Paused. {reason}").format(reason=live.reason.text))
            elif run.plan.decision and run.stopping_critical:
                self._notify(decision_headline(run.plan.decision))
            elif live.summary:
                self._notify(conclusion.headline(run, live.summary))

        # A pause or a cancel of the user's own is no news to them.
        if (live.status.is_over or live.reason) and not self._window.isActiveWindow():
            self._session.jobs.run(
                self, lambda: self._session.bench.history.run(run_id), tell, lambda message: None
            )

    def _notify(self, text: str) -> None:
        QApplication.alert(self._window)
        if QSystemTrayIcon.isSystemTrayAvailable():
            self._tray = self._tray or QSystemTrayIcon(self._window.windowIcon(), self)
            self._tray.show()
            # Linux desktops read a notification as markup.
            self._tray.showMessage("ZxDesk", text.replace("<", "‹").replace(">", "›"), msecs=_SHOWN_MS)
            QTimer.singleShot(_SHOWN_MS, self._tray, self._tray.hide)
        self.notified.emit(text)
