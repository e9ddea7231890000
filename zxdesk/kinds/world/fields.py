"""Typed fields, of records, of tools' parameters and of reports, each declared in one line.

`money What was paid`, `email[] Recipients`, `date? Leave out for today`, `open|closed=open`.
"""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from decimal import Decimal
from typing import Any, TypeAlias, cast

from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.kinds.text.documents.values import Value, as_text, written
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.refusals import Flaw, look_up, within

Row: TypeAlias = dict[str, Any]
"""A record or a call's arguments. Numbers are Decimals. It is never changed once it is in a state."""

LONGEST_LIST = 100
_LARGEST_NUMBER = Decimal(10) ** 20
_CENT = Decimal("0.01")
_DECLARATION = deferred(r"([^\s\[?=]+)(\[\])?(?:(\?)|=(\S*))?(?:\s+(.*))?", re.DOTALL)
_NUMBER = deferred(r"[-+]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?", re.ASCII)
_ADDRESS = deferred(r"(?:[^<>@]*<)?([^\s<>@,;]+@[^\s<>@,;]+)>?")
_TYPES = {
    "text": ("string", "text"),
    "integer": ("integer", "a whole number"),
    "number": ("number", "a number"),
    "money": ("number", "a number with at most two decimals"),
    "boolean": ("boolean", "true or false"),
    "date": ("string", "a date as YYYY-MM-DD"),
    "time": ("string", "a local date and time as YYYY-MM-DDTHH:MM"),
    "email": ("string", "one email address"),
    "path": ("string", "a path"),
}
"""The JSON type of each, and what an error calls it."""
_FORMATS = {"date": "YYYY-MM-DD", "time": "YYYY-MM-DDTHH:MM, local time"}
_PYTHON_TYPES = {"string": str, "integer": Decimal, "number": Decimal, "boolean": bool}


class Misfit(Exception):
    """A value is not of its field's type."""


@dataclass(frozen=True)
class Field:
    type: str
    """One of `_TYPES`; `choice`; or `any`, for a column of the database."""
    choices: tuple[str, ...] = ()
    is_list: bool = False
    optional: bool = False
    default: Any = None
    description: str = ""

    @property
    def demand(self) -> str:
        """For the model, in English like the rest of a tool's errors."""
        one = f"one of {', '.join(self.choices)}" if self.choices else _TYPES[self.type][1]
        return f"a list of up to {LONGEST_LIST}, each {one}" if self.is_list else one

    @property
    def json_type(self) -> str:
        return _TYPES.get(self.type, _TYPES["text"])[0]

    @property
    def item(self) -> "Field":
        return Field(self.type, self.choices)

    def schema(self) -> JsonObject:
        one: JsonObject = {"type": self.json_type} | ({"enum": list(self.choices)} if self.choices else {})
        whole: JsonObject = {"type": "array", "items": one} if self.is_list else one
        notes = (
            self.description,
            f"({_FORMATS[self.type]})" if self.type in _FORMATS else "",
            f"(default: {written(self.default)})" if self.default not in (None, "", []) else "",
        )
        return whole | ({"description": " ".join(filter(None, notes))} if any(notes) else {})

    def read(self, value: Any, zone: tzinfo = UTC, *, strict: bool = False) -> Any:
        """The value in its one normal form. Unless strict, text may stand for a number and one for a list."""
        if not self.is_list:
            return self._one(value, zone, strict)
        if (strict and not isinstance(value, list)) or len(as_list(value)) > LONGEST_LIST:
            raise Misfit
        return list(dict.fromkeys(self._one(each, zone, strict) for each in as_list(value)))

    def from_file(self, value: Any, zone: tzinfo) -> Any:
        try:
            return self.read(value, zone)
        except Misfit:
            declared = ("|".join(self.choices) or self.type) + "[]" * self.is_list
            raise Flaw(phrases.MISFIT(value=excerpt(written(value)), type=declared)) from None

    def _one(self, value: Any, zone: tzinfo, strict: bool) -> Any:
        if not isinstance(value, _PYTHON_TYPES[self.json_type] if strict else (str, Decimal, bool)):
            raise Misfit
        text = as_text(cast(Value, value))
        if self.type in ("text", "any"):
            return text
        try:
            return self._parse(text.strip(), zone, strict)
        except (ValueError, OverflowError, KeyError) as error:
            raise Misfit from error

    def _parse(self, text: str, zone: tzinfo, strict: bool) -> Any:
        match self.type:
            case "choice":
                fold = str if strict else str.casefold
                return {fold(choice): choice for choice in self.choices}[fold(text)]
            case "boolean":
                return {"true": True, "false": False}[text.lower()]
            case "date":
                return date.fromisoformat(text).isoformat()
            case "time":
                return _local_time(text, zone)
            case "email":
                return _address(text)
            case "path":
                return posixpath.normpath("/" + text.lstrip("/"))
        return _number(text, self.type)


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def number_in(text: str) -> Decimal | None:
    return Decimal(text.replace(",", "")) if _NUMBER.fullmatch(text) else None


def _number(text: str, type_name: str) -> Decimal:
    value = number_in(text)
    if value is None or value.copy_abs() >= _LARGEST_NUMBER:
        raise Misfit
    exact = value if type_name == "number" else value.quantize(_CENT if type_name == "money" else Decimal(1))
    if exact != value:
        raise Misfit
    return exact


def _local_time(text: str, zone: tzinfo) -> str:
    moment = datetime.fromisoformat(text)
    local = moment.astimezone(zone) if moment.tzinfo else moment
    return local.replace(tzinfo=None).isoformat(timespec="minutes")


def _address(text: str) -> str:
    found = _ADDRESS.fullmatch(text)
    if not found:
        raise Misfit
    return found[1].lower()


def declare(declaration: str) -> Field:
    found = _DECLARATION.fullmatch(declaration.strip())
    if not found or ("|" not in found[1] and found[1] not in _TYPES):
        raise Flaw(phrases.BAD_DECLARATION(text=excerpt(declaration), types=", ".join(_TYPES)))
    name, brackets, optional, default, description = found.groups()
    choices = tuple(filter(None, name.split("|"))) if "|" in name else ()
    bare = Field("choice" if choices else name, choices, bool(brackets))
    value = None if default is None else bare.from_file([] if brackets and not default else default, UTC)
    may_lack = bool(optional) or default is not None
    return Field(bare.type, choices, bare.is_list, may_lack, value, " ".join((description or "").split()))


def declare_all(declarations: Mapping[str, str]) -> dict[str, Field]:
    fields = {}
    for name, declaration in declarations.items():
        with within(name):
            fields[name] = declare(declaration)
    return fields


def row_from_file(given: Mapping[str, Any], fields: Mapping[str, Field], zone: tzinfo) -> Row:
    """Only the fields that are given."""
    row = {}
    for name, value in given.items():
        field = look_up(name, fields)
        with within(name):
            row[name] = None if value is None and field.optional else field.from_file(value, zone)
    return row
