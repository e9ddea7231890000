"""JSON and JSON Lines alike: a run of values, whose numbers keep their digits."""

import json
from collections import Counter
from dataclasses import dataclass
from sys import intern

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.limits import MAX_DEPTH, MAX_VALUES
from zxdesk.catalog.files.table import Place, check_row_count
from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt, well_formed
from zxdesk.core.written import Boolean, Number

# Files joined end to end keep their byte-order marks, and lines pasted from an array their commas.
_BETWEEN_VALUES = deferred(r"(?:[\s\ufeff\x1e,]+|(?:#|//)[^\n]*)*+")


@dataclass(frozen=True)
class _RepeatedKey:
    """Stands in for an object until its row's place is known."""

    name: str


def parse_json(file: str, text: str) -> list[tuple[Place, object]]:
    """Each top-level value with its first line. Pass each row through `checked` before using it."""
    # The parser can't be stopped midway, so the values are counted beforehand, from above.
    if text.count(",") + text.count("[") > MAX_VALUES:
        raise BadInput(phrases.TOO_MANY_VALUES(place=file, limit=MAX_VALUES))
    decoder = json.JSONDecoder(
        object_pairs_hook=_object, parse_int=Number, parse_float=Number, parse_constant=_constant
    )
    if "\n" not in text:
        text = text.replace("\r", "\n")
    values: list[tuple[Place, object]] = []
    line, counted, start = 1, 0, _next_value(text, 0)
    while start < len(text):
        line, counted = line + text.count("\n", counted, start), start
        place = Place(file, phrases.LINE, line)
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise _syntax_error(place, error, in_lines=bool(values)) from error
        except RecursionError as error:
            raise place.refusal(phrases.TOO_DEEP, limit=MAX_DEPTH) from error
        values.append((place, value))
        check_row_count(file, values)
        start = _next_value(text, end)
    return values


def checked(value: object, place: Place, depth: int = 0) -> object:
    """The value with well-formed text; refused if it is too deep or repeats a key."""
    if isinstance(value, str):
        return well_formed(value)
    if isinstance(value, bool):
        return Boolean("true" if value else "false")
    if isinstance(value, _RepeatedKey):
        raise place.refusal(phrases.DUPLICATE_KEY, name=excerpt(value.name))
    if depth >= MAX_DEPTH and value is not None:
        raise place.refusal(phrases.TOO_DEEP, limit=MAX_DEPTH)
    if isinstance(value, dict):
        return {intern(well_formed(key)): checked(item, place, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [checked(item, place, depth + 1) for item in value]
    return value


def json_text_of(value: object) -> str:
    """A checked value as JSON again, with the digits and the types that its file gave it."""
    if isinstance(value, dict):
        members = (f"{json_text_of(str(key))}: {json_text_of(item)}" for key, item in value.items())
        return f"{{{', '.join(members)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(json_text_of, value))}]"
    if isinstance(value, Boolean):
        return value.lower()
    return str(value) if isinstance(value, Number) else json.dumps(value, ensure_ascii=False, default=str)


def value_in_cell(text: str, place: Place) -> object:
    """The one JSON value that a cell spells out; None if it is anything else."""
    try:
        values = parse_json(place.file, text)
    except BadInput:
        return None
    return checked(values[0][1], place) if len(values) == 1 else None


def _next_value(text: str, position: int) -> int:
    gap = _BETWEEN_VALUES.match(text, position)
    return gap.end() if gap else position


def _object(pairs: list[tuple[str, object]]) -> object:
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    return _RepeatedKey(Counter(key for key, _ in pairs).most_common(1)[0][0])


def _constant(name: str) -> str | None:
    """Python writes an empty cell of a table as NaN."""
    return None if name == "NaN" else name


def _syntax_error(start: Place, error: json.JSONDecodeError, *, in_lines: bool) -> BadInput:
    line, column = error.lineno, error.colno
    if line > start.number and (column == 1 or (in_lines and error.pos >= len(error.doc))):
        # A line that was cut short is noticed only where the next one begins.
        before = error.doc[: error.pos].rstrip()
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return start._replace(number=line).refusal(phrases.BAD_JSON, cause=cause, column=column)
