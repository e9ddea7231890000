"""Cutting plain text into statements: sentences, lines, and the halves of a change of mind."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from zxdesk.core.patterns import HAN, deferred
from zxdesk.kinds.text.reading import cues
from zxdesk.kinds.text.reading.plain import Plain, Span

_BREAK = deferred(
    r"\n|。|(?<=[.!?])(?<!\bMrs\.)(?<!\b(?:Mr|Ms|Dr|St|Rs|vs)\.)(?<!\b[a-zA-Z]\.[a-zA-Z]\.)(?<!approx\.)"
    rf"(?: (?![=×/+)-])|(?<=[!?])(?=[{HAN}]))|(?i:{cues.TURN.pattern})",
    re.ASCII,
)
_OPTION_LETTER = deferred(r" ?(?:[Oo]ption )?[A-Z]\.")
_UNFINISHED_LINE = deferred(r"(?:[=+×,、]|\bor|或者?|\\\\|matrix\}) ?$")
_CONTINUED_LINE = deferred(r"\s{0,4}(?:[=≈]|\\end\b)")


@dataclass(frozen=True)
class Statement:
    text: str
    start: int
    boxes: tuple[Span, ...]
    """Offsets into `text`."""
    opens_line: bool
    closed: bool
    """Something follows it, or it ends with a mark that can't be a decimal point."""


def statements(plain: Plain, holds_together: Callable[[str, int], bool]) -> Iterator[Statement]:
    """`holds_together` says that the space at a position, after a full stop, is inside a value."""
    text, opens_line = plain.text, True
    for start, end in _pieces(plain, holds_together):
        piece = text[start:end]
        body = piece.strip()
        if any(character.isalnum() or character in "∞∅" for character in body) or "\\{" in body:
            first = start + len(piece) - len(piece.lstrip())
            boxes = plain.boxes[bisect_left(plain.boxes, (start, 0)) : bisect_left(plain.boxes, (end, 0))]
            inside = tuple((max(left - first, 0), right - first) for left, right in boxes)
            closed = end < len(text) or (body[-1] in ".!" and not body[-2:-1].isdigit())
            yield Statement(body.replace("\n", " "), first, inside, opens_line, closed)
            opens_line = False
        opens_line = opens_line or text[end : end + 1] == "\n"


def _pieces(plain: Plain, holds_together: Callable[[str, int], bool]) -> Iterator[Span]:
    text, start = plain.text, 0
    for mark in _BREAK.finditer(text):
        at = mark.start()
        box = bisect_left(plain.boxes, (at + 1, 0)) - 1
        if box >= 0 and at < plain.boxes[box][1]:
            continue
        if mark[0] == " " and (_OPTION_LETTER.fullmatch(text, start, at) or holds_together(text, at)):
            continue
        if mark[0] == "\n" and _runs_on(text, start, at):
            continue
        yield start, at
        start = mark.end()
    yield start, len(text)


def _runs_on(text: str, start: int, newline: int) -> bool:
    before = text[max(start, newline - 10) : newline].rstrip()
    return bool(_UNFINISHED_LINE.search(before) or _CONTINUED_LINE.match(text, newline))
