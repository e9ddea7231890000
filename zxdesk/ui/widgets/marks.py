"""The small square that shows how a trial stands, by a sign as well as by colour."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from zxdesk.core.summary import Mark
from zxdesk.ui.theme import Colours

# Strokes on a unit square. Drawn and not typeset, so that they stay crisp at any size and need no font.
_STROKES: dict[Mark, tuple[tuple[float, float, float, float], ...]] = {
    Mark.PASS: ((0.29, 0.52, 0.44, 0.67), (0.44, 0.67, 0.72, 0.35)),
    Mark.PARTIAL: ((0.3, 0.5, 0.7, 0.5),),
    Mark.FAIL: ((0.33, 0.33, 0.67, 0.67), (0.67, 0.33, 0.33, 0.67)),
    Mark.ENVIRONMENT: ((0.5, 0.26, 0.5, 0.53), (0.5, 0.73, 0.5, 0.74)),
    Mark.REVIEW: ((0.36, 0.3, 0.64, 0.3), (0.64, 0.3, 0.5, 0.54), (0.5, 0.74, 0.5, 0.75)),
    Mark.PENDING: (),
    Mark.UNREACHED: ((0.35, 0.68, 0.65, 0.32),),
}
_SMALLEST_WITH_A_TICK = 14


def mark_pixmap(mark: Mark | None, size: int, pixel_ratio: float, colours: Colours) -> QPixmap:
    """None is a trial that is running."""
    pixmap = QPixmap(round(size * pixel_ratio), round(size * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    square, radius = QRectF(0, 0, size, size), size * 0.22
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if mark is None:
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.drawRoundedRect(square.adjusted(1, 1, -1, -1), radius - 0.5, radius - 0.5)
            return pixmap
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.of(mark)))
        painter.drawRoundedRect(square, radius, radius)
        # In a dense grid the passes stay plain, so that everything else stands out.
        if mark is not Mark.PASS or size >= _SMALLEST_WITH_A_TICK:
            painter.setPen(QPen(QColor(colours.card), max(1.3, size / 11), c=Qt.PenCapStyle.RoundCap))
            for stroke in _STROKES[mark]:
                painter.drawLine(QLineF(*(size * coordinate for coordinate in stroke)))
    return pixmap
