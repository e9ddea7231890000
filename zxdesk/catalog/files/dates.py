"""Which answers are dates, and the other ways to write them."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.numerals import ASKS_DATE, ASKS_VERSION
from zxdesk.catalog.files.table import Place
from zxdesk.core.patterns import deferred

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_MONTH_NUMBERS = {
    name[:length].lower(): number for number, name in enumerate(_MONTHS, 1) for length in (3, 4, None)
}
_LONGEST = 50
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_NAME = r"(?P<month>[a-z]{3,9})\.?"
_YEAR = r"(?P<year>[12][0-9]{3})"
_ANY_YEAR = r"(?P<year>[12][0-9]{3}|[0-9]{2})"
_IN_ORDER = (
    rf"{_YEAR}(?P<mark>[-/.])(?P<month>[0-9]{{1,2}}|[a-z]{{3,9}})(?P=mark){_DAY}",
    rf"{_YEAR} ?年 ?(?P<month>[0-9]{{1,2}}) ?月 ?{_DAY} ?[日号]?",
    rf"{_DAY}(?: of |\. |[-/ ]){_NAME},?[-/ ]{_ANY_YEAR}",
    rf"{_NAME}[-/ ]{_DAY}(?:, ?|[-/ ]){_ANY_YEAR}",
)
_EITHER_ORDER = deferred(
    rf"(?P<first>[0-9]{{1,2}})(?P<mark>[-/.])(?P<second>[0-9]{{1,2}})(?P=mark){_ANY_YEAR}"
)
_WEEKDAY = deferred(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? | ?星期.$")
_MIDNIGHT = deferred(r"[ t](?:0?0:00(?::00(?:\.0+)?)?z?|12:00(?::00)? am)$")
_ASKS_MORE = deferred(r"\btime|weekday|day of the week|时间|几点|星期|周几", re.IGNORECASE)
_ASKS_TO_WRITE = deferred(r"convert|writ|spell|express|translat|normali|写|转|译", re.IGNORECASE)
_NAMES_A_FORMAT = deferred(
    r"\b(?:re)?format(?:s|ted)?\b|\brewrite|\bnotation|(?<![a-z])(?:iso(?![a-z])|yyyy|dd[-/.]mm|mm[-/.]dd)|格式|改写",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class WrittenDate:
    readings: tuple[datetime.date, ...]
    """Of two, the one with the day first comes first."""
    day_first: bool | None = None
    """The order of day and month that this date proves."""
    dotted: bool = False
    lacks_century: bool = False


def written_date(answer: str, question: str) -> WrittenDate | None:
    if len(answer) > _LONGEST:
        return None
    text = " ".join(answer.lower().split())
    bare = _WEEKDAY.sub("", _MIDNIGHT.sub("", text))
    if (bare != text and _ASKS_MORE.search(question)) or (
        bare.replace(".", "").isdigit() and ASKS_VERSION.search(question) and not ASKS_DATE.search(question)
    ):
        return None
    if found := _EITHER_ORDER.fullmatch(bare):
        year, first, second = found["year"], found["first"], found["second"]
        short, dotted = len(year) == 2, found["mark"] == "."
        # 1.2.10 is a version and 3-4-12 a score, unless a date is asked for.
        if short and found["mark"] != "/" and not ASKS_DATE.search(question):
            return None
        day_first, month_first = _date(year, second, first), _date(year, first, second)
        readings = tuple(dict.fromkeys(filter(None, (day_first, month_first))))
        proved = None if short or (day_first and month_first) else bool(day_first)
        return WrittenDate(readings, proved, dotted, short) if readings else None
    for pattern in _IN_ORDER:
        if (found := re.fullmatch(pattern, bare)) and (date := _date(*found.group("year", "month", "day"))):
            return WrittenDate((date,), lacks_century=len(found["year"]) == 2)
    return None


def _date(year: str, month: str, day: str) -> datetime.date | None:
    number = int(month) if month.isdigit() else _MONTH_NUMBERS.get(month, 0)
    try:
        return datetime.date(int(year) + 2000 * (len(year) == 2), number, int(day))
    except ValueError:
        return None


def asks_for_spelling(date: WrittenDate, question: str) -> bool:
    """Whether the question names a format, or gives the date to be written in another way."""
    if _NAMES_A_FORMAT.search(question):
        return True
    if not _ASKS_TO_WRITE.search(question):
        return False
    asked = question.lower()
    forms = (form.lower() for reading in date.readings for form in spellings(reading))
    return any(form in asked and re.search(rf"(?<![0-9]){re.escape(form)}(?![0-9])", asked) for form in forms)


@dataclass(frozen=True)
class DateOrder:
    """Whether one file puts the day or the month first."""

    day_first: frozenset[bool]
    """What its dates prove: nothing, one order, or both."""

    @classmethod
    def of(cls, answers_and_questions: Iterable[tuple[str, str]]) -> Self:
        dates = ((written_date(answer, question), question) for answer, question in answers_and_questions)
        return cls(
            frozenset(
                date.day_first
                for date, question in dates
                if date and date.day_first is not None and not asks_for_spelling(date, question)
            )
        )

    def settled(self, date: WrittenDate, answer: str, place: Place) -> datetime.date:
        if date.lacks_century:
            raise place.refusal(phrases.SHORT_YEAR, value=answer)
        first, last = date.readings[0], date.readings[-1]
        # Where dates are written with points, the day comes first.
        if first == last or self.day_first == {True} or (date.dotted and not self.day_first):
            return first
        if self.day_first == {False} and not date.dotted:
            return last
        raise place.refusal(phrases.AMBIGUOUS_DATE, value=answer, first=str(first), second=str(last))


def spellings(date: datetime.date) -> list[str]:
    """None of them can be read as another day, so 05/03/2024 is not among them."""
    year, name = date.year, _MONTHS[date.month - 1]
    forms = []
    for month, day in ((f"{date.month:02}", f"{date.day:02}"), (str(date.month), str(date.day))):
        forms += [f"{year}{mark}{month}{mark}{day}" for mark in "-/."]
        forms.append(f"{year}年{month}月{day}日")
        if date.day > len(_MONTHS) or date.day == date.month:
            forms += [f"{day}/{month}/{year}", f"{month}/{day}/{year}", f"{day}.{month}.{year}"]
    ending = "th" if 10 < date.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(date.day % 10, "th")
    for month in (name, name[:3]):
        for day in (str(date.day), f"{date.day:02}", f"{date.day}{ending}"):
            forms += [f"{day} {month} {year}", f"{month} {day}, {year}", f"{month} {day} {year}"]
    return list(dict.fromkeys(forms))
