"""Which answers are maths, and what the points and commas in a number mean."""

import datetime
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.table import Place
from zxdesk.core.patterns import HAN, deferred

_WHOLE = r"(?:0|[1-9][0-9]*)"
_GROUPED = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+"
_UNSIGNED = rf"(?:(?:{_WHOLE}|{_GROUPED})(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{{1,3}})?"
_QUANTITY = deferred(rf"[-+−]?(?:[$€£¥￥] ?)?{_UNSIGNED}(?: ?[%万亿])?|[-−]?{_WHOLE} ?/ ?[1-9][0-9]*")
# One letter counts as a unit only after a space: 1990s, 5G and 3m are names as often as amounts.
_UNIT = (
    r"(?: ?(?:[mck]m|[mk]g|m[lL]|km/h|m/s|mph|min|°[CF]?"
    r"|[€£元米克吨秒]|千米|公里|厘米|毫米|千克|公斤|小时|分钟)"
    r"| (?:[mgshL]|(?:(?:kilo|centi|milli)?(?:meter|metre|gram|liter|litre)"
    r"|mile|second|minute|hour|day|week|dollar|euro|degree)s?))[²³]?"
)
_WORDED_QUANTITY = deferred(
    rf"(?:[a-z] ?= ?)?[-−]?(?:{_UNSIGNED}|{_WHOLE}(?: [1-9])?/[1-9][0-9]*)(?:{_UNIT})?"
)
"""Such as 5 km, x = 5 or 1 1/2."""
_FORMULA = deferred(
    r"\\(?:[dt]?frac|sqrt|pi|infty|times|cdot|boxed|binom|log|ln|sin|cos|tan)(?![A-Za-z])"
    r"|[0-9a-z)]\^[-{(0-9a-z]|\bsqrt\(|√"
)
_PROSE = deferred(rf"(?<![\\A-Za-z])(?!sqrt)[A-Za-z]{{4}}|[{HAN}]")
_LOOKALIKE = deferred(r"\+[0-9]{7,}|[0-9]{1,2}/(?:19|20)[0-9]{2}|(?:19|20)[0-9]{2}/[0-9]{1,2}")
"""A phone number, or a month of a year."""
_DOTTED = deferred(r"[0-9]+\.[0-9]+")
ASKS_VERSION = deferred(r"\bversions?\b|\brelease\b|版本", re.IGNORECASE)
_ASKS_AMOUNT = deferred(r"how (?:much|many|long)|price|cost|多少[钱天]|价格|[$€£¥]", re.IGNORECASE)

ASKS_DATE = deferred(
    r"\b(?:the|what|which) date\b|^when (?:did|was|is|were)\b|日期|哪一?天|几月几[日号]", re.IGNORECASE
)
_SERIAL_DAY = deferred(r"[1-5][0-9]{4}")
_SERIAL_EPOCH = datetime.date(1899, 12, 30)

_EITHER_WAY = deferred(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_COMMA_DECIMAL = deferred(
    rf"[-+−]?(?:{_WHOLE}|[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+),[0-9]+(?:E[-+][0-9]+| ?%)?"
)
_POINT_DECIMAL = deferred(rf"[-+−]?(?:{_WHOLE}|{_GROUPED})\.[0-9]+")
_SPACED_THOUSANDS = deferred(r"[-+−]?[1-9][0-9]{0,2}(?:[\u00a0\u202f\u2009'’][0-9]{3})+(?:[.,][0-9]+)?")


def is_maths(answer: str, question: str) -> bool:
    """Codes with a leading zero, dates, phone numbers and versions are not: 3.10 is not 3.1."""
    if _QUANTITY.fullmatch(answer):
        is_version = (
            _DOTTED.fullmatch(answer) and ASKS_VERSION.search(question) and not _ASKS_AMOUNT.search(question)
        )
        return not is_version and not _LOOKALIKE.fullmatch(answer)
    if _WORDED_QUANTITY.fullmatch(answer):
        return True
    return bool(_FORMULA.search(answer)) and not _PROSE.search(answer)


def check_not_a_date(answer: str, question: str, place: Place) -> None:
    """A date that has lost its format in a spreadsheet is a count of days, which no model would answer."""
    if _SERIAL_DAY.fullmatch(answer) and ASKS_DATE.search(question) and not _ASKS_AMOUNT.search(question):
        date = _SERIAL_EPOCH + datetime.timedelta(days=int(answer))
        raise place.refusal(phrases.DATE_SERIAL, value=answer, date=date)


def has_decimal_comma(answer: str) -> bool:
    return "," in answer and bool(_COMMA_DECIMAL.fullmatch(answer)) and not _QUANTITY.fullmatch(answer)


def without_spacing(answer: str) -> str:
    """Spreadsheets group thousands with narrow spaces or apostrophes. A plain space may part two numbers."""
    return re.sub("[\u00a0\u202f\u2009'’]", "", answer) if _SPACED_THOUSANDS.fullmatch(answer) else answer


@dataclass(frozen=True)
class Notation:
    """How one file writes its numbers."""

    decimal_mark: str | None
    """None when the file does not show which it is."""
    commas_are_decimal: bool

    @classmethod
    def of(cls, answers: Iterable[str], separator: str) -> Self:
        """Spreadsheets turn to semicolons or tabs where the comma is the decimal mark."""
        if separator not in (";", "\t"):
            return cls(".", commas_are_decimal=False)
        telling = [answer for answer in answers if not _EITHER_WAY.fullmatch(answer)]
        comma, point = any(map(has_decimal_comma, telling)), any(map(_POINT_DECIMAL.fullmatch, telling))
        if separator == "\t":
            return cls(None if comma and not point else ".", commas_are_decimal=False)
        if comma == point:
            return cls(None, commas_are_decimal=False)
        return cls("," if comma else ".", commas_are_decimal=comma)

    def standard(self, answer: str, place: Place) -> str:
        """The answer with a decimal point, if it is a number; otherwise as it is."""
        if _EITHER_WAY.fullmatch(answer):
            # Among decimal commas, 1.234 may be grouped, or typed by someone used to points.
            if self.decimal_mark is None or (self.decimal_mark == "," and "." in answer):
                decimal = answer.replace(",", ".")
                raise place.refusal(
                    phrases.AMBIGUOUS_NUMBER,
                    value=answer,
                    whole=decimal.replace(".", ""),
                    decimal=decimal,
                    padded=f"{decimal}0",
                )
            return answer.replace(",", ".") if self.decimal_mark == "," else answer
        if self.commas_are_decimal and has_decimal_comma(answer):
            return answer.replace(".", "").replace(",", ".")
        return answer
