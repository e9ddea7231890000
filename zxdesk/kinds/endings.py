"""Reasons that come from how a reply ended, and not from what it says."""

from zxdesk.core.evidence import Reply, StopReason
from zxdesk.core.messages import Message
from zxdesk.kinds import phrases

BUDGETS = {
    StopReason.TOKEN_LIMIT: phrases.TOKEN_BUDGET,
    StopReason.THINKING_LIMIT: phrases.THINKING_BUDGET,
    StopReason.TIME_LIMIT: phrases.TIME_BUDGET,
    StopReason.CONTEXT_FULL: phrases.CONTEXT_BUDGET,
}


def was_interrupted(reply: Reply) -> bool:
    """A server's filter may stop a reply anywhere, just as a budget does."""
    return reply.cut_short or reply.stop_reason is StopReason.REFUSAL


def why_no_answer(reply: Reply) -> Message | None:
    """For a reply in which no answer was found: the budget, a refusal or silence, if it was one of those."""
    if reply.cut_short:
        still_thinking = reply.thinking and not reply.final
        phrase = phrases.CUT_WHILE_THINKING if still_thinking else phrases.CUT_BEFORE_ANSWER
        return phrase(budget=BUDGETS[reply.stop_reason]())
    if reply.ending is StopReason.REFUSAL:
        return phrases.REFUSED()
    if reply.ending is StopReason.EMPTY:
        return phrases.ONLY_THINKING() if reply.thinking else phrases.EMPTY()
    return None
