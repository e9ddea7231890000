"""What grading concludes from a question and its evidence."""

from enum import StrEnum

from zxdesk.core.evidence import StopReason
from zxdesk.core.failing import Failing
from zxdesk.core.messages import Message
from zxdesk.core.record import Record, seldom
from zxdesk.core.review import Oversight

PASS_MARK = 60


class Outcome(StrEnum):
    GRADED = "graded"
    ENVIRONMENT_ERROR = "environment_error"
    NEEDS_REVIEW = "needs_review"
    PENDING = "pending"


class Statement(Record):
    """Something that the final reply's free text must say, in any words."""

    meaning: str
    must_hold: tuple[str, ...] = ()
    """The amounts, dates and identifiers without which a quote doesn't say it."""


class Check(Record):
    name: Message
    passed: bool
    expected: str = ""
    got: str = ""
    span: tuple[int, int] | None = None
    """Where `got` was read: character offsets into the last turn's final reply."""
    advisory: bool = False
    """It is reported, and has no part in the score."""
    statement: Statement | None = None
    """Set where a judge may rule on the check. A kind sets it only if passing all such checks means 100."""


class Verdict(Record):
    outcome: Outcome
    reason: Message
    """One sentence that says why."""
    score: float | None = None
    """0 to 100. Only a graded attempt has one."""
    stop_reason: StopReason | None = None
    content_correct: bool | None = None
    checks: tuple[Check, ...] = ()
    oversight: Oversight | None = None
    """None in the verdict of the rules alone, which is kept beside any later one."""

    @property
    def failing(self) -> Failing | None:
        """Read from the codes of its reason and its failed checks, so it needs no storing."""
        if self.score is None or self.score >= 100:
            return None
        failed = (check.name for check in self.checks if not (check.passed or check.advisory))
        found = {each for message in (self.reason, *failed) for each in message.failings()}
        return next(each for each in Failing if each in found) if found else None

    tries: int | None = seldom()
    """For a project's task, how many the model used. 0 where the project stopped before it."""
