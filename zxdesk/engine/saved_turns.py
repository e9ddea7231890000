"""A saved answer to a question with tools, which holds the model's side of a whole conversation."""

import re
from typing import Any

from zxdesk.core.evidence import Ask, Reply, ToolCall
from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed
from zxdesk.providers.tools.bodies import Written, calls_in_value, json_at
from zxdesk.providers.tools.settling import with_calls, with_written_calls

_RESULTS = deferred(
    r"^[ \t]*(?:<tool_response\b(?:(?!<tool_response\b).)*?</tool_response>\s*)+", re.M | re.S
)


def saved_turn(saved: str, turn: int, ask: Ask) -> Reply | None:
    """None past its end. Saved results are passed over: the question gives the real ones."""
    turns = _as_list(saved.strip())
    if turns is None:
        turns = [part for part in _RESULTS.split(saved) if part.strip()] or [""]
    if turn >= len(turns):
        return None
    message = turns[turn] if isinstance(turns[turn], dict) else {"content": turns[turn]}
    content = message.get("content") or ""
    parts = [{"text": content}] if isinstance(content, str) else content
    reply = Reply(content=well_formed("".join(str(part.get("text", "")) for part in parts)))
    made = message.get("tool_calls") or [part for part in parts if part.get("type") == "tool_use"]
    if not made:
        return with_written_calls(reply, ask)
    written = calls_in_value(made, {tool.name: tool for tool in ask.tools}) or [Written("", "")]
    calls = [ToolCall(id="", name=well_formed(name), arguments=well_formed(text)) for name, text in written]
    return with_calls(reply, ask, calls, last_is_open=False)


def _as_list(saved: str) -> list[Any] | None:
    """A JSON list of texts, or of chat messages in the form of any of the three protocols."""
    value, end = json_at(saved, 0) or (None, 0)
    if not (isinstance(value, list) and value and end == len(saved) and all(map(_is_turn, value))):
        return None
    return [each for each in value if isinstance(each, str) or each["role"] == "assistant"]


def _is_turn(value: Any) -> bool:
    if not (isinstance(value, dict) and "role" in value):
        return isinstance(value, str)
    content = value.get("content") or ""
    are_parts = isinstance(content, list) and all(isinstance(part, dict) for part in content)
    return value["role"] != "assistant" or isinstance(content, str) or are_parts
