"""A scene through QPainter: in the window, on a PDF's page or as a PNG. It needs a QGuiApplication."""

import math

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QGuiApplication, QImage, QPainter, QPen

from zxdesk.reports.charts.lettering import elided
from zxdesk.reports.charts.palette import Palette
from zxdesk.reports.charts.scene import TEXT_SIZE, Block, Chart, Measure, Outline, Scene, Text

PICTURE_WIDTH = 768
_MARGIN, _HEADING = 16, 30
_SCALE = 2


def chart_font(font: QFont) -> QFont:
    font = QFont(font)
    font.setPixelSize(TEXT_SIZE)
    font.setWeight(QFont.Weight.Normal)
    # Hinted widths would change with the scale at which a scene is drawn.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def measure_in(font: QFont) -> Measure:
    return QFontMetricsF(chart_font(font)).horizontalAdvance


def paint(painter: QPainter, scene: Scene, palette: Palette) -> None:
    """At the painter's origin, in the family of its font. Scale the painter for another size."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    measure = measure_in(painter.font())
    painter.setFont(chart_font(painter.font()))
    for shape in scene.shapes:
        if isinstance(shape, Text):
            painter.setPen(QColor(palette[shape.colour]))
            painter.drawText(QPointF(shape.box(measure).x, shape.baseline), shape.text)
        elif isinstance(shape, Block):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette[shape.fill]))
            painter.drawRoundedRect(QRectF(*shape.box), shape.radius, shape.radius)
        else:
            _outline(painter, shape, palette)
    painter.restore()


def png(chart: Chart, width: int, palette: Palette) -> bytes:
    """With its title, on the colour of a card."""
    font = QGuiApplication.font()
    scene = chart.scene(width, measure_in(font))
    size = (width + 2 * _MARGIN, math.ceil(scene.height) + _HEADING + 2 * _MARGIN)
    image = QImage(size[0] * _SCALE, size[1] * _SCALE, QImage.Format.Format_RGB32)
    image.fill(QColor(palette["card"]))
    font.setPixelSize(TEXT_SIZE + 2)
    font.setWeight(QFont.Weight.DemiBold)
    with QPainter(image) as painter:
        painter.scale(_SCALE, _SCALE)
        painter.setFont(font)
        painter.setPen(QColor(palette["text"]))
        title = elided(chart.title, width - 4, QFontMetricsF(font).horizontalAdvance)
        painter.drawText(QPointF(_MARGIN + 4, _MARGIN + 14), title)
        painter.translate(_MARGIN, _MARGIN + _HEADING)
        paint(painter, scene, palette)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _outline(painter: QPainter, shape: Outline, palette: Palette) -> None:
    pen, brush = QPen(Qt.PenStyle.NoPen), QBrush()
    if shape.stroke:
        pen = QPen(QColor(palette[shape.stroke]), shape.width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if shape.dashes:
            pen.setDashPattern([length / shape.width for length in shape.dashes])
    if shape.fill:
        colour = QColor(palette[shape.fill])
        colour.setAlphaF(shape.opacity)
        brush = QBrush(colour)
    painter.setPen(pen)
    painter.setBrush(brush)
    points = [QPointF(*point) for point in shape.points]
    if shape.closed or shape.fill:
        painter.drawPolygon(points)
    else:
        painter.drawPolyline(points)
