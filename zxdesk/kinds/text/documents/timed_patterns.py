"""Regular expressions from question files, which may be careless, under limits of time and size."""

import re
from typing import TYPE_CHECKING

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.reading.plain import Span

if TYPE_CHECKING:
    import regex

TIME_LIMIT_S = 2.0
_MOST_UNROLLED = 100_000
_PIECE = deferred(r"\\.|\[(?:\\.|[^\]\\])*+\]|\{(\d{1,12})(?:,\d*)?\}|.", re.DOTALL)


def compiled(pattern: str) -> "regex.Pattern[str]":
    """Raises the ValueError that pydantic reports."""
    import regex

    if _unrolled_size(pattern) > _MOST_UNROLLED:
        raise ValueError(str(phrases.HUGE_PATTERN(pattern=excerpt(pattern))))
    try:
        return regex.compile(pattern)
    # Clashing inline flags surface as KeyError or ValueError.
    except (regex.error, RecursionError, OverflowError, KeyError, ValueError) as error:
        raise ValueError(str(phrases.BAD_PATTERN(pattern=excerpt(pattern), detail=error))) from error


def find(pattern: str, text: str, *, whole: bool = False) -> Span | None:
    """Running out of time is the pattern's fault, so it is an `EnvironmentFault`."""
    expression = compiled(pattern)
    search = expression.fullmatch if whole else expression.search
    try:
        # `concurrent` lets the window's thread run meanwhile.
        match = search(text, timeout=TIME_LIMIT_S, concurrent=True)
    except (TimeoutError, MemoryError) as error:
        raise EnvironmentFault(phrases.SLOW_PATTERN(pattern=excerpt(pattern))) from error
    return (match.start(), match.end()) if match else None


def _unrolled_size(pattern: str) -> int:
    """Compiling writes out each counted repeat, with no time limit: `(a{9999}){9999}` takes gigabytes."""
    groups, last = [0], 0
    for piece in _PIECE.finditer(pattern):
        if piece[0] == "(":
            groups.append(0)
            continue
        if piece[1]:
            repeated = last * max(1, int(piece[1]))
            groups[-1] += repeated - last
            last = repeated
        else:
            last = groups.pop() if piece[0] == ")" and groups[1:] else 1
            groups[-1] += last
    return sum(groups)
