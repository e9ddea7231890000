"""A call's arguments and name, in forms that every server takes back."""

import json
import re
from typing import Any

from zxdesk.core.evidence import ToolCall
from zxdesk.core.record import JsonObject

DEEPEST_NESTING = 64
_LONGEST_NUMBER = 300
"""Digits. Servers that read numbers as doubles refuse more."""


def as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def as_object(text: str) -> JsonObject | None:
    """None for all but a JSON object that a strict reader takes: no NaN, no half of a surrogate pair."""
    try:
        value = json.loads(text, parse_int=_whole_number)
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) and _is_shallow(value) else None


def sendable_arguments(call: ToolCall) -> JsonObject:
    """Servers parse the calls of earlier turns too, and fail on one that is malformed."""
    arguments = as_object(call.arguments)
    return {"malformed_arguments": call.arguments} if arguments is None else arguments


def sendable_text(call: ToolCall) -> str:
    return as_text(sendable_arguments(call)) if as_object(call.arguments) is None else call.arguments


def sendable_name(call: ToolCall) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", call.name)[:64] or "malformed_call"


def _whole_number(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise ValueError
    return int(digits)


def _is_shallow(value: Any) -> bool:
    level = [value]
    for _ in range(DEEPEST_NESTING):
        nested = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in nested for each in values if isinstance(each, dict | list)]
    return not level
