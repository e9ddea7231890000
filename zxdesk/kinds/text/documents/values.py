"""The data that every format is read into: dicts, lists, text, Decimals, booleans and None."""

import json
import unicodedata
from collections.abc import Hashable, Iterable
from decimal import Decimal, InvalidOperation
from typing import TypeAlias

from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt, well_formed
from zxdesk.kinds.text.documents import phrases

Value: TypeAlias = "dict[str, Value] | list[Value] | str | Decimal | bool | None"

MAX_DEPTH = 64
MAX_VALUES = 50_000
MAX_CHARACTERS = 300_000
_MAX_DIGITS = 400


class Unreadable(Exception):
    """A document is malformed, or beyond the limits."""

    def __init__(self, problem: Message) -> None:
        super().__init__(problem.code)
        self.problem = problem


def syntax_error(error: object) -> Unreadable:
    return Unreadable(phrases.SYNTAX(detail=excerpt(str(error), 120).rstrip(".")))


def number(text: str) -> Decimal:
    """Bounded, so that exact arithmetic on `1e999999999` is never tried."""
    try:
        value = Decimal(text)
    except InvalidOperation:
        value = Decimal("NaN")
    if not value.is_finite() or len(text) > _MAX_DIGITS or abs(value.adjusted()) > _MAX_DIGITS:
        raise Unreadable(phrases.BAD_NUMBER(number=excerpt(text, 20)))
    return value


def mapping(pairs: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    """A repeated key is two answers to one question, so neither is taken."""
    fields: dict[str, Value] = {}
    for written_name, value in pairs:
        name = _composed(written_name)
        if name in fields:
            raise Unreadable(phrases.DUPLICATE_KEY(name=excerpt(name)))
        fields[name] = value
    return fields


def check_size(value: Value) -> None:
    """Counts a shared value each time it is used, and so stops early in a YAML alias bomb."""
    waiting, values, characters = [(value, 0)], 1, 0
    while waiting:
        node, depth = waiting.pop()
        if depth > MAX_DEPTH:
            raise too_deep()
        if isinstance(node, dict | list):
            values += len(node)
            waiting += [(child, depth + 1) for child in (node.values() if isinstance(node, dict) else node)]
        if isinstance(node, dict | str):
            characters += len(node) if isinstance(node, str) else sum(map(len, node))
        if values > MAX_VALUES or characters > MAX_CHARACTERS:
            raise Unreadable(phrases.TOO_LARGE())


def too_deep() -> Unreadable:
    return Unreadable(phrases.TOO_DEEP(limit=MAX_DEPTH))


_DECODER = json.JSONDecoder(
    object_pairs_hook=mapping, parse_float=number, parse_int=number, parse_constant=number
)


def parse_json(text: str) -> Value:
    try:
        value: Value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise syntax_error(error) from error
    except RecursionError as error:
        raise too_deep() from error
    check_size(value)
    return value


def parse_gold(text: str, field: str) -> Value:
    """JSON text from a question file. Raises the ValueError that pydantic reports."""
    try:
        return parse_json(text)
    except Unreadable as error:
        raise ValueError(str(phrases.BAD_GOLD(field=field, problem=error.problem))) from error


def written(value: Value) -> str:
    """As JSON on one line, with every digit."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{written(name)}: {written(item)}" for name, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(written, value)) + "]"
    if isinstance(value, Decimal):
        return format(value, "f")
    return well_formed(json.dumps(value, ensure_ascii=False))


def as_text(value: Value) -> str:
    return well_formed(value) if isinstance(value, str) else written(value)


def identity(value: Value) -> Hashable:
    """Equal for equal values. Python's own `==` would take true for 1."""
    if isinstance(value, dict):
        return frozenset((name, identity(item)) for name, item in value.items())
    if isinstance(value, list):
        return tuple(map(identity, value))
    if isinstance(value, str):
        return _composed(value)
    return str(value).encode() if isinstance(value, bool) else value


def _composed(text: str) -> str:
    """`é` is one letter however it is encoded. Normalising a flood of accents would take minutes."""
    return unicodedata.normalize("NFC", text) if len(text) < 2000 else text
