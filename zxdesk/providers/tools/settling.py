"""The calls of a finished reply: which of them are whole, and under which ids."""

import re
from collections.abc import Callable, Sequence

from zxdesk.core.evidence import Ask, Reply, StopReason, ToolCall
from zxdesk.core.hashing import fingerprint
from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed
from zxdesk.providers import phrases
from zxdesk.providers.tools.markup import find_calls
from zxdesk.providers.tools.passback import storable
from zxdesk.providers.tools.pieces import CallPieces

_LONGEST_NAME = 200
_PYTHON_CALL = deferred(r"\[?(\w+)\(.*\)\]?", re.DOTALL)


def with_calls(reply: Reply, ask: Ask, calls: Sequence[ToolCall], *, last_is_open: bool) -> Reply:
    """A call in which the reply was cut off is only noted: half of a command can do harm."""
    if calls and last_is_open and reply.stop_reason is not StopReason.COMPLETE:
        *calls, cut = calls
        reply = reply.but(
            notes=(*reply.notes, phrases.CALL_CUT_OFF(call=f"{cut.name} {cut.arguments}".strip()))
        )
    taken = {call.id for message in ask.messages for call in message.tool_calls}
    settled = []
    for call in calls:
        call_id = call.id
        if not call_id or call_id in taken:
            # Nine letters and digits, which Mistral's templates insist on.
            call_id = fingerprint([len(ask.messages), len(taken)])[:9]
        taken.add(call_id)
        settled.append(call.but(id=call_id, name=call.name[:_LONGEST_NAME]))
    return reply.but(tool_calls=tuple(settled))


def with_native_calls(reply: Reply, ask: Ask, pieces: CallPieces, clean: Callable[[str], str]) -> Reply:
    calls = [
        ToolCall(id=clean(call.id), name=clean(call.name).strip(), arguments=clean(call.arguments))
        for call in pieces.calls
    ]
    reply = with_calls(reply, ask, calls, last_is_open=pieces.last_is_open)
    # Servers send nothing at all for a tool without parameters.
    filled = tuple(call if call.arguments.strip() else call.but(arguments="{}") for call in reply.tool_calls)
    extras = {call.id: each.extra for call, each in zip(filled, pieces.calls, strict=False) if each.extra}
    extras = storable(extras, clean)
    passback = (reply.passback or {}) | {"calls": extras} if extras else reply.passback
    return reply.but(tool_calls=filled, passback=passback)


def with_written_calls(reply: Reply, ask: Ask) -> Reply:
    """The text protocol. Calls that the server has read by itself stand."""
    found = find_calls(reply.final, ask.tools)
    if reply.tool_calls:
        return with_calls(reply, ask, [call.but(id="") for call in reply.tool_calls], last_is_open=False)
    if not found.calls:
        return reply
    calls = [
        ToolCall(id="", name=well_formed(name), arguments=well_formed(text)) for name, text in found.calls
    ]
    notes = (*reply.notes, phrases.TEXT_AFTER_CALLS()) if found.ignored else reply.notes
    reply = reply.but(beside_calls=found.said, notes=notes)
    return with_calls(reply, ask, calls, last_is_open=found.last_is_open)


def holds_unparsed_call(reply: Reply, ask: Ask) -> bool:
    """Thinking counts only where nothing else was said: a server's parser can strand the call there."""
    if not ask.tools or reply.tool_calls or reply.stop_reason is not StopReason.COMPLETE:
        return False
    python = _PYTHON_CALL.fullmatch(reply.final)
    if python and any(tool.name == python[1] for tool in ask.tools):
        return True
    return bool(find_calls(reply.final or reply.thinking or reply.content, ask.tools).calls) or (
        not reply.final and "to=functions." in reply.content
    )
