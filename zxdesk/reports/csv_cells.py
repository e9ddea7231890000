"""Text that a spreadsheet shows as it is: never run as a formula, turned into a date, or spilled over."""

import re

from zxdesk.core.i18n import _
from zxdesk.core.patterns import deferred
from zxdesk.reports.document import printable

LONGEST_CELL = 32_000
"""Excel's limit is 32,767, counted in UTF-16."""

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_SAME_AS_A_NUMBER = deferred(r"(?!-0$)-?(?:0|[1-9][0-9]{0,10})(?:\.[0-9]{0,3}[1-9])?")
_FORMULA = deferred(r"[\s\ufeff\u200b]*[-=+@＝＋－＠]|['\t\n]")
_CONVERTED = deferred(
    rf"[\s$€£¥(.]*\d[\d\s.,:/%)年月日-]*(?:e[-+]?\d+|[ap]m?|t[\d:.]+z?)?\s*|true|false|#[a-z/0]+[!?]?"
    rf"|(?:\d+[- /]?)?{_MONTH}[- /.]*\d[\d, /-]*|\d+[- /]?{_MONTH}",
    re.IGNORECASE,
)
_LONGEST_CONVERTED = 400


def safe_cell(text: str) -> str:
    """An apostrophe goes before whatever would not stay itself. Taking one away gives the text back."""
    text = _within_limit(printable(text))
    if _SAME_AS_A_NUMBER.fullmatch(text):
        return text
    would_change = _FORMULA.match(text) or (len(text) <= _LONGEST_CONVERTED and _CONVERTED.fullmatch(text))
    return f"'{text}" if would_change else text


def _within_limit(text: str) -> str:
    units = text.encode("utf-16-le")
    if len(units) <= 2 * LONGEST_CELL:
        return text
    # The end is kept too, since that is where a reply has its answer.
    start, end = (
        part.decode("utf-16-le", "ignore") for part in (units[:LONGEST_CELL], units[-LONGEST_CELL:])
    )
    note = _("[{count:,} characters are left out here. The JSON export has them all.]")
    return f"{start}\n{note.format(count=len(text) - len(start) - len(end))}\n{end}"
