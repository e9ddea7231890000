"""Finding the JSON in a reply. Nothing is ever repaired: closing a bracket could invent a pass."""

import re
from collections import deque
from collections.abc import Iterator

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.choosing import (
    MOST_CANDIDATES,
    Candidate,
    Document,
    Prominence,
    choose,
    searchable,
)
from zxdesk.kinds.text.documents.values import Unreadable, parse_json
from zxdesk.kinds.text.reading.plain import Span
from zxdesk.kinds.text.reading.reader import Source

# `{name}` and `[see above]` are prose. `{name: 1}` and `{'name': 1}` are attempts at JSON.
_OPENING = deferred(
    r"""\{(?=\s*+(?:["'“}]|//|/\*|\w++\s*+:|\Z))|\[(?=\s*+(?:["'{\[\]\d-]|//|(?:true|false|null)\b|\Z))"""
)
_TOKEN = deferred(r'"(?:[^"\\\n]|\\.)*+"?|[{}\[\]]|```')
_INSIDE_BEFORE = deferred(r'(?:[\[,]|"\s*:)\s*\Z')
_NOT_DATA = deferred(r"\[[^\"{\[]*")
_SCALAR = deferred(
    r'(?i:(?:.*```(?:json)?\s|\s*answer ?[:：])?)\s*+("[^\n]*"|-?\d[\d.eE+-]*+|true|false|null)'
    r"\s*+(?:```[^`]*)?",
    re.DOTALL,
)
_LONGEST_SCALAR_REPLY = 5000
_NEARBY = 80


def json_candidates(source: Source) -> tuple[list[Candidate], int]:
    """The objects and lists, and the offset in the reply from which their spans count."""
    text, offset = searchable(source)
    spans = deque(_bracketed(text, starts_inside=offset > 0), maxlen=MOST_CANDIDATES)
    return [_candidate(text, span, closed=closed) for span, closed in spans], offset


def read_json(source: Source) -> Document:
    text, candidates = searchable(source)[0], json_candidates(source)[0]
    scalar = len(text) <= _LONGEST_SCALAR_REPLY and not source.cut_short and _SCALAR.fullmatch(text)
    if scalar and all(scalar.start(1) < each.span[0] for each in candidates):
        whole = _candidate(text, scalar.span(1), closed=True)
        candidates = candidates if whole.problem else [whole]
    return choose(source, candidates, "JSON")


def _bracketed(text: str, *, starts_inside: bool) -> Iterator[tuple[Span, bool]]:
    """Each outermost value, and whether it is closed. The parts of an unclosed one are not answers."""
    ends: dict[int, int] = {}
    scanned = position = 0
    broken_until = len(text) if starts_inside else 0
    unclosed: Span | None = None
    while opening := _OPENING.search(text, position):
        start = opening.start()
        if start >= scanned:
            ends, scanned = _pair_brackets(text, start)
        position = ends.get(start, start + 1)
        if start < broken_until and _INSIDE_BEFORE.search(text, max(0, start - _NEARBY), start):
            continue
        if unclosed:
            # Where it ends is unknown, so the last line before the next value is taken for prose.
            line_break = text.rfind("\n", unclosed[0], start)
            last_line = text.rfind("\n", unclosed[0], max(line_break, 0))
            yield (unclosed[0], min(unclosed[1], max(last_line, unclosed[0] + 1))), False
            unclosed = None
        if start in ends:
            yield (start, position), True
        else:
            unclosed, broken_until = (start, scanned), scanned
    if unclosed:
        yield unclosed, False


def _pair_brackets(text: str, start: int) -> tuple[dict[int, int], int]:
    """Where each bracket ends, up to the end of the first one or of its fence; and where that is."""
    ends: dict[int, int] = {}
    waiting: list[int] = []
    for token in _TOKEN.finditer(text, start):
        if token[0] == "```":
            return ends, token.start()
        if token[0] in ("{", "["):
            waiting.append(token.start())
        elif token[0] in ("}", "]"):
            ends[waiting.pop()] = token.end()
            if not waiting:
                return ends, token.end()
    return ends, len(text)


def _candidate(text: str, span: Span, *, closed: bool) -> Candidate:
    prominence = _prominence(text, span)
    if not closed:
        return Candidate(span, prominence, problem=phrases.UNFINISHED())
    try:
        return Candidate(span, prominence, parse_json(text[slice(*span)]))
    except Unreadable as error:
        return Candidate(span, prominence, problem=error.problem)


def _prominence(text: str, span: Span) -> Prominence:
    start, end = span
    before = text[max(0, start - _NEARBY) : start].rpartition("\n")[2].strip(" \t*\ufeff")
    after = text[end : end + _NEARBY].partition("\n")[0].strip(" \t\r*.。")
    if "```" in before or not (before.strip("`") or after.strip("`")):
        return Prominence.BLOCK
    return Prominence.ILLUSTRATION if _NOT_DATA.fullmatch(text, start, end) else Prominence.INLINE
