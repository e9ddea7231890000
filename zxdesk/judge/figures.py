"""Whether a quote holds an amount, a date or an identifier, however it is written."""

import re
from collections.abc import Iterator
from fractions import Fraction

from zxdesk.core.patterns import cue, deferred
from zxdesk.judge import cues
from zxdesk.judge.passage import Passage
from zxdesk.judge.words import bare
from zxdesk.kinds.text.maths.number_words import NUMBER_WORDS, parse_number_words
from zxdesk.kinds.text.reading.dates import DATE, parse_date

_SCALES = {
    "k": 10**3,
    "thousand": 10**3,
    "千": 10**3,
    "万": 10**4,
    "million": 10**6,
    "亿": 10**8,
    "billion": 10**9,
}
_UNITS = {
    "$": "$", "usd": "$", "dollar": "$", "美元": "$", "€": "€", "eur": "€", "euro": "€", "欧元": "€",
    "£": "£", "gbp": "£", "英镑": "£", "¥": "¥", "cny": "¥", "rmb": "¥", "yuan": "¥", "元": "¥",
    "%": "%", "percent": "%", "cent": "¢",
}  # fmt: skip
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_AMOUNT = cue(
    rf"(?<![\w.])(?<![a-z][-#])(?<!hk\$)(?<!nt\$)(?<!\d[-/:,])(?P<sign>-)?(?:(?P<before>{_UNIT}) ?)?"
    r"(?P<digits>(?:\d{1,3}(?:,\d{3}){1,9}|\d{1,30})(?:\.\d{1,30})?)(?![.,/:]?\d|-\d\d-)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})(?![a-z克米瓦]))?(?: ?(?P<after>{_UNIT})s?(?![a-z]))?"
)
_IN_WORDS = deferred(NUMBER_WORDS)


def holds(passage: Passage, figure: str, meaning: str) -> bool:
    """Figures are read from the whole sentence, so that `150` can't be quoted out of `150 million`."""
    figure, text = bare(figure).strip(), passage.sentence
    start, end = len(passage.before), len(passage.before) + len(passage.quote)
    return any(
        start <= opening and closing <= end and not cues.is_one_of_two(text[:opening], text[closing:])
        for opening, closing in _places(figure, text, bare(meaning))
    )


def other_sum_in(passage: Passage, figure: str, meaning: str) -> str | None:
    """In `refunded $8 of the $80`, the sum that was asked for is there, but is not what was refunded."""
    wanted = _AMOUNT.fullmatch(bare(figure).strip())
    named = {_value(each) for each in _AMOUNT.finditer(bare(meaning))}
    sums = [each for each in _AMOUNT.finditer(passage.quote) if _unit(each)]
    units = {_unit(each) for each in sums if wanted and _value(each) == _value(wanted)}
    others = (each for each in sums if wanted and _value(each) not in {*named, _value(wanted)})
    return next((each[0] for each in others if _unit(each) in units), None)


def _places(figure: str, text: str, meaning: str) -> Iterator[tuple[int, int]]:
    if DATE.fullmatch(figure):
        wanted = parse_date(figure)
        for match in DATE.finditer(text):
            given = parse_date(match[0])
            if given[1:] == wanted[1:] and wanted.year in (None, given.year):
                yield match.span()
    elif (amount := _AMOUNT.fullmatch(figure)) and not re.match(r"0\d", figure):
        named = (
            _unit(each) for each in (amount, *_AMOUNT.finditer(meaning)) if _value(each) == _value(amount)
        )
        is_bound = any(cues.PART_OF.search(meaning[: each.start()]) for each in _AMOUNT.finditer(meaning))
        yield from _places_of_amount(_value(amount), next(filter(None, named), None), text, is_bound)
    else:
        words = r"\s+".join(map(re.escape, figure.split()))
        whole = re.compile(rf"(?<!\w)(?<!\w[-.]){words}(?![-.@]?\w)", re.IGNORECASE | re.ASCII)
        yield from (match.span() for match in whole.finditer(text))


def _places_of_amount(
    value: Fraction, unit: str | None, text: str, may_be_bound: bool
) -> Iterator[tuple[int, int]]:
    amounts = list(_AMOUNT.finditer(text))
    # In `$15 on order 150`, the bare number is not the sum.
    units = (unit,) if any(_unit(match) == unit for match in amounts) else (unit, None)
    for match in amounts:
        if _value(match) == value and (unit is None or _unit(match) in units):
            if cues.PART_OF.search(text[: match.start()][-40:]) and not may_be_bound:
                continue
            yield match.span("digits")
    for match in _IN_WORDS.finditer(text):
        if not re.search(r"\d", match[0]) and parse_number_words(match[0]).face == value:
            yield match.span()


def _value(amount: re.Match[str]) -> Fraction:
    size = Fraction(amount["digits"].replace(",", "")) * _SCALES.get((amount["scale"] or "").lower(), 1)
    return -size if amount["sign"] else size


def _unit(amount: re.Match[str]) -> str | None:
    return _UNITS.get((amount["before"] or amount["after"] or "").lower())
