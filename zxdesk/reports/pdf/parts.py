"""A document's parts as strips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from zxdesk.core.i18n import _
from zxdesk.reports.charts.painted import measure_in, paint
from zxdesk.reports.charts.palette import palette
from zxdesk.reports.charts.scene import TEXT_SIZE, Chart, Text
from zxdesk.reports.document import (
    Code,
    Contents,
    Document,
    Drawn,
    Heading,
    Image,
    Notice,
    PaperPart,
    Paragraph,
    Table,
    on_paper,
    rows_of,
)
from zxdesk.reports.pdf.strips import Strip, Style, Typesetter, fill, height_of, held_together, merged
from zxdesk.reports.pdf.tables import table_strips
from zxdesk.reports.qt_host import font_of

_BETWEEN_HALVES = 28
_TALLEST_PICTURE = 520
_TALLEST_CHART = 900
_TALLEST_INTRODUCTION = 160
_TALLEST_KEPT_WHOLE = 340
_CHART_SCALE = 0.8
_PARAGRAPHS = {"plain": Style(), "lead": Style(16, bold=True), "quiet": Style(11, "quiet")}
_HEADINGS = {1: Style(18, bold=True), 2: Style(13, bold=True), 3: Style(11, bold=True)}
_CODE = Style(10, fixed=True)
_DIFF_GROUNDS = {"+": "added_line", "-": "removed_line"}


class Composer:
    def __init__(self, setter: Typesetter, document: Document) -> None:
        self._setter, self._document = setter, document
        self.chapter_pages: list[int] = []
        """To be set once the strips are dealt, and before they are painted."""

    def strips(self, width: float) -> Iterator[Strip]:
        document = self._document
        yield from self._text(document.title, Style(22, bold=True), width)
        yield from self._text(document.subtitle, _PARAGRAPHS["quiet"], width)
        yield from (Strip(8), Strip(2, [(0, 0, fill("accent", width, 2))]), Strip(14))
        for row in rows_of(on_paper(document.parts)):
            if len(row) == 2 and (beside := self._beside(row[0], row[1], width)):
                yield from beside
            else:
                yield from (strip for section in row for strip in self._section(section, width))

    def _beside(self, left: Sequence[PaperPart], right: Sequence[PaperPart], width: float) -> list[Strip]:
        """Nothing if they are too tall to stay on one page."""
        half = (width - _BETWEEN_HALVES) / 2
        (gap, *one), (_gap, *other) = self._section(left, half), self._section(right, half)
        both = merged((0, one), (half + _BETWEEN_HALVES, other))
        return [gap, both] if both.height <= _TALLEST_PICTURE else []

    def _section(self, parts: Sequence[PaperPart], width: float) -> list[Strip]:
        strips: list[Strip] = []
        for part in parts:
            if isinstance(part, Drawn | Table) and strips and height_of(strips) < _TALLEST_INTRODUCTION:
                strips = [replace(strip, keep=True) for strip in strips]
            strips += self._part(part, width)
        has_chart = any(isinstance(part, Drawn) for part in parts)
        return (
            _whole_if_short(strips[:-1], _TALLEST_CHART if has_chart else _TALLEST_KEPT_WHOLE) + strips[-1:]
        )

    def _part(self, part: PaperPart, width: float) -> list[Strip]:
        match part:
            case Heading():
                return self._heading(part, width)
            case Paragraph():
                return [*held_together(self._text(part.text, _PARAGRAPHS[part.style], width)), Strip(6)]
            case Notice():
                return [*self._notice(part, width), Strip(6)]
            case Table():
                return [*_whole_if_short(table_strips(self._setter, part, width)), Strip(8)]
            case Code():
                return [*self._code(part, width), Strip(8)]
            case Image():
                return [*self._image(part, width), Strip(8)]
            case Drawn():
                figures = self._part(part.figures, width) if part.figures and not part.has_figures else []
                chart = (self._chart(part.chart, width), Strip(8))
                return [*(replace(strip, keep=bool(figures)) for strip in chart), *figures]
            case Contents():
                return [
                    *self._heading(Heading(_("Each run in full")), width),
                    *self._contents(width),
                    Strip(8),
                ]
            case _:
                assert_never(part)

    def _text(self, text: str, style: Style, width: float) -> list[Strip]:
        lines = self._setter.lines(text, style, width) if text else []
        return [Strip(style.line_height, [(0, 0, line)]) for line in lines]

    def _heading(self, heading: Heading, width: float) -> list[Strip]:
        lines = [*self._text(heading.text, _HEADINGS[heading.level], width), Strip(5)]
        above = (
            Strip(0, chapter=heading.text) if heading.level == 1 else Strip(14 if heading.level == 2 else 6)
        )
        return [replace(strip, keep=True) for strip in (above, *lines)]

    def _contents(self, width: float) -> Iterator[Strip]:
        style = Style(11)

        def page(index: int, painter: QPainter) -> None:
            (line,) = self._setter.lines(str(self.chapter_pages[index]), style, width)
            painter.translate(-line.width, 0)
            line(painter)

        parts = self._document.parts
        for index, chapter in enumerate(
            each for each in parts if isinstance(each, Heading) and each.level == 1
        ):
            names = self._text(chapter.text, style, width - 40)
            number = Strip(0, [(0, 0, partial(page, index))])
            rule = Strip(1, [(0, 0, fill("line", width, 0.7))])
            yield merged((0, [Strip(3), *names, Strip(3), rule]), (width, [Strip(3), number]))

    def _notice(self, notice: Notice, width: float) -> list[Strip]:
        lines = [Strip(5), *self._text(notice.text, Style(11), width - 22), Strip(5)]
        strips = [_on_ground(line, "warning_soft", width, 13) for line in lines]
        edged = [replace(s, paints=[*s.paints, (0, 0, fill("partial", 3, s.height + 0.3))]) for s in strips]
        return held_together(edged, ends=4)

    def _code(self, code: Code, width: float) -> list[Strip]:
        edge = _on_ground(Strip(6), "page", width, 0)
        strips = [edge]
        for text in code.text.removesuffix("\n").split("\n"):
            ground = _DIFF_GROUNDS.get(text[:1], "page") if code.language == "diff" else "page"
            lines = self._text(text.removesuffix("\r") or " ", _CODE, width - 16)
            strips += [_on_ground(line, ground, width, 8) for line in lines]
        return held_together([*strips, edge], ends=4)

    def _chart(self, chart: Chart, width: float) -> Strip:
        font = font_of(TEXT_SIZE)
        scene = chart.scene(width / _CHART_SCALE, measure_in(font))
        scale = min(_CHART_SCALE, _TALLEST_CHART / max(scene.height, 1))
        self._setter.characters.update(*(shape.text for shape in scene.shapes if isinstance(shape, Text)))

        def draw(painter: QPainter) -> None:
            painter.scale(scale, scale)
            painter.setFont(font)
            paint(painter, scene, palette("print"))

        return Strip(scene.height * scale, [(0, 0, draw)])

    def _image(self, image: Image, width: float) -> list[Strip]:
        picture = QImage.fromData(image.data)
        caption = self._text(image.description, _PARAGRAPHS["quiet"], width)
        if picture.isNull():
            return caption
        scale = min(1, width / picture.width(), _TALLEST_PICTURE / picture.height())
        place = QRectF(0, 0, picture.width() * scale, picture.height() * scale)
        drawn = Strip(place.height() + 4, [(0, 0, lambda painter: painter.drawImage(place, picture))])
        return [replace(drawn, keep=bool(caption)), *caption]


def _whole_if_short(strips: list[Strip], tallest: float = _TALLEST_KEPT_WHOLE) -> list[Strip]:
    return held_together(strips, len(strips)) if height_of(strips) < tallest else strips


def _on_ground(strip: Strip, colour: str, width: float, indent: float) -> Strip:
    # Grounds overlap a little, or a viewer's smoothing would leave hairlines between them.
    ground = (0, -0.4, fill(colour, width, strip.height + 0.8))
    return Strip(strip.height, [ground, *((x + indent, y, paint) for x, y, paint in strip.paints)])
