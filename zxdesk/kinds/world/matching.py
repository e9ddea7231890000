"""Conditions on records: `{status: open, amount: {at_most: 50}, body: {contains: [INV-7, 84.50]}}`."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import tzinfo
from decimal import Decimal
from typing import Any, TypeAlias

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.graders.terms import Prose, term_pattern
from zxdesk.kinds.text.reading.reader import Source
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.fields import Field, Row, as_list, number_in
from zxdesk.kinds.world.refusals import Flaw, look_up, unknown, within

Test: TypeAlias = Callable[[Any], bool]

OPERATORS = (
    *("not", "one_of", "exactly", "contains", "contains_any", "lacks", "states", "each"),
    *("starts_with", "ends_with", "at_least", "at_most"),
)
ANYWHERE = "anywhere"
"""In place of a field: all of a record's prose, such as a mail's subject and body together."""
_NUMBERS = deferred(r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*", re.ASCII)
_TYPOGRAPHY = str.maketrans("\u2010\u2012\u2013\u2212‘’“”", "----''\"\"", "\u00ad\u200b\u2060")
"""Some models write every id with a hyphen that doesn't break."""
_HOUR_ZERO = deferred(r"(?<![\d:])0(?=\d:\d\d)")
_ORDERED = ("integer", "number", "money", "date", "time", "any")
_TEXTUAL = ("text", "email", "path", "date", "time", "any")


def where(conditions: Mapping[str, Any], fields: Mapping[str, Field], zone: tzinfo) -> Callable[[Row], bool]:
    """Refuses a field, an operator or a value that could never match."""
    tests = {}
    for name, written in conditions.items():
        field = look_up(name, {**fields, ANYWHERE: Field("text")})
        with within(name):
            tests[name] = condition(written, field, zone)
    prose = [name for name, field in fields.items() if field.type in ("text", "any") and name != "id"]

    def value(row: Row, name: str) -> Any:
        return "\n".join(str(row.get(each) or "") for each in prose) if name == ANYWHERE else row.get(name)

    return lambda row: all(test(value(row, name)) for name, test in tests.items())


def condition(written: Any, field: Field, zone: tzinfo) -> Test:
    if written is None:
        return lambda value: value in (None, "", [])
    if not isinstance(written, dict):
        wanted = field.from_file(written, zone)
        return lambda value: same(value, wanted, field)
    if not written:
        raise unknown("{}", OPERATORS)
    tests = [_operator(name, operand, field, zone) for name, operand in written.items()]
    return lambda value: all(test(value) for test in tests)


def same(value: Any, wanted: Any, field: Field) -> bool:
    """Lists have no order. Prose is compared without case; paths and the database's text with it."""
    if isinstance(wanted, list):
        fold = folded if field.type == "text" else lambda each: each
        return set(map(fold, value or ())) == set(map(fold, wanted))
    if field.type == "any" and isinstance(value, Decimal):
        return value == number_in(wanted)
    if field.type == "text" and isinstance(value, str):
        return folded(value) == folded(wanted)
    return bool(value == wanted)


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).casefold().split())


def holds(text: str, term: str) -> bool:
    """Without case. A number is found by its value, and never as part of a longer one."""
    text, term = (_HOUR_ZERO.sub("", folded(each.replace("，", ", "))) for each in (text, term))
    if (wanted := number_in(term)) is not None and term[0].isdigit():
        return any(number_in(found) == wanted for found in _NUMBERS.findall(text))
    opening, closing = r"(?<!\d)" * term[:1].isdigit(), r"(?!\d)" * term[-1:].isdigit()
    return bool(re.search(opening + re.escape(term) + closing, text))


def _operator(name: str, operand: Any, field: Field, zone: tzinfo) -> Test:
    if name not in OPERATORS:
        raise unknown(name, OPERATORS)
    if name not in ("not", "exactly") and (operand == [] or "" in as_list(operand)):
        raise Flaw(phrases.MISSING(name=name))
    if name == "not":
        inner = condition(operand, field, zone)
        return lambda value: not inner(value)
    if name == "one_of":
        options = [condition(each, field, zone) for each in as_list(operand)]
        return lambda value: any(option(value) for option in options)
    if field.is_list and name == "each":
        member = condition(operand, field.item, zone)
        return lambda value: all(map(member, value or ()))
    if name in ("contains", "contains_any", "lacks") and (field.is_list or field.type in _TEXTUAL):
        parts = [_part(each, field, zone) for each in as_list(operand)]
        combine = all if name == "contains" else any
        return lambda value: combine(part(value) for part in parts) != (name == "lacks")
    if name == "states" and field.type in ("text", "any") and not field.is_list:
        return _asserted(Field("text", is_list=True).from_file(operand, zone))
    if name in ("at_least", "at_most") and field.type in _ORDERED and not field.is_list:
        return _bound(field.from_file(operand, zone), at_least=name == "at_least")
    if name in ("exactly", "starts_with", "ends_with") and field.type in _TEXTUAL and not field.is_list:
        return _spelling(name, Field("text").from_file(operand, zone), field)
    raise Flaw(phrases.WRONG_OPERATOR(operator=name, type=field.type + "[]" * field.is_list))


def _part(operand: Any, field: Field, zone: tzinfo) -> Test:
    if field.is_list:
        member = condition(operand, field.item, zone)
        return lambda value: any(map(member, value or ()))
    term = Field("text").from_file(operand, zone)
    return lambda value: value is not None and holds(str(value), term)


def _asserted(wordings: list[str]) -> Test:
    pattern = term_pattern(wordings, case_sensitive=False)
    return lambda value: Prose(Source(str(value or ""))).find(pattern, is_answer=False).asserted


def _bound(limit: Any, *, at_least: bool) -> Test:
    def test(value: Any) -> bool:
        edge: Any = number_in(limit) if isinstance(value, Decimal) and isinstance(limit, str) else limit
        if value is None or not isinstance(value, type(edge)):
            return False
        return bool(value >= edge if at_least else value <= edge)

    return test


def _spelling(name: str, term: str, field: Field) -> Test:
    if name == "exactly":
        return lambda value: isinstance(value, str) and _lines(value) == _lines(term)
    if field.type == "path" and name == "starts_with" and not term.startswith("/"):
        term = "/" + term
    has = str.startswith if name == "starts_with" else str.endswith
    return lambda value: isinstance(value, str) and has(folded(value), folded(term))


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.strip().splitlines()]
