"""The line in the sidebar that says where a model's code would run."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from zxdesk.core.i18n import _
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import button, tool_tip

if TYPE_CHECKING:
    from zxdesk.workbench.runtimes import Survey

# Docker's library is slow to load, so the window opens first.
_FIRST_LOOK_MS = 1000
_REFRESH_MS = 30_000


class SandboxState(QObject):
    def __init__(self, session: Session, parent: QObject, on_click: Callable[[], object]) -> None:
        super().__init__(parent)
        self._session = session
        self._looking = LatestJob(session.jobs, self)
        self._survey: Survey | None = None
        self.button = button("", on_click, "nav")
        self.button.setIconSize(QSize(12, 12))
        self.button.hide()
        self._timer = QTimer(self, interval=_FIRST_LOOK_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        session.theme.changed.connect(self._draw)

    def look(self) -> None:
        self._timer.start(_REFRESH_MS)
        if not self._looking.busy:
            # Settings reports what goes wrong; a sidebar must not repeat it for ever.
            self._looking.run(
                lambda cancelled: self._session.bench.runtimes.survey(()), self._take, lambda message: None
            )

    def _take(self, survey: "Survey") -> None:
        self._survey = survey
        self._draw()

    def _draw(self) -> None:
        if (survey := self._survey) is None:
            return
        colours, built = self._session.theme.colours, [each.image is not None for each in survey.runtimes]
        if all(built):
            text, colour = _("Docker ready"), colours.passed
        elif any(built):
            text, colour = _("Docker partly ready"), colours.partial
        elif survey.embedded_is_ready:
            text, colour = _("Embedded sandbox"), colours.partial
        else:
            text, colour = _("No sandbox yet"), colours.faint
        self.button.setText(text)
        self.button.setIcon(_dot(colour))
        details = f"{survey.docker.message}\n{survey.embedded.message}"
        self.button.setToolTip(tool_tip(details))
        self.button.setAccessibleDescription(details)
        self.button.show()


def _dot(colour: str) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(2, 8, 48, 48)
    return QIcon(pixmap)
