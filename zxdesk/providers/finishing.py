"""Deciding whether a reply that has ended is the model's own, and why it ended."""

import math
from dataclasses import dataclass

from zxdesk.core.evidence import Reply, ServerFacts, StopReason, Usage
from zxdesk.core.messages import Message
from zxdesk.core.settings import Settings
from zxdesk.core.targets import Api
from zxdesk.providers import makes, phrases
from zxdesk.providers.dialects.anthropic import lacks_room_to_think
from zxdesk.providers.draft import Draft
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.tokens import estimate_tokens, fewest_tokens

CALLED = ("tool_calls", "tool_use", "function_call")
MALFORMED_CALL = "malformed_function_call"
# Any other reason, such as vLLM's "abort", means that the server gave up.
_STOP_REASONS = {
    **dict.fromkeys(("stop", "end_turn", "stop_sequence", "eos", "eos_token"), StopReason.COMPLETE),
    **dict.fromkeys((*CALLED, MALFORMED_CALL), StopReason.COMPLETE),
    **dict.fromkeys(("length", "max_tokens"), StopReason.TOKEN_LIMIT),
    **dict.fromkeys(("model_context_window_exceeded", "model_length"), StopReason.CONTEXT_FULL),
    **dict.fromkeys(("refusal", "content_filter"), StopReason.REFUSAL),
}
_SLACK = 8
"""Tokens by which servers' counts of a full context differ from its size."""
_SMALLEST_OLLAMA_CUT = 1024
"""Half of its smallest default window."""


@dataclass(frozen=True)
class Terms:
    """The terms on which one request was made."""

    prompt: str
    budget: int
    """The tokens that the run and the question allow."""
    cap: int
    """The tokens that were asked for: fewer than the budget where the server has no room for it."""
    output_cap: int | None
    settings: Settings
    facts: ServerFacts
    count_was_lost: bool
    """An earlier try ended with CountLost."""


class CountLost(RequestFailed):
    """The connection ended before the count that tells a spent budget from a full context."""

    def __init__(self) -> None:
        super().__init__(Trouble.PASSING, phrases.CUT())


class RoomMisjudged(RequestFailed):
    """The reply ran into a cap that we had set too low, by overestimating the prompt."""

    def __init__(self, prompt_tokens: int) -> None:
        super().__init__(Trouble.PASSING, phrases.ROOM_MISJUDGED())
        self.prompt_tokens = prompt_tokens


def stop_reason(draft: Draft, terms: Terms) -> StopReason:
    """Raises RequestFailed for an ending that was the server's doing."""
    # The count alone proves nothing, as some gateways make it up.
    if (draft.completion_tokens or 0) > terms.budget and draft.least_tokens > terms.budget:
        raise RequestFailed(Trouble.REJECTED, phrases.CAP_IGNORED(tokens=terms.budget))
    reason = draft.spent_budget or _stated_reason(draft, terms)
    _check_prompt_was_read(draft, terms)
    if reason is StopReason.TOKEN_LIMIT and not draft.spent_budget:
        reason = _which_limit(draft, terms)
    if reason is StopReason.CONTEXT_FULL:
        _require_accepted_context(draft.usage, terms)
    return StopReason.REFUSAL if draft.declined and reason is StopReason.COMPLETE else reason


def notes_on(reply: Reply, draft: Draft, terms: Terms, api: Api) -> list[Message]:
    """Most wrong switches fail silently, so the reply is checked instead of the request trusted."""
    thinking = terms.settings.thinking
    hides_thinking = terms.facts.make in (makes.OPENAI.id, makes.OPENROUTER.id)
    no_room = lacks_room_to_think(terms.settings.thinking, terms.cap) and api is Api.ANTHROPIC
    oddities = (
        (phrases.NO_FINISH_REASON, not (draft.finish_reason or draft.spent_budget)),
        (phrases.BUDGET_IGNORED, (draft.completion_tokens or 0) > terms.budget + _SLACK),
        (phrases.THOUGHT_ANYWAY, thinking == "off" and reply.thinking),
        (
            phrases.DID_NOT_THINK,
            thinking not in ("default", "off") and not (reply.thinking or hides_thinking or no_room),
        ),
        (phrases.TEMPERATURE_IGNORED, terms.facts.make == makes.DEEPSEEK.id and reply.reasoning),
    )
    notes = [phrase() for phrase, applies in oddities if applies]
    return [phrases.NO_ROOM_TO_THINK(cap=terms.cap), *notes] if no_room else notes


def _stated_reason(draft: Draft, terms: Terms) -> StopReason:
    if not draft.ended:
        raise RequestFailed(Trouble.PASSING, phrases.CUT())
    # LM Studio answers a prompt that is too long with an ordinary, empty reply.
    never_ran = draft.prompt_tokens == 0 or (
        terms.facts.make == makes.LM_STUDIO.id and not draft.completion_tokens
    )
    if not draft.has_text and (draft.finish_reason is None or never_ran):
        raise RequestFailed(Trouble.PASSING, phrases.NOTHING_SENT())
    if draft.finish_reason is None:
        if (draft.completion_tokens or 0) >= terms.cap or _fills(draft.usage, terms.facts.context):
            return StopReason.TOKEN_LIMIT
        if draft.calls.last_is_open or not (draft.calls.calls or draft.reply(StopReason.COMPLETE, str).final):
            raise RequestFailed(Trouble.PASSING, phrases.CUT())
        return StopReason.COMPLETE
    if draft.finish_reason.lower() not in _STOP_REASONS:
        raise RequestFailed(Trouble.PASSING, phrases.ABORTED(reason=draft.finish_reason[:40]))
    reason = _STOP_REASONS[draft.finish_reason.lower()]
    has_no_room = (draft.completion_tokens or 0) >= terms.cap or _fills(draft.usage, terms.facts.context)
    # Some servers say "tool_calls" whenever a call was begun.
    is_cut = reason is StopReason.COMPLETE and has_no_room and draft.calls.last_is_open
    return StopReason.TOKEN_LIMIT if is_cut else reason


def _which_limit(draft: Draft, terms: Terms) -> StopReason:
    """Servers say "length" for a full context too; only the count tells the two apart."""
    used, context = draft.usage.completion_tokens, terms.facts.context
    if used is not None:
        # Some servers leave the last few tokens out of their count.
        slack = 0 if _fills(draft.usage, context) else max(1, min(_SLACK, terms.cap // 32))
        fell_short = used + slack < terms.cap
    else:
        had_no_room = context is not None and fewest_tokens(terms.prompt) + terms.cap > context
        fell_short = had_no_room or draft.most_tokens < terms.cap
        if fell_short and not (draft.done or terms.count_was_lost):
            raise CountLost
    if not fell_short and terms.cap == terms.output_cap and terms.cap < terms.budget:
        raise RequestFailed(Trouble.QUESTION, phrases.OUTPUT_CAPPED(cap=terms.cap, budget=terms.budget))
    return StopReason.CONTEXT_FULL if fell_short or terms.cap < terms.budget else StopReason.TOKEN_LIMIT


def _require_accepted_context(usage: Usage, terms: Terms) -> None:
    """A server that was restarted with less than the user accepted is at fault again."""
    accepted, prompt, used = terms.settings.accepted_context, usage.prompt_tokens, usage.completion_tokens
    used_up = RequestFailed(Trouble.QUESTION, phrases.CONTEXT_USED_UP(budget=terms.budget))
    if accepted is None or (terms.facts.context or accepted) < accepted:
        raise used_up
    if (prompt or fewest_tokens(terms.prompt)) >= accepted:
        raise used_up
    if prompt is None or used is None or _fills(usage, accepted - terms.cap // 50):
        return
    raise RoomMisjudged(prompt) if used + _SLACK >= terms.cap else used_up


def _held(usage: Usage) -> int:
    return (usage.prompt_tokens or 0) + (usage.completion_tokens or 0)


def _fills(usage: Usage, context: int | None) -> bool:
    return context is not None and _held(usage) + _SLACK >= context


def may_have_overflowed(usage: Usage, facts: ServerFacts) -> bool:
    """Whether a reply from Ollama can't be judged without knowing the window that it has now."""
    return facts.make == makes.OLLAMA.id and _held(usage) > (facts.context or _SMALLEST_OLLAMA_CUT)


def _check_prompt_was_read(draft: Draft, terms: Terms) -> None:
    """Ollama cuts a prompt to its window, or to half of it, and answers as if nothing had happened."""
    counted, context = draft.prompt_tokens or 0, terms.facts.context
    is_ollama = terms.facts.make == makes.OLLAMA.id
    if context is not None and fewest_tokens(terms.prompt) > context:
        if not draft.has_text:
            raise RequestFailed(Trouble.QUESTION, phrases.NOTHING_SENT())
        counted = counted or (context if is_ollama else 0)
    if is_ollama and context is not None and _held(draft.usage) > context + _SLACK:
        cause = phrases.PROMPT_CUT(counted=context, estimated=_held(draft.usage))
        raise RequestFailed(Trouble.QUESTION, cause)
    if _is_too_few(counted, terms.prompt, is_ollama, context):
        cause = phrases.PROMPT_CUT(counted=counted, estimated=estimate_tokens(terms.prompt))
        raise RequestFailed(Trouble.QUESTION, cause)


def _is_too_few(counted: int, prompt: str, is_ollama: bool, context: int | None) -> bool:
    # Small counts are left alone, because some releases count only what wasn't cached.
    if counted < 256:
        return False
    is_window_sized = (counted + _SLACK) % 512 <= 2 * _SLACK
    is_impossible = counted < fewest_tokens(prompt)
    if not is_ollama or (is_impossible and is_window_sized):
        return is_impossible and is_window_sized
    if context is None:
        is_usual_window = abs(counted - 2 ** round(math.log2(counted))) <= _SLACK
        return is_impossible or (is_usual_window and counted * 1.25 < estimate_tokens(prompt))
    is_cut_sized = min(abs(counted - context), abs(counted - context // 2)) <= _SLACK
    return estimate_tokens(prompt) * 1.3 > context and (is_impossible or is_cut_sized)
