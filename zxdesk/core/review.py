"""What a judge or a person adds to an attempt. Like evidence, it is never edited."""

from typing import Literal, TypeAlias

from pydantic import Field

from zxdesk.core.evidence import Ask, Reply, Request
from zxdesk.core.messages import Message
from zxdesk.core.record import Record

LONGEST_REASON = 2000


class Judgement(Record):
    """One request to the judge, with its reply or why there is none."""

    type: Literal["judgement"] = "judgement"
    judge: str
    at: float
    ask: Ask
    request: Request | None = None
    reply: Reply | None = None
    failure: Message | None = None
    lapsed: bool = Field(default=False, exclude=True)
    """Never stored: it is how a ruling reads once a regrade has changed what the judge is asked."""


class Decision(Record):
    type: Literal["decision"] = "decision"
    at: float
    score: float | None = Field(ge=0, le=100)
    """None takes the earlier decision back."""
    reason: str
    score_before: float | None = None
    """What the rules or the judge had given by then. None where it was in review."""


Entry: TypeAlias = Judgement | Decision


class Oversight(Record):
    """Marks a verdict that is not the rules' alone, with what the summary needs to know of it."""

    rule_score: float | None = None
    awaits_judge: bool = False
    judge_was_silent: bool = False
    """The request failed, so another may well work."""
    judge_passed: bool | None = None
    """What the judge said, whether or not its ruling counted."""
    judge_tokens: tuple[int, int] = (0, 0)
    """In and out, as reported, of all that any judge said about the attempt."""
    decided: bool = False
    score_before: float | None = None
    """See `Decision.score_before`."""


class OversightTally(Record):
    awaiting_judge: int = 0
    """In review only until the judge gets to them."""
    judged: int = 0
    """Verdicts that rest on the judge's ruling."""
    decided: int = 0
    """Verdicts that a person gave: changed, settled, or confirmed as they stood."""
    changed: int = 0
    settled: int = 0
    compared: int = 0
    """A person's verdicts on which the judge had an opinion too."""
    agreed: int = 0
    judge_tokens_in: int = 0
    judge_tokens_out: int = 0
