"""The round signs on a timeline. Drawn and not typeset, so that they need no font."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from zxdesk.core.blocks import TraceEvent
from zxdesk.ui.theme import Colours

NODE_SIZE = 20

_BOLT = ((1.8, -6.5), (-4, 1), (-0.6, 1), (-1.8, 6.5), (4, -1), (0.6, -1))
_SPARK = ((0, -6), (1.6, -1.6), (6, 0), (1.6, 1.6), (0, 6), (-1.6, 1.6), (-6, 0), (-1.6, -1.6))
_CROSS = (((-3, -3), (3, 3)), ((3, -3), (-3, 3)))
_PROMPT = (((-4, -3), (-1, 0), (-4, 3)), ((1, 3), (4, 3)))


def paint_node(painter: QPainter, centre: QPointF, event: TraceEvent, colours: Colours) -> None:
    if event.fault or event.failed:
        ground = colours.partial if event.fault else colours.failed
    else:
        ground = {"user": colours.accent, "model": colours.environment, "tool": colours.quiet}[event.actor]
    painter.save()
    painter.translate(centre)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ground))
    painter.drawEllipse(QPointF(), NODE_SIZE / 2, NODE_SIZE / 2)
    painter.setBrush(QColor(colours.card))
    if event.fault or event.actor == "model":
        painter.drawPolygon([QPointF(*point) for point in (_BOLT if event.fault else _SPARK)])
    elif event.actor == "user":
        painter.drawEllipse(QPointF(0, -2.6), 2.6, 2.6)
        painter.drawChord(QRectF(-5, 1, 10, 9), 0, 180 * 16)
    else:
        painter.setPen(QPen(QColor(colours.card), 1.6, c=Qt.PenCapStyle.RoundCap))
        for stroke in _CROSS if event.failed else _PROMPT:
            painter.drawPolyline([QPointF(*point) for point in stroke])
    painter.restore()
