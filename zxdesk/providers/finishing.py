"""Deciding whether a reply that has ended is the model's own, and why it ended."""

from dataclasses import dataclass

from zxdesk.core.evidence import Reply, ServerFacts, StopReason
from zxdesk.core.messages import Message
from zxdesk.core.settings import Settings
from zxdesk.providers import makes, phrases
from zxdesk.providers.draft import Draft
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.tokens import estimate_tokens, fewest_tokens

# Any other reason, such as vLLM's "abort", means that the server gave up.
_STOP_REASONS = {
    **dict.fromkeys(("stop", "end_turn", "stop_sequence", "eos", "eos_token"), StopReason.COMPLETE),
    **dict.fromkeys(("tool_calls", "tool_use", "function_call"), StopReason.COMPLETE),
    **dict.fromkeys(("length", "max_tokens"), StopReason.TOKEN_LIMIT),
    **dict.fromkeys(("model_context_window_exceeded", "model_length"), StopReason.CONTEXT_FULL),
    **dict.fromkeys(("refusal", "content_filter"), StopReason.REFUSAL),
}
_SLACK = 8
"""Tokens by which servers' counts of a full context differ from its size."""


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


def stop_reason(draft: Draft, terms: Terms) -> StopReason:
    """Raises RequestFailed for an ending that was the server's doing."""
    reason = draft.spent_budget or _stated_reason(draft, terms)
    _check_prompt_was_read(draft, terms)
    if reason is StopReason.TOKEN_LIMIT and not draft.spent_budget:
        reason = _which_limit(draft, terms)
    if reason is StopReason.CONTEXT_FULL and not _context_was_accepted(draft, terms):
        raise RequestFailed(Trouble.QUESTION, phrases.CONTEXT_USED_UP(budget=terms.budget))
    return StopReason.REFUSAL if draft.declined and reason is StopReason.COMPLETE else reason


def notes_on(reply: Reply, draft: Draft, terms: Terms) -> list[Message]:
    """Most wrong switches fail silently, so the reply is checked instead of the request trusted."""
    thinking = terms.settings.thinking
    hides_thinking = terms.facts.make in (makes.OPENAI.id, makes.OPENROUTER.id)
    oddities = (
        (phrases.NO_FINISH_REASON, not (draft.finish_reason or draft.spent_budget)),
        (phrases.BUDGET_IGNORED, (draft.completion_tokens or 0) > terms.budget + _SLACK),
        (phrases.THOUGHT_ANYWAY, thinking == "off" and reply.thinking),
        (
            phrases.DID_NOT_THINK,
            thinking not in ("default", "off") and not (reply.thinking or hides_thinking),
        ),
        (phrases.TEMPERATURE_IGNORED, terms.facts.make == makes.DEEPSEEK.id and reply.reasoning),
    )
    return [phrase() for phrase, applies in oddities if applies]


def _stated_reason(draft: Draft, terms: Terms) -> StopReason:
    if not draft.ended:
        raise RequestFailed(Trouble.PASSING, phrases.CUT())
    if not draft.has_text and (draft.finish_reason is None or draft.prompt_tokens == 0):
        raise RequestFailed(Trouble.PASSING, phrases.NOTHING_SENT())
    if draft.finish_reason is None:
        if (draft.completion_tokens or 0) >= terms.cap:
            return StopReason.TOKEN_LIMIT
        if not draft.reply(StopReason.COMPLETE, str).final:
            raise RequestFailed(Trouble.PASSING, phrases.CUT())
        return StopReason.COMPLETE
    if draft.finish_reason.lower() not in _STOP_REASONS:
        raise RequestFailed(Trouble.PASSING, phrases.ABORTED(reason=draft.finish_reason[:40]))
    return _STOP_REASONS[draft.finish_reason.lower()]


def _which_limit(draft: Draft, terms: Terms) -> StopReason:
    """Servers say "length" for a full context too; only the count tells the two apart."""
    used, context = draft.completion_tokens, terms.facts.context
    if used is not None:
        fell_short = used + 1 < terms.cap
    else:
        fell_short = context is not None and fewest_tokens(terms.prompt) + terms.cap > context
    if not fell_short and terms.cap == terms.output_cap and terms.cap < terms.budget:
        raise RequestFailed(Trouble.QUESTION, phrases.OUTPUT_CAPPED(cap=terms.cap, budget=terms.budget))
    return StopReason.CONTEXT_FULL if fell_short or terms.cap < terms.budget else StopReason.TOKEN_LIMIT


def _context_was_accepted(draft: Draft, terms: Terms) -> bool:
    """A server that was restarted with less than the user accepted is at fault again."""
    accepted = terms.settings.accepted_context
    if accepted is None:
        return False
    if terms.facts.context is not None and terms.facts.context < accepted:
        return False
    if draft.prompt_tokens is None or draft.completion_tokens is None:
        return True
    reached_our_cap = draft.completion_tokens + 1 >= terms.cap
    return reached_our_cap or draft.prompt_tokens + draft.completion_tokens + _SLACK >= accepted


def _check_prompt_was_read(draft: Draft, terms: Terms) -> None:
    """Ollama cuts a prompt to its window, or to half of it, and answers as if nothing had happened."""
    counted, context = draft.prompt_tokens or 0, terms.facts.context
    if not draft.has_text and context is not None and fewest_tokens(terms.prompt) > context:
        raise RequestFailed(Trouble.QUESTION, phrases.NOTHING_SENT())
    is_ollama = terms.facts.make == makes.OLLAMA.id
    held = counted + (draft.completion_tokens or 0)
    if is_ollama and context is not None and held > context + _SLACK:
        raise RequestFailed(Trouble.QUESTION, phrases.PROMPT_CUT(counted=context, estimated=held))
    if _is_too_few(counted, terms.prompt, is_ollama):
        cause = phrases.PROMPT_CUT(counted=counted, estimated=estimate_tokens(terms.prompt))
        raise RequestFailed(Trouble.QUESTION, cause)


def _is_too_few(counted: int, prompt: str, is_ollama: bool) -> bool:
    # Small counts are left alone, because some releases count only what wasn't cached.
    if counted < 256:
        return False
    is_window_sized = (counted + _SLACK) % 512 <= 2 * _SLACK
    if is_ollama and is_window_sized:
        return counted * 1.25 < estimate_tokens(prompt)
    return (is_ollama or is_window_sized) and counted < fewest_tokens(prompt)
