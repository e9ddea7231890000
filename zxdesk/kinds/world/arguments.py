"""Reading a call's arguments against its tool's schema."""

import re
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import Any

from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt
from zxdesk.kinds.text.documents.values import Unreadable, parse_json, written
from zxdesk.kinds.world.fields import Field, Misfit, Row
from zxdesk.kinds.world.service import Operation
from zxdesk.kinds.world.state import ToolError

_SLIP = deferred(r"""("(?:[^"\\]|\\.)*+"?)|'((?:[^'\\]|\\.)*+)'?|,(?=\s*+[}\]])|\b(True|False|None)\b""")
_LONGEST_TO_MEND = 20_000


@dataclass(frozen=True)
class Arguments:
    values: Row | None
    """With an error, what the model evidently meant, if that can be told."""
    error: ToolError | None = None
    guessed: frozenset[str] = frozenset()


def read_arguments(text: str, operation: Operation, zone: tzinfo) -> Arguments:
    given = _parsed(text.strip() or "{}")
    if isinstance(given, dict):
        return _against_schema(given, operation, zone)
    error = ToolError("invalid_json", "The arguments must be one valid JSON object.")
    meant = _meant(given if isinstance(given, str) else text.strip())
    return replace(_against_schema(meant, operation, zone), error=error) if meant else Arguments(None, error)


def _parsed(text: str) -> Any:
    try:
        return parse_json(text)
    except Unreadable:
        return None


def _meant(text: str) -> Row | None:
    """Through Python's spelling, a last comma, or a brace too few or too many. It is never run."""
    mended = _SLIP.sub(_as_json, text[:_LONGEST_TO_MEND])
    for found in map(_parsed, (mended, mended + "}", mended[:-1])):
        if isinstance(found, dict):
            inner = found.get("arguments", found.get("parameters"))  # The text protocol keeps the whole call.
            return inner if isinstance(inner, dict) else found
    return None


def _as_json(slip: re.Match[str]) -> str:
    if slip[2] is not None:
        return written(slip[2].replace("\\'", "'"))
    return (slip[1] or "").replace("\n", "\\n") or {"None": "null"}.get(slip[3], slip[3] or "").lower()


def _against_schema(given: Row, operation: Operation, zone: tzinfo) -> Arguments:
    parameters = operation.parameters
    problems = [
        f"{excerpt(name, 40)!r} is not a parameter (there are: {', '.join(parameters) or 'none'})"
        for name in given
        if name not in parameters
    ][:3]
    values, is_clear = {}, True
    for name, field in parameters.items():
        value = given.get(name)
        # Models fill the parameters that they don't need with null or with nothing.
        if value is None or (value == "" and field.optional and (field.type != "text" or field.is_list)):
            values[name], problem = field.default, "" if field.optional else "is required"
        else:
            values[name], problem = _read(value, field, zone)
        if name == operation.each and values[name] == []:
            problem = "is empty"
        if problem:
            problems.append(f"{name!r} {problem}")
        if values[name] is None and not field.optional:
            values[name], is_clear = "", is_clear and field.type == "text" and not field.is_list
    error = ToolError("invalid_arguments", "; ".join(problems) + ". Nothing was done.") if problems else None
    guessed = (name for name, field in parameters.items() if error and values[name] in (field.default, ""))
    return Arguments(values if is_clear else None, error, frozenset(guessed))


def _read(value: Any, field: Field, zone: tzinfo) -> tuple[Any, str]:
    try:
        return field.read(value, zone, strict=True), ""
    except Misfit:
        problem = f"must be {field.demand}, not {excerpt(written(value), 60)}"
    try:
        return field.read(value, zone), problem
    except Misfit:
        return field.default, problem
