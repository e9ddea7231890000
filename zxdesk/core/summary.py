"""A run's figures, as the aggregation gives them."""

from enum import StrEnum

from pydantic import Field, field_validator

from zxdesk.core.attempt import Attempt, Tokens
from zxdesk.core.messages import Message
from zxdesk.core.record import Record, seldom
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
    UNREACHED = "unreached"
    """A project stopped before this task. That is settled, and nothing was asked."""

    @classmethod
    def of(cls, attempt: Attempt | None) -> "Mark":
        if attempt is None or attempt.outcome is Outcome.PENDING:
            return cls.PENDING
        if attempt.outcome is Outcome.ENVIRONMENT_ERROR:
            return cls.ENVIRONMENT
        if attempt.outcome is Outcome.NEEDS_REVIEW:
            return cls.REVIEW
        return cls.UNREACHED if attempt.tries == 0 else cls.of_score(attempt.score or 0)

    @classmethod
    def of_score(cls, score: float) -> "Mark":
        return cls.PASS if score >= PASS_MARK else cls.PARTIAL if score else cls.FAIL


class Figure(Record):
    """A score from 0 to 100 with its 95% interval; both are None until a question counts."""

    score: float | None
    interval: tuple[float, float] | None
    questions: int
    counted: int


class ProjectFigures(Record):
    """Of one web project, or of all together. Each repeat adds its counts."""

    tasks: int
    passed: int
    """So far, wherever they stand."""
    counted: int
    """The N of the figures: the tasks of projects that are scored, and graded to their end."""
    stretches: tuple[int, ...]
    """The opening tasks passed within one try, within two, and so on."""
    first_errors: int
    is_scored: bool
    part: tuple[int, int] | None = None
    """The first and the last task asked, where they are not the whole project."""

    def pass_at(self, tries: int) -> float | None:
        is_known = self.counted and tries <= len(self.stretches)
        return 100 * self.stretches[tries - 1] / self.counted if is_known else None

    @property
    def error_at_1(self) -> float | None:
        return 100 * self.first_errors / self.counted if self.counted else None


class WebFigures(Record):
    total: ProjectFigures
    projects: dict[str, ProjectFigures]
    intervals: tuple[tuple[float, float], ...]
    """Of the total's Pass@1, Pass@2 and so on. Empty until a project counts."""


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
    web: WebFigures | None = seldom()

    @field_validator("marks")
    @classmethod
    def _with_every_mark(cls, marks: dict[Mark, int]) -> dict[Mark, int]:
        """A stored summary may be older than a mark."""
        return dict.fromkeys(Mark, 0) | marks

    @property
    def trials(self) -> int:
        return sum(self.marks.values())

    @property
    def graded(self) -> int:
        return sum(self.marks[mark] for mark in (Mark.PASS, Mark.PARTIAL, Mark.FAIL, Mark.UNREACHED))

    @property
    def scoring_complete(self) -> bool:
        return self.graded == self.trials
