"""What a server's own function calling makes of a reply."""

import re
from collections.abc import Callable

from zxdesk.core.evidence import Ask, Reply, ServerFacts, StopReason, ToolCall
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt
from zxdesk.providers import makes, phrases
from zxdesk.providers.complaints import Complaint
from zxdesk.providers.draft import Draft
from zxdesk.providers.finishing import CALLED, MALFORMED_CALL
from zxdesk.providers.tools.settling import holds_unparsed_call, with_calls, with_native_calls

_UNREADABLE_CALL = deferred(
    r"error parsing tool call|tool_use_failed|failed to parse (tool call|input at pos)"
)
_GO_PARSER = deferred(
    r"invalid character '.{1,8}' (looking for|after|in) |unexpected end of json input|xml syntax error"
    r"|json: cannot unmarshal"
)
_RAW_OUTPUT = deferred(r"raw='(.*)', err=", re.DOTALL)
_REFUSES_TOOLS = deferred(
    r"enable-auto-tool-choice|tool-call-parser|--jinja|support (for )?(tool|function)"
    r"|(tools?|tool[ _](use|calling|calls|choice)|function[ _]call(ing|s)?)\W{1,3}((is|are) )?"
    r"(not|un) ?(supported|enabled|allowed|available|permitted)"
    r"|(unsupported|unknown|unrecognized|unexpected|extra)[\w ]{0,40}\W{1,4}tools\b(?![.\[])"
)


def with_tool_use(reply: Reply, ask: Ask, draft: Draft, clean: Callable[[str], str]) -> Reply:
    if ask.tools:
        reply = reply.but(passback=draft.passback.whole(clean))
    reply = with_native_calls(reply, ask, draft.calls, clean)
    ending = (draft.finish_reason or "").lower()
    if not ask.tools or reply.tool_calls:
        return reply
    if ending == MALFORMED_CALL:
        return _with_unreadable_call(reply, ask, "", ending)
    if holds_unparsed_call(reply, ask) or (ending in CALLED and reply.ending is StopReason.EMPTY):
        return reply.but(unparsed_call=True, notes=(*reply.notes, phrases.UNPARSED_CALL()))
    return reply


def is_about_models_call(complaint: Complaint, facts: ServerFacts) -> bool:
    """The server couldn't read what the model wrote. Asking until it can would inflate the score."""
    is_ollamas = facts.make == makes.OLLAMA.id and complaint.status == 500
    return bool(
        _UNREADABLE_CALL.search(complaint.words) or (is_ollamas and _GO_PARSER.search(complaint.words))
    )


def unreadable_reply(complaint: Complaint, ask: Ask, draft: Draft, clean: Callable[[str], str]) -> Reply:
    if draft.calls.last_is_open:
        # It is the one that failed, and with no arguments yet it would pass for a call without any.
        draft.calls.calls.pop()
    reply = draft.reply(StopReason.COMPLETE, clean).but(passback=draft.passback.whole(clean))
    reply, message = with_native_calls(reply, ask, draft.calls, clean), clean(complaint.message)
    raw = _RAW_OUTPUT.search(message)
    return _with_unreadable_call(reply, ask, raw[1] if raw else "", excerpt(message, 240))


def refuses_tools(complaint: Complaint) -> bool:
    return complaint.param == "tools" or bool(_REFUSES_TOOLS.search(complaint.words))


def _with_unreadable_call(reply: Reply, ask: Ask, written: str, detail: str) -> Reply:
    reply = reply.but(notes=(*reply.notes, phrases.UNREADABLE_CALL(detail=detail)))
    calls = [*reply.tool_calls, ToolCall(id="", name="", arguments=written)]
    return with_calls(reply, ask, calls, last_is_open=False)
