"""A document's parts as strips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from zxdesk.reports.document import (
    Code,
    Document,
    Heading,
    Image,
    Notice,
    Paragraph,
    Part,
    Table,
    is_half,
    sections_of,
)
from zxdesk.reports.pdf.strips import Strip, Style, Typesetter, fill, height_of, held_together, merged
from zxdesk.reports.pdf.tables import table_strips

_BETWEEN_HALVES = 28
_TALLEST_PICTURE = 520
_PARAGRAPHS = {"plain": Style(), "lead": Style(16, bold=True), "quiet": Style(11, "quiet")}
_HEADINGS = {1: Style(18, bold=True), 2: Style(13, bold=True), 3: Style(11, bold=True)}
_CODE = Style(10, fixed=True)
_DIFF_GROUNDS = {"+": "added_line", "-": "removed_line"}


class Composer:
    def __init__(self, setter: Typesetter) -> None:
        self._setter = setter

    def strips(self, document: Document, width: float) -> Iterator[Strip]:
        yield from self._text(document.title, Style(22, bold=True), width)
        yield from self._text(document.subtitle, _PARAGRAPHS["quiet"], width)
        yield from (Strip(8), Strip(2, [(0, 0, fill("accent", width, 2))]), Strip(14))
        sections = sections_of(document.parts)
        while sections:
            section = sections.pop(0)
            pair = sections and is_half(section) and is_half(sections[0])
            if pair and (beside := self._beside(section, sections[0], width)):
                sections.pop(0)
                yield from beside
            else:
                yield from self._section(section, width)

    def _beside(self, left: Sequence[Part], right: Sequence[Part], width: float) -> list[Strip]:
        """Nothing if they are too tall to stay on one page."""
        half = (width - _BETWEEN_HALVES) / 2
        (gap, *one), (_gap, *other) = self._section(left, half), self._section(right, half)
        both = merged((0, one), (half + _BETWEEN_HALVES, other))
        return [gap, both] if both.height <= _TALLEST_PICTURE else []

    def _section(self, parts: Sequence[Part], width: float) -> list[Strip]:
        strips = [strip for part in parts for strip in self._part(part, width)]
        if height_of(strips) < _TALLEST_PICTURE / 2:
            return held_together(strips[:-1], len(strips)) + strips[-1:]
        return strips

    def _part(self, part: Part, width: float) -> list[Strip]:
        match part:
            case Heading():
                return self._heading(part, width)
            case Paragraph():
                return [*held_together(self._text(part.text, _PARAGRAPHS[part.style], width)), Strip(6)]
            case Notice():
                return [*self._notice(part, width), Strip(6)]
            case Table():
                return [*table_strips(self._setter, part, width), Strip(8)]
            case Code():
                return [*self._code(part, width), Strip(8)]
            case Image():
                return [*self._image(part, width), Strip(8)]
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

    def _image(self, image: Image, width: float) -> list[Strip]:
        picture = QImage.fromData(image.data)
        caption = self._text(image.description, _PARAGRAPHS["quiet"], width)
        if picture.isNull():
            return caption
        scale = min(1, width / picture.width(), _TALLEST_PICTURE / picture.height())
        place = QRectF(0, 0, picture.width() * scale, picture.height() * scale)
        drawn = Strip(place.height() + 4, [(0, 0, lambda painter: painter.drawImage(place, picture))])
        return [replace(drawn, keep=bool(caption)), *caption]


def _on_ground(strip: Strip, colour: str, width: float, indent: float) -> Strip:
    # Grounds overlap a little, or a viewer's smoothing would leave hairlines between them.
    ground = (0, -0.4, fill(colour, width, strip.height + 0.8))
    return Strip(strip.height, [ground, *((x + indent, y, paint) for x, y, paint in strip.paints)])
