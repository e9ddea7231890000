"""Making a PDF's text copy and search as it was written.

Qt labels each glyph with the lowest character that has it. For 文, 大 and hundreds more, that is a radical
that only looks the same, so a search would find nothing. A space is labelled as a tab.
"""

import re
import unicodedata
from collections.abc import Set

from PySide6.QtGui import QFont, QRawFont

from zxdesk.reports.qt_host import font_of

_MAP = re.compile(rb"beginbfrange\n[<>\[\]0-9A-Fa-f\s]*endbfrange")
_LIST = re.compile(rb"\[[^\]]*\]")
_CODE = re.compile(rb"<([0-9A-Fa-f]{4})>")
_RADICALS = range(0x2F00, 0x2FE0)


def with_usual_characters(pdf: bytes, written: Set[str]) -> bytes:
    """Each label keeps its length, so the file's table of offsets stays right."""
    fonts = [QRawFont.fromFont(QFont(family)) for family in font_of(12).families()]
    short = "".join(sorted(each for each in written if " " < each <= "\uffff"))
    by_glyph = [
        (font, dict(zip(font.glyphIndexesForString(short), short, strict=True)))
        for font in fonts
        if font.isValid()
    ]

    def usual(character: str) -> str:
        if ord(character) in _RADICALS:
            return unicodedata.normalize("NFKC", character)
        if character == "\t":
            return " "
        if character in written or not character.isprintable():
            return character
        glyphs = ((font.glyphIndexesForString(character)[0], known) for font, known in by_glyph)
        return next((known[glyph] for glyph, known in glyphs if glyph and glyph in known), character)

    def label(code: re.Match[bytes]) -> bytes:
        return b"<%04X>" % ord(usual(chr(int(code[1], 16))))

    return _MAP.sub(lambda found: _LIST.sub(lambda codes: _CODE.sub(label, codes[0]), found[0]), pdf)
