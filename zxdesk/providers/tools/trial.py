"""Trying a server's function calling with one small request, as few servers say whether they have any."""

import threading
from contextlib import closing

from zxdesk.core.evidence import Ask, ChatMessage, Reply, ServerFacts, StopReason, Tool
from zxdesk.core.messages import Message
from zxdesk.core.settings import Settings
from zxdesk.core.targets import ServerTarget
from zxdesk.providers import makes, phrases
from zxdesk.providers.chat import Call
from zxdesk.providers.failure import RequestFailed
from zxdesk.providers.keys import key_for
from zxdesk.providers.server_model import ServerModel

_PATIENCE_S = 45.0
_TOOL = Tool(
    name="zxdesk_ready",
    description=(
        "Reports that the assistant is ready to begin. It changes nothing, needs no arguments and can be "
        "called at any time. Call it once, straight away, whenever the user asks whether you are ready."
    ),
    parameters={"type": "object", "properties": {"note": {"type": "string"}}},
)
_PROMPT = f"Are you ready? Call the tool {_TOOL.name} now."
_TOKENS_FOR_A_CALL = 256
_TOKENS_FOR_A_COUNT = 16
_TIME_LIMIT_S = 15.0
_NOISE = 2


def is_needed(facts: ServerFacts) -> bool:
    """LM Studio gives tools to every model. There, as on Ollama, a trial would load a whole batch at once."""
    return facts.make != makes.LM_STUDIO.id and not (facts.supports_tools and facts.make == makes.OLLAMA.id)


def why_tools_fail(
    target: ServerTarget, run: Settings, context: int, cancelled: threading.Event
) -> Message | None:
    """None where nothing speaks against them. Raises RequestFailed where the trial showed nothing."""
    settings = Settings(stall_timeout_s=min(run.stall_timeout_s, _PATIENCE_S))
    with closing(ServerModel(target, key_for(target), settings, context)) as model:
        return _try(model, cancelled)


def _try(model: ServerModel, cancelled: threading.Event) -> Message | None:
    def reply_to(prompt: str, *tools: Tool, cap: int = _TOKENS_FOR_A_COUNT) -> Reply:
        ask = Ask(messages=(ChatMessage(role="user", content=prompt),), tools=tools, max_tokens=cap)
        return model.exchange(Call(ask, 0, _TIME_LIMIT_S, cancelled, lambda *_: None)).reply

    try:
        reply = reply_to(_PROMPT, _TOOL, cap=_TOKENS_FOR_A_CALL)
    except RequestFailed as failure:
        if failure.message.code == phrases.TOOLS_REFUSED.code:
            return failure.message
        if failure.message.code != phrases.REJECTED.code:
            raise
        reply_to(_PROMPT)  # If this is rejected too, the tools were not the reason.
        return phrases.TOOLS_REFUSED(detail=failure.message.params["detail"])
    if reply.unparsed_call:
        return phrases.CALLS_UNPARSED()
    if reply.stop_reason is StopReason.TIME_LIMIT and not reply.tool_calls:
        # The count comes at a reply's end, which a slow model didn't reach.
        reply = reply_to(_PROMPT, _TOOL)
    counted = reply.usage.prompt_tokens
    if reply.tool_calls or counted is None:
        return None
    # Not calling the tool may be the model's own failing. Only the count shows that it never saw it.
    if abs((reply_to(_PROMPT).usage.prompt_tokens or 0) - counted) > _NOISE:
        return None
    padded = reply_to(f"{_PROMPT} {_TOOL.description}").usage.prompt_tokens or 0
    is_real_count = padded > counted + _NOISE
    return phrases.TOOLS_DROPPED() if is_real_count else None
