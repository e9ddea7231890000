"""Dealing strips onto numbered pages, and writing the file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from zxdesk import __version__
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.reports.document import Document, printable
from zxdesk.reports.pdf.parts import Composer
from zxdesk.reports.pdf.strips import Strip, Style, Typesetter, height_of
from zxdesk.reports.pdf.text_maps import with_usual_characters
from zxdesk.reports.qt_host import missing_from_fonts, start_qt

# On A4, at 96 pixels to the inch.
_LEFT, _TOP, _WIDTH, _HEIGHT = 57, 54, 680, 990
_FOOTER_TOP = _TOP + _HEIGHT + 22
_FOOTER = Style(9, "quiet")


@dataclass
class _Page:
    chapter: str
    strips: list[Strip] = field(default_factory=list)
    height: float = 0
    begins_chapter: bool = False

    def add(self, strip: Strip) -> None:
        if self.strips or strip.paints:
            for each in (strip,) if self.strips else (*strip.header, strip):
                self.strips.append(each)
                self.height += each.height


def pdf_of(document: Document) -> tuple[bytes, list[Message]]:
    """The file, and warnings about it. Any thread may call this."""
    start_qt()
    setter = Typesetter()
    composer = Composer(setter, document)
    pages = _dealt(composer.strips(_WIDTH), document.title)
    composer.chapter_pages = [number for number, page in enumerate(pages, 1) if page.begins_chapter]
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(printable(document.title))
    writer.setCreator(f"ZxDesk {__version__}")
    with QPainter(writer) as painter:
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            top = float(_TOP)
            for strip in page.strips:
                strip.paint(painter, _LEFT, top)
                top += strip.height
            _footer(setter, page, number, len(pages)).paint(painter, _LEFT, _FOOTER_TOP)
    data = with_usual_characters(bytes(buffer.data().data()), setter.characters)
    return data, missing_from_fonts(setter.characters)


def _dealt(strips: Iterable[Strip], title: str) -> list[_Page]:
    pages = [_Page(title)]
    for group in _kept_together(strips):
        needed = height_of(group)
        # What is too tall for any page starts where it is, unless that is near the foot.
        if (
            pages[-1].height + (needed if needed < _HEIGHT * 0.92 else _HEIGHT / 5) > _HEIGHT
            and group[-1].paints
        ):
            pages.append(_Page(pages[-1].chapter))
        for strip in group:
            page = pages[-1]
            if page.strips and (
                strip.chapter is not None or (strip.paints and page.height + strip.height > _HEIGHT)
            ):
                pages.append(page := _Page(page.chapter))
            if strip.chapter is not None:
                page.chapter, page.begins_chapter = strip.chapter, True
            page.add(strip)
    return pages


def _kept_together(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    group: list[Strip] = []
    for strip in strips:
        group.append(strip)
        if not strip.keep:
            yield group
            group = []
    if group:
        yield group


def _footer(setter: Typesetter, page: _Page, number: int, pages: int) -> Strip:
    (place,) = setter.lines(_("Page {number} of {pages}").format(number=number, pages=pages), _FOOTER, _WIDTH)
    name = setter.shortened(page.chapter, _FOOTER, _WIDTH - place.width - 40)
    return Strip(_FOOTER.line_height, [(0, 0, name), (_WIDTH - place.width, 0, place)])
