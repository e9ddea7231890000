"""Tokens a second, over the last minutes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.ui.theme import Theme

_FEWEST_STEPS = 20


class Sparkline(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._values: Sequence[int] = ()
        self.setAccessibleName(_("Tokens a second"))
        self.setFixedHeight(40)

    def show_values(self, values: Sequence[int]) -> None:
        if values != self._values:
            self._values = values
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = (self.width() - 2) / max(len(self._values) - 1, _FEWEST_STEPS)
        scale = (self.height() - 6) / max([1, *self._values])
        points = [
            QPointF(1 + i * step, self.height() - 2 - value * scale) for i, value in enumerate(self._values)
        ]
        with QPainter(self) as painter:
            painter.setPen(QColor(self._theme.colours.line))
            painter.drawLine(0, self.height() - 1, self.width(), self.height() - 1)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self._theme.colours.accent), 1.5))
            painter.drawPolyline(points)
