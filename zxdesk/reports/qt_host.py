"""Qt for drawing into files: inside the window's process, or with no display at all."""

import sys
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics
from PySide6.QtWidgets import QApplication

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.i18n import language
from zxdesk.core.messages import Message
from zxdesk.reports import phrases

_LATIN = ("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans")
_FIXED = ("Cascadia Mono", "Consolas", "Menlo", "DejaVu Sans Mono")
# Named, because left to itself a system may choose the Japanese forms of the characters.
_CHINESE = ("Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC")


def start_qt() -> None:
    """Raises where the system has no font for the language in use."""
    if QApplication.instance() is None:
        # On Windows the offscreen platform finds no fonts, and the usual one needs no display.
        QApplication(["zxdesk", "-platform", "windows" if sys.platform == "win32" else "offscreen"])
        # Qt would name every font that lacks a script, where one warning of ours says it.
        QLoggingCategory.setFilterRules("qt.text.font.db=false")
    if missing_from_fonts("a"):
        raise EnvironmentFault(phrases.NO_FONT(package="fonts-dejavu-core"))
    if language() == "zh_CN" and missing_from_fonts("模型"):
        raise EnvironmentFault(phrases.NO_FONT(package="fonts-noto-cjk"))


def font_of(pixels: int, *, bold: bool = False, fixed: bool = False) -> QFont:
    font = QFont()
    font.setFamilies(_families(fixed))
    font.setStyleHint(QFont.StyleHint.Monospace if fixed else QFont.StyleHint.SansSerif)
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature would be copied and searched as one odd character.
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    return font


def missing_from_fonts(characters: Iterable[str]) -> list[Message]:
    """A warning if any of them would be drawn as a box."""
    metrics = QFontMetrics(font_of(12))
    seen = (each for each in sorted(set(characters)) if each.isprintable() and not each.isspace())
    missing = next((each for each in seen if not metrics.inFontUcs4(ord(each))), None)
    return [phrases.MISSING_CHARACTERS(example=f"U+{ord(missing):04X}")] if missing else []


@cache
def _families(fixed: bool) -> list[str]:
    kinds = QFontDatabase.SystemFont
    system = QFontDatabase.systemFont(kinds.FixedFont if fixed else kinds.GeneralFont).family()
    first = next(filter(QFontDatabase.hasFamily, _FIXED if fixed else _LATIN), system)
    return [first, *filter(QFontDatabase.hasFamily, _CHINESE)]
