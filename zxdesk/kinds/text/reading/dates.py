"""Dates whose order of day and month is beyond doubt."""

import re
from typing import NamedTuple

from zxdesk.core.patterns import cue

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
DATE = cue(
    r"(?<![\w-])(?:\d{4}[-/.]\d{1,2}[-/.]\d{1,2}(?!\d)|(?:\d{4} ?年 ?)?\d{1,2} ?月 ?\d{1,2} ?[日号]"
    rf"|(?:{_MONTH}\.? {_DAY}|{_DAY} (?:of )?{_MONTH})(?:,? \d{{4}}\b)?)"
)


class Day(NamedTuple):
    year: int | None
    month: int
    day: int


def parse_date(text: str) -> Day:
    """`text` is a match of DATE."""
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    if name := re.search(_MONTH, text, re.IGNORECASE):
        return Day(numbers[1] if numbers[1:] else None, _MONTHS.index(name[0][:3].lower()) + 1, numbers[0])
    return Day(numbers[0] if numbers[2:] else None, *numbers[-2:])
