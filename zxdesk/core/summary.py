"""A run's figures, as the aggregation gives them."""

from enum import StrEnum

from pydantic import Field

from zxdesk.core.attempt import Attempt, Tokens
from zxdesk.core.messages import Message
from zxdesk.core.record import Record
from zxdesk.core.review import OversightTally
from zxdesk.core.verdict import PASS_MARK, Outcome


class Mark(StrEnum):
    """How a trial stands, at a glance."""

    PASS = "pass"
    PARTIAL = "partial"
    FAIL = "fail"
    ENVIRONMENT = "environment"
    REVIEW = "review"
    PENDING = "pending"

    @classmethod
    def of(cls, attempt: Attempt | None) -> "Mark":
        if attempt is None or attempt.outcome is Outcome.PENDING:
            return cls.PENDING
        if attempt.outcome is Outcome.ENVIRONMENT_ERROR:
            return cls.ENVIRONMENT
        if attempt.outcome is Outcome.NEEDS_REVIEW:
            return cls.REVIEW
        return cls.of_score(attempt.score or 0)

    @classmethod
    def of_score(cls, score: float) -> "Mark":
        return cls.PASS if score >= PASS_MARK else cls.PARTIAL if score else cls.FAIL


class Figure(Record):
    """A score from 0 to 100 with its 95% interval; both are None until a question counts."""

    score: float | None
    interval: tuple[float, float] | None
    questions: int
    counted: int


class Summary(Record):
    total: Figure
    dimensions: dict[str, Figure]
    marks: dict[Mark, int]
    """Trials by how they stand."""
    content_accuracy: float | None
    retried: int
    """Trials that were asked again after being graded."""
    adopted: Tokens
    spent: Tokens
    tokens_per_s: float | None
    """The speed of one reply, not of all slots together."""
    first_token_s: float | None
    """The median."""
    notes: tuple[tuple[Message, int], ...]
    """Each oddity of the replies that count, with how many had it."""
    oversight: OversightTally = Field(default_factory=OversightTally)

    @property
    def trials(self) -> int:
        return sum(self.marks.values())

    @property
    def graded(self) -> int:
        return self.marks[Mark.PASS] + self.marks[Mark.PARTIAL] + self.marks[Mark.FAIL]

    @property
    def scoring_complete(self) -> bool:
        return self.graded == self.trials
