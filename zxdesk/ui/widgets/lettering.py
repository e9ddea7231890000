"""How text is set in the widgets that show evidence."""

from functools import cache

from PySide6.QtGui import QColor, QFont, QFontDatabase, QTextCharFormat

from zxdesk.core.i18n import _

CODE_PIXELS = 12


@cache
def code_family() -> str:
    usual = ("Cascadia Mono", "Consolas", "Menlo", "DejaVu Sans Mono")
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    return next(filter(QFontDatabase.hasFamily, usual), system)


def lettering(
    colour: str = "", *, ground: str = "", bold: bool = False, fixed: bool = False, link: str = ""
) -> QTextCharFormat:
    style = QTextCharFormat()
    if colour:
        style.setForeground(QColor(colour))
    if ground:
        style.setBackground(QColor(ground))
    if bold:
        style.setFontWeight(QFont.Weight.DemiBold)
    if fixed:
        style.setFontFamilies([code_family()])
        style.setFontFixedPitch(True)
        style.setProperty(QTextCharFormat.Property.FontPixelSize, CODE_PIXELS)
    if link:
        style.setAnchor(True)
        style.setAnchorHref(link)
    return style


def utf16_length(text: str) -> int:
    """Qt's positions count these."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def left_out(count: int) -> str:
    return _("[{count:,} characters are left out here. An export has them all.]").format(count=count)


def cut_in_the_middle(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    keep = longest // 2
    return f"{text[:keep]}\n{left_out(len(text) - 2 * keep)}\n{text[-keep:]}"
