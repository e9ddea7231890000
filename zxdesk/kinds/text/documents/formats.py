"""Parsers of TOML, XML, CSV and Markdown tables, which all give the same kind of data as JSON."""

import csv
import html
import io
import re
from collections.abc import Collection
from decimal import Decimal
from typing import Any

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.values import (
    MAX_DEPTH,
    Unreadable,
    Value,
    mapping,
    number,
    syntax_error,
    too_deep,
)

NUMERAL = deferred(r"[-+]?\d{1,100}(?:\.\d{1,100})?", re.ASCII)
# tomllib needs quadratic time and memory for a key with very many dots.
_DEEP_KEY = deferred(
    rf"""(?m)(?:^|[\[{{,])[ \t]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
    rf"""[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}"""
)
_CELL_EDGE = deferred(r"(?<!\\)\|")
_DASHES = deferred(r":?-+:?")
_BOLD = deferred(r"\*\*([^*]+)\*\*")
_INLINE = deferred(r"`([^`]+)`|\\([!-/:-@\[-`{-~])|&#?\w{1,32};", re.ASCII)


def parse_toml(text: str) -> Value:
    import tomllib

    if _DEEP_KEY.search(text):
        raise too_deep()
    try:
        return _from_toml(tomllib.loads(text, parse_float=number))
    except ValueError as error:
        raise syntax_error(error) from error


def _from_toml(value: Any) -> Value:
    if isinstance(value, dict):
        return mapping((name, _from_toml(item)) for name, item in value.items())
    if isinstance(value, list):
        return [_from_toml(item) for item in value]
    if isinstance(value, bool | str | Decimal):
        return value
    return number(str(value)) if isinstance(value, int) else str(value.isoformat())


def parse_xml(text: str, lists: Collection[str]) -> Value:
    """Attributes are `@name`, and text beside them `#text`. Repeated elements, and `lists`, are lists."""
    from defusedxml import DefusedXmlException, ElementTree

    def content(element: Any) -> Value:
        words = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
        groups: dict[str, list[Value]] = {}
        for child in element:
            groups.setdefault(child.tag, []).append(content(child))
        fields: dict[str, Value] = {f"@{name}": value for name, value in element.attrib.items()}
        fields |= {tag: group if group[1:] or tag in lists else group[0] for tag, group in groups.items()}
        return (fields | {"#text": words} if words else fields) if fields else words

    try:
        root = ElementTree.fromstring(text.strip(), forbid_dtd=True)
    except DefusedXmlException as error:
        raise Unreadable(phrases.ENTITIES()) from error
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise syntax_error(error) from error
    return {root.tag: content(root)}


def parse_csv(text: str, delimiter: str) -> Value:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, strict=True, skipinitialspace=True
    )
    try:
        return _records([[cell.strip() for cell in row] for row in reader if row[1:] or "".join(row).strip()])
    except csv.Error as error:
        raise syntax_error(error) from error


def parse_markdown_table(text: str) -> Value:
    rows = [_cells(line.strip()) for line in text.strip().split("\n")]
    if len(rows) < 2 or len(rows[0]) != len(rows[1]) or not all(map(_DASHES.fullmatch, rows[1])):
        raise Unreadable(phrases.NO_TABLE())
    return _records([rows[0], *rows[2:]])


def _cells(line: str) -> list[str]:
    cells = _CELL_EDGE.split(line.removeprefix("|"))
    cells = cells if cells[-1] else cells[:-1]
    return [_rendered(cell.strip().replace("\\|", "|")) for cell in cells]


def _rendered(cell: str) -> str:
    """What a reader sees: code spans are literal, and escapes and entities elsewhere are characters."""
    shown = _INLINE.sub(lambda part: part[1] or part[2] or html.unescape(part[0]), _BOLD.sub(r"\1", cell))
    # A table is for reading, so a typeset minus sign is as good as a hyphen.
    return plain if NUMERAL.fullmatch(plain := shown.replace("\u2212", "-")) else shown


def _records(rows: list[list[str]]) -> Value:
    if not rows:
        raise Unreadable(phrases.NO_TABLE())
    header = rows[0]
    for position, row in enumerate(rows):
        if len(row) != len(header):
            raise Unreadable(phrases.BAD_ROW(row=position, got=len(row), expected=len(header)))
    return [mapping(zip(header, row, strict=True)) for row in rows[1:]]


def with_numbers(value: Value, names: Collection[str], name: str = "") -> Value:
    """For formats that hold only text: the fields with these names are numbers."""
    if isinstance(value, dict):
        return {key: with_numbers(item, names, key) for key, item in value.items()}
    if isinstance(value, list):
        return [with_numbers(item, names, name) for item in value]
    return Decimal(value) if isinstance(value, str) and name in names and NUMERAL.fullmatch(value) else value
