"""Reading what stands inside a call that was written as text. The wrapping may vary; its JSON may not."""

import json
import re
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from zxdesk.core.evidence import Tool
from zxdesk.core.patterns import deferred
from zxdesk.providers.tools.arguments import as_object, as_text

_NAME_KEYS = ("name", "tool", "tool_name", "function", "function_name", "action")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input", "params", "action_input", "tool_input")
_WRAPPER_KEYS = ("tool_calls", "tool_call", "function_call", "function")
_LABEL_KEYS = ("id", "type")
_NAME = deferred(r"""["']?(?:name|tool)["']?\s*:\s*["']([\w.-]{1,64})|\A\[?([\w.-]{1,64})\s*[({\n]""")
_LEADING_NAME = deferred(r"([\w.-]{1,64})\s*(?:\[ARGS\]\s*)?(?=\{|<arg_key>|\Z)")
_PARAMETER = deferred(
    r"""\s*(?:<parameter(?:=| name=)["']?([^>"']{1,64})["']?>(.*?)</parameter>"""
    r"|<arg_key>([^<]{1,64})</arg_key>\s*<arg_value>(.*?)</arg_value>)\s*",
    re.DOTALL,
)
_FENCED = deferred(r"\A```\w*\s|```\Z")
_MOST_CALLS_COMPARED = 32
# Models write line breaks inside strings as they are.
_DECODER = json.JSONDecoder(strict=False)


class Written(NamedTuple):
    name: str
    arguments: str


def json_at(text: str, start: int) -> tuple[Any, int] | None:
    """The JSON value that begins there, and where it ends."""
    try:
        return _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None


def calls_in_body(body: str, tools: Mapping[str, Tool]) -> list[Written]:
    """Never empty: what can't be read is one malformed call."""
    body = _FENCED.sub("", body.strip()).strip()
    if named := _LEADING_NAME.match(body):
        return [named_call(named[1], body[named.end() :], tools)]
    calls: list[Written] = []
    rest = body
    while (found := json_at(rest, 0)) and (more := calls_in_value(found[0], tools, rest[: found[1]])):
        calls += more
        rest = rest[found[1] :].lstrip(" \t\r\n,;")
    return calls if calls and not rest else [malformed(body, tools)]


def named_call(name: str, body: str, tools: Mapping[str, Tool]) -> Written:
    """A call whose name stood outside its arguments, which are JSON or one tag each."""
    name, body = _plain_name(name, tools), body.strip()
    arguments, position = {}, 0
    while parameter := _PARAMETER.match(body, position):
        key, value = parameter[1] or parameter[3], parameter[2] or parameter[4] or ""
        arguments[key] = _typed(value.removeprefix("\n").removesuffix("\n"), key, tools.get(name))
        position = parameter.end()
    return Written(name, as_text(arguments) if position == len(body) else body)


def malformed(body: str, tools: Mapping[str, Tool]) -> Written:
    # An object has no name here, as its text could otherwise pass for the arguments of a sound call.
    named = None if json_at(body, 0) and as_object(body) is not None else _NAME.search(body)
    return Written(_plain_name(named[1] or named[2], tools) if named else "", body)


def calls_in_value(
    value: Any, tools: Mapping[str, Tool], source: str = "", *, bare: bool = False
) -> list[Written]:
    """`source` is the value's text. `bare` JSON has no tag, so it must have a call's keys and no others."""
    if isinstance(value, dict):
        inner = (value[key] for key in _WRAPPER_KEYS if isinstance(value.get(key), dict | list))
        value = value if value.keys() - {*_WRAPPER_KEYS, *_LABEL_KEYS} else next(inner, value)
    calls = [_call_in(each, tools, bare, source) for each in (value if isinstance(value, list) else [value])]
    return [] if None in calls else [call for call in calls if call]


def _call_in(value: Any, tools: Mapping[str, Tool], bare: bool, source: str) -> Written | None:
    if isinstance(value, dict) and isinstance(value.get("function"), dict):
        value = value["function"]
    if not isinstance(value, dict):
        return None
    name_key = next((key for key in _NAME_KEYS if isinstance(value.get(key), str)), None)
    if name_key is None:
        return None
    name = _plain_name(value[name_key], tools)
    arguments_key = next((key for key in _ARGUMENT_KEYS if key in value), None)
    rest = {key: each for key, each in value.items() if key not in (name_key, arguments_key)}
    is_surely_a_call = name in tools or (name_key, arguments_key) == ("name", "arguments")
    if bare and (rest.keys() - _LABEL_KEYS or not is_surely_a_call):
        return None
    arguments = rest if arguments_key is None else value[arguments_key]
    if isinstance(arguments, dict) and (exact := _as_written(arguments, arguments_key, source)):
        return Written(name, exact)
    if arguments is None or arguments == "":
        return Written(name, "{}")
    return Written(name, arguments if isinstance(arguments, str) else as_text(arguments))


def _as_written(arguments: dict[str, Any], key: str | None, source: str) -> str | None:
    """Writing them anew would round long numbers and hide a doubled key."""
    for place in islice(re.finditer(rf'"{key}"\s*:\s*(?=\{{)', source), _MOST_CALLS_COMPARED):
        found = json_at(source, place.end())
        # Compared as text, in which 1 and true differ.
        if found and as_text(found[0]) == as_text(arguments):
            written = source[place.end() : found[1]]
            return written if as_object(written) is not None else None
    return None


def _plain_name(name: str, tools: Mapping[str, Tool]) -> str:
    name = name.strip()
    return name if name in tools else name.removeprefix("functions.")


def _typed(text: str, key: str, tool: Tool | None) -> Any:
    """Tags hold only text, so the schema says whether 12 is a number."""
    properties = tool.parameters.get("properties") if tool else None
    schema = properties.get(key) if isinstance(properties, dict) else None
    types = schema.get("type") if isinstance(schema, dict) else None
    if "string" in (types if isinstance(types, list) else [types]):
        return text
    plain = {"True": "true", "False": "false"}.get(text.strip(), text.strip())
    found = json_at(plain, 0)
    return found[0] if found and found[1] == len(plain) else text
