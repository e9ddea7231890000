"""Finding the JSON objects that have an `item` and an `answer`, anywhere in a text, in linear time.

Trying a JSON parser at every brace would be quadratic, and would recurse. This pass only matches brackets;
the spans that it gives never overlap, so parsing each of them afterwards is linear too.
"""

from dataclasses import dataclass
from typing import TypeAlias

from zxdesk.core.patterns import deferred

Span: TypeAlias = tuple[int, int]

_OBJECT_START = deferred(r'\{(?=\s*+")')
_TOKEN = deferred(
    r'(?:[\s,\d.+\-eE]++|true|false|null)*+(?:(?P<string>"(?:[^"\\\n]++|\\.)*+")(?P<key>\s*+:\s*+)?|[{}\[\]])'
)


@dataclass(slots=True)
class _Object:
    start: int
    has_item: bool = False
    has_answer: bool = False


def record_spans(text: str) -> list[Span]:
    """In order. One that stands inside another is part of that one, and is left out."""
    found: list[Span] = []
    position = 0
    while start := _OBJECT_START.search(text, position):
        position = _scan_object(text, start.start(), found)
    return found


def _scan_object(text: str, start: int, found: list[Span]) -> int:
    """Follow one object until it closes or stops being JSON. Returns where the search goes on."""
    opened: list[_Object | None] = [_Object(start)]  # None is an array.
    position = resume = start + 1
    value_start = -1
    while opened and (token := _TOKEN.match(text, position)):
        inner, position = opened[-1], token.end()
        if string := token["string"]:
            # A string that lacks its closing quote takes the next record's opening one.
            resume = token.start("string")
            if inner and token["key"]:
                inner.has_item |= string == '"item"'
                inner.has_answer |= string == '"answer"'
                value_start = position
            continue
        resume = position - 1
        mark = text[resume]
        if mark in "{[" and (inner is None or resume == value_start):
            opened.append(_Object(resume) if mark == "{" else None)
        elif mark == ("}" if inner else "]"):
            opened.pop()
            if inner and inner.has_item and inner.has_answer:
                _take_from(found, inner.start)
                found.append((inner.start, position))
        else:
            break
        resume = position
    if unfinished := next((each for each in opened if each and each.has_item), None):
        # What a broken record holds is no record, unless it starts a line, as a fresh try would.
        found += [span for span in _take_from(found, unfinished.start) if text[span[0] - 1] == "\n"]
    return resume


def _take_from(found: list[Span], start: int) -> list[Span]:
    taken = []
    while found and found[-1][0] > start:
        taken.append(found.pop())
    return taken[::-1]
