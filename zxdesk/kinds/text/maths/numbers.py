"""Numbers written in digits, read exactly."""

import re
from fractions import Fraction

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.maths.units import unit_at
from zxdesk.kinds.text.maths.values import Number

# Beyond these, a number is left to the worker, which has a time limit.
_MOST_DIGITS = 2000
_LARGEST_EXPONENT = 2000

_GROUPED = r"[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)(?!\d|,\d)"
UNGROUPED = r"(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eE][-+]?\d+)?"
DECIMAL = rf"(?:{_GROUPED}(?:\.\d+)?|{UNGROUPED})"
SCALES = {
    "%": Fraction(1, 100), "percent": Fraction(1, 100), "per cent": Fraction(1, 100), "‰": Fraction(1, 1000),
    "dozen": Fraction(12), "hundred": Fraction(100), "thousand": Fraction(10**3), "k": Fraction(10**3),
    "million": Fraction(10**6), "billion": Fraction(10**9), "trillion": Fraction(10**12),
    "m": Fraction(10**6), "mln": Fraction(10**6), "b": Fraction(10**9), "bn": Fraction(10**9),
    "trn": Fraction(10**12), "lakh": Fraction(10**5), "crore": Fraction(10**7),
    "千": Fraction(10**3), "万": Fraction(10**4), "百万": Fraction(10**6), "千万": Fraction(10**7),
    "亿": Fraction(10**8), "万亿": Fraction(10**12),
}  # fmt: skip
SCALE = (
    r"(?: ?(?:%|‰|万亿|[百千]万|万|亿|千(?![米克瓦卡焦帕]))"
    r"| (?i:per ?cent|dozen|hundred|thousand|[mb]illion|trillion|lakh|crore)\b| ?(?i:bn|mln|trn)\b)"
)

_SIGNED = rf"-?{DECIMAL}"
_NUMBER = deferred(
    rf"(?P<sign>[-+]?) ?[¥€£]?(?:"
    rf"(?:(?P<whole>\d+)(?: and | |又|(?=\\)))?"
    rf"(?:(?P<top>{DECIMAL}) ?/ ?(?P<bottom>{_SIGNED})"
    rf"|\\frac ?(?:\{{ ?(?P<over>{_SIGNED}) ?\}}|(?P<digit_over>\d))"
    rf" ?(?:\{{ ?(?P<under>{_SIGNED}) ?\}}|(?P<digit_under>\d)))"
    r"|(?P<start>\d+\.\d*)\\(?:overline|bar|dot)\{(?P<period>\d+)\}"
    rf"|(?P<decimal>{DECIMAL})(?: ?[×x*·] ?10 ?\^ ?[{{(]?(?P<exponent>[-+]?\d+)[}})]?)?"
    rf")(?P<scale>{SCALE}|[kKMB](?![A-Za-z]))?",
    re.ASCII,
)


def parse_number(text: str) -> Number | None:
    """The number that the whole text spells, with at most a known unit after it."""
    text = text.replace(" and a half", " 1/2")
    found = _NUMBER.match(text) if len(text) <= _MOST_DIGITS else None
    if not found:
        return None
    unit, end = unit_at(text, found.end()) or (None, found.end())
    if end < len(text):
        return None
    try:
        size = _magnitude(found)
    except (ZeroDivisionError, OverflowError):
        return None
    scale = SCALES[found["scale"].strip().lower()] if found["scale"] else Fraction(1)
    return Number(-size if found["sign"] == "-" else size, scale, unit, text)


def decimal_places(number: Number) -> int | None:
    """How many places a plain decimal shows; None for a fraction or any other form."""
    found = re.match(r"-?[\d,]+(?:\.(\d+))?(?![\d,./\\eE])", number.text)
    return len(found[1] or "") if found else None


def _magnitude(found: re.Match[str]) -> Fraction:
    if found["decimal"]:
        return _decimal(found["decimal"]) * _power_of_ten(found["exponent"] or "0")
    if found["period"]:
        places = len(found["start"].partition(".")[2])
        return Fraction(found["start"]) + Fraction(
            int(found["period"]), int("9" * len(found["period"]) + "0" * places)
        )
    top = found["top"] or found["over"] or found["digit_over"]
    bottom = found["bottom"] or found["under"] or found["digit_under"]
    return int(found["whole"] or 0) + _decimal(top) / _decimal(bottom)


def _decimal(text: str) -> Fraction:
    digits, _, exponent = text.replace(",", "").replace(" ", "").lower().partition("e")
    return Fraction(digits) * _power_of_ten(exponent or "0")


def _power_of_ten(exponent: str) -> Fraction:
    if abs(int(exponent)) > _LARGEST_EXPONENT:
        raise OverflowError
    return Fraction(10) ** int(exponent)
