"""Token counts without a tokenizer. They serve warnings and cross-checks, and are never reported as usage."""

import json

from zxdesk.core.evidence import Ask
from zxdesk.core.patterns import deferred

_WIDE = deferred(r"[\u2e80-\ud7af\uff00-\uffef]")
_PIECE = deferred(r"[^\W\d_]+|\d|[^\w\s]+|_")
_RUN = deferred(r"\w+|[^\w\s]+")
TEMPLATE_TOKENS = 40
"""About what a chat template adds to a prompt."""
_TOOL_INSTRUCTION_TOKENS = 100
_TOKENS_AROUND_A_CALL = 20


def estimate_tokens(text: str) -> int:
    narrow, wide = _WIDE.subn(" ", text)
    return round(max(len(_PIECE.findall(narrow)) * 1.1, len(narrow) / 4.5) + wide * 0.8)


def fewest_tokens(text: str) -> int:
    """Fewer than even the most frugal of the usual tokenizers needs."""
    narrow, wide = _WIDE.subn(" ", text)
    return round(len(_RUN.findall(narrow)) * 0.7 + wide * 0.4)


def words_of(ask: Ask) -> str:
    """What every chat template shows of a request. They differ in how much of a schema they keep."""
    calls = (call.arguments for message in ask.messages for call in message.tool_calls)
    tools = (f"{tool.name} {tool.description}" for tool in ask.tools)
    return "\n".join([*(message.content for message in ask.messages), *calls, *tools])


def estimate_prompt(ask: Ask) -> int:
    schemas = " ".join(json.dumps(tool.parameters, ensure_ascii=False) for tool in ask.tools)
    framed = len(ask.tools) + sum(len(message.tool_calls) for message in ask.messages)
    framing = framed * _TOKENS_AROUND_A_CALL + (_TOOL_INSTRUCTION_TOKENS if ask.tools else 0)
    return estimate_tokens(words_of(ask)) + estimate_tokens(schemas) + framing + TEMPLATE_TOKENS
