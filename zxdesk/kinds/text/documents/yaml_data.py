"""YAML 1.2 as plain data. It is built from the parser's events, so no tag constructs an object."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.values import (
    MAX_DEPTH,
    MAX_VALUES,
    Unreadable,
    Value,
    as_text,
    mapping,
    number,
    syntax_error,
    too_deep,
)

_WORDS: dict[str, Value] = {
    spelling: value
    for word, value in (("", None), ("~", None), ("null", None), ("true", True), ("false", False))
    for spelling in (word, word.title(), word.upper())
}
_NUMBER = deferred(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?|[-+]?\.(?i:inf|nan)", re.ASCII)
_OTHER_BASE = deferred(r"0x[0-9a-fA-F]{1,64}|0o[0-7]{1,64}")
_TAGS = ("None", "tag:yaml.org,2002:str", "tag:yaml.org,2002:seq", "tag:yaml.org,2002:map")


def parse_yaml(text: str) -> Value:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        try:
            return _Builder(YAML(typ="safe").parse(text)).document()
        except YAMLError:  # The C parser is far faster, but refuses some of YAML 1.2.
            return _Builder(YAML(typ="safe", pure=True).parse(text)).document()
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise syntax_error(getattr(error, "problem", None) or error) from error


class _Builder:
    """An alias shares its value instead of copying it; `check_size` then measures the whole."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, Value] = {}
        self._values = 0

    def document(self) -> Value:
        next(self._events)
        documents = [each for _ in self._until("StreamEndEvent") for each in self._children("Document", 0)]
        documents = [each for each in documents if each is not None]
        if len(documents) != 1:
            raise Unreadable(phrases.NOT_PLAIN_YAML())
        return documents[0]

    def _until(self, end: str) -> Iterator[Any]:
        while type(event := next(self._events)).__name__ != end:
            yield event

    def _children(self, parent: str, depth: int) -> list[Value]:
        if depth > MAX_DEPTH:
            raise too_deep()
        return [self._node(event, depth) for event in self._until(f"{parent}EndEvent")]

    def _count(self, values: int) -> None:
        self._values += values
        if self._values > 2 * MAX_VALUES:
            raise Unreadable(phrases.TOO_LARGE())

    def _node(self, event: Any, depth: int) -> Value:
        self._count(1)
        kind = type(event).__name__
        if kind == "AliasEvent" and event.anchor in self._anchors:
            return self._anchors[event.anchor]
        if kind == "AliasEvent" or str(event.ctag) not in _TAGS:
            raise Unreadable(phrases.NOT_PLAIN_YAML())
        value: Value
        if kind == "ScalarEvent":
            value = event.value if event.style or event.ctag else _plain_scalar(event.value)
        elif kind == "SequenceStartEvent":
            value = self._children("Sequence", depth + 1)
        else:
            value = self._mapping(self._children("Mapping", depth + 1))
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _mapping(self, items: list[Value]) -> Value:
        if any(isinstance(key, dict | list) for key in items[::2]):
            raise Unreadable(phrases.NOT_PLAIN_YAML())
        fields = mapping(zip(map(as_text, items[::2]), items[1::2], strict=True))
        merged = fields.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise Unreadable(phrases.NOT_PLAIN_YAML())
            self._count(len(base))
            for name, value in base.items():
                fields.setdefault(name, value)
        return fields


def _plain_scalar(text: str) -> Value:
    if _OTHER_BASE.fullmatch(text):
        return Decimal(int(text, 0))
    return number(text) if _NUMBER.fullmatch(text) else _WORDS.get(text, text)
