"""Strips of a page, and text set in them. Lengths are pixels, at 96 to the inch."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout, QTextOption

from zxdesk.core.paths import resource
from zxdesk.reports.document import printable
from zxdesk.reports.qt_host import font_of

Paint: TypeAlias = Callable[[QPainter], None]
"""Draws with the strip's top left corner at the origin."""

COLOURS: dict[str, str] = json.loads(resource("themes", "light.json").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Strip:
    """What is never split between pages."""

    height: float
    paints: Sequence[tuple[float, float, Paint]] = ()
    """Each with its offset. A strip that has none is a gap, which a page's top swallows."""
    keep: bool = False
    """It stays on the page of the next strip."""
    header: Sequence["Strip"] = ()
    """Repeated above it when it begins a page."""
    chapter: str | None = None
    """It begins a page, and the chapter of that name."""

    def paint(self, painter: QPainter, left: float, top: float) -> None:
        for x, y, paint in self.paints:
            painter.save()
            painter.translate(left + x, top + y)
            paint(painter)
            painter.restore()


@dataclass(frozen=True)
class Style:
    pixels: int = 12
    colour: str = "text"
    bold: bool = False
    fixed: bool = False

    @property
    def line_height(self) -> int:
        return round(self.pixels * 1.45)


@dataclass(frozen=True)
class Line:
    layout: QTextLayout
    index: int
    style: Style

    @property
    def width(self) -> float:
        return self.layout.lineAt(self.index).naturalTextWidth()

    def __call__(self, painter: QPainter) -> None:
        line = self.layout.lineAt(self.index)
        painter.setPen(QColor(COLOURS[self.style.colour]))
        # By the baseline, since a Chinese font has a taller line than the Latin one beside it.
        line.draw(painter, QPointF(0, self.style.pixels * 1.08 - line.ascent()))


class Typesetter:
    """One for each file. It remembers the characters that it has set."""

    def __init__(self) -> None:
        self.characters: set[str] = set()
        self._metrics: dict[Style, QFontMetricsF] = {}
        self._wrapping = QTextOption()
        self._wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._wrapping.setUseDesignMetrics(True)

    def lines(self, text: str, style: Style, width: float) -> list[Line]:
        font, lines = font_of(style.pixels, bold=style.bold, fixed=style.fixed), []
        for paragraph in printable(text).expandtabs(4).split("\n"):
            self.characters.update(paragraph)
            layout = QTextLayout(paragraph, font)
            layout.setTextOption(self._wrapping)
            layout.setCacheEnabled(True)
            layout.beginLayout()
            while (line := layout.createLine()).isValid():
                line.setLineWidth(width)
            layout.endLayout()
            lines += [Line(layout, index, style) for index in range(layout.lineCount())]
        return lines

    def width(self, text: str, style: Style) -> float:
        if style not in self._metrics:
            self._metrics[style] = QFontMetricsF(font_of(style.pixels, bold=style.bold, fixed=style.fixed))
        return self._metrics[style].horizontalAdvance(text) + 1

    def shortened(self, text: str, style: Style, width: float) -> Line:
        text = " ".join(text.split())
        kept = min(len(text), 200)
        while kept > 1 and self.width(text[:kept] + "…" * (kept < len(text)), style) > width:
            kept -= 1
        return self.lines(text[:kept] + "…" * (kept < len(text)), style, 2 * width)[0]


def fill(colour: str, width: float, height: float) -> Paint:
    return lambda painter: painter.fillRect(QRectF(0, 0, width, height), QColor(COLOURS[colour]))


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def held_together(strips: Sequence[Strip], ends: int = 2) -> list[Strip]:
    """No page break leaves fewer than `ends` of them on either side."""
    last = len(strips) - 1
    return [
        replace(strip, keep=True) if index < ends - 1 or last - ends < index < last else strip
        for index, strip in enumerate(strips[:-1])
    ] + list(strips[-1:])


def merged(*columns: tuple[float, Sequence[Strip]]) -> Strip:
    """One strip, of columns that each start at their own left edge."""
    paints = []
    for left, strips in columns:
        top = 0.0
        for strip in strips:
            paints += [(left + x, top + y, paint) for x, y, paint in strip.paints]
            top += strip.height
    return Strip(max(height_of(strips) for _left, strips in columns), paints)
