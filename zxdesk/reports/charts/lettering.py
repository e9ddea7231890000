"""Fitting names into a chart."""

import unicodedata

from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed
from zxdesk.reports.charts.scene import TEXT_SIZE, Measure

_LONGEST = 150
# XML can't hold these, and the direction marks would turn a neighbouring figure around.
_UNPRINTABLE = deferred("[\x00-\x08\x0e-\x1b\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_EMS = (
    dict.fromkeys(" .,:;'|!iljI", 0.32)
    | dict.fromkeys("ftr()[]-/", 0.43)
    | dict.fromkeys("ABCDGHKNOQRUVXZ&#+<>=~^w", 0.82)
    | dict.fromkeys("mMW%@…", 1.0)
)


def estimate(text: str) -> float:
    """For where the font is not known, as in a browser. It errs on the wide side."""
    return TEXT_SIZE * sum(_EMS.get(each) or _ems(each) for each in text)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", " ".join(well_formed(text).split()))


def one_line(text: str) -> str:
    """With no more than could ever fit, so that a huge name is not slow to measure."""
    return printable(text if len(text) <= 2 * _LONGEST else f"{text[:_LONGEST]}…{text[-_LONGEST:]}")


def elided(text: str, room: float, measure: Measure) -> str:
    """Cut in the middle, because the names of model files differ at their ends."""
    text = one_line(text)
    if measure(text) <= room:
        return text

    def cut(kept: int) -> str:
        return f"{text[: (kept + 1) // 2].rstrip()}…{text[len(text) - kept // 2 :].lstrip()}"

    fits, too_many = 0, len(text)
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        fits, too_many = (middle, too_many) if measure(cut(middle)) <= room else (fits, middle)
    return cut(fits)


def wrapped(text: str, room: float, measure: Measure) -> list[str]:
    """One line or two. It breaks after a space or a joiner, or between Chinese characters."""
    text = one_line(text)
    if measure(text) <= room:
        return [text]
    end = 0
    for at in range(1, len(text)):
        if text[at - 1] in " -_/" or _is_wide(text[at]):
            if measure(text[:at].rstrip()) > room:
                break
            end = at
    return [text[:end].rstrip(), elided(text[end:], room, measure)] if end else [elided(text, room, measure)]


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def _ems(character: str) -> float:
    if character.isascii():
        return 0.64
    return 0 if unicodedata.combining(character) else 1.02 if _is_wide(character) else 0.8
