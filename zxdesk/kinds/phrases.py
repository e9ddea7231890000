"""The wording that all kinds share."""

from zxdesk.core.failing import Failing
from zxdesk.core.messages import Phrase

EMPTY = Phrase("ending.empty", "The reply is empty.")
ONLY_THINKING = Phrase("ending.only_thinking", "The model thought, but gave no final reply.")
REFUSED = Phrase("ending.refused", "The model refused to answer.", failing=Failing.REFUSED)
CUT_WHILE_THINKING = Phrase(
    "ending.cut_while_thinking", "{budget} ran out while the model was still thinking."
)
CUT_BEFORE_ANSWER = Phrase(
    "ending.cut_before_answer", "{budget} ran out before the model finished an answer."
)
TOKEN_BUDGET = Phrase("ending.token_budget", "The token budget")
THINKING_BUDGET = Phrase("ending.thinking_budget", "The thinking budget")
TIME_BUDGET = Phrase("ending.time_budget", "The time budget")
CONTEXT_BUDGET = Phrase("ending.context_budget", "The context")
