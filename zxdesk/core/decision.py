"""What the test of a batch that stops when decided has found."""

from enum import StrEnum

from zxdesk.core.record import Record


class Ruling(StrEnum):
    """How a model stands to the leader."""

    WORSE = "worse"
    WITHIN_MARGIN = "within_margin"
    UNDECIDED = "undecided"

    @classmethod
    def of(cls, interval: tuple[float, float], margin: float) -> "Ruling":
        """A gap that is real but smaller than the margin is one that the user doesn't care about."""
        low, high = interval
        if -margin < low and high < margin:
            return cls.WITHIN_MARGIN
        return cls.WORSE if low > 0 else cls.UNDECIDED


class Lead(Record):
    """The leader's score minus another model's."""

    over: str
    """That model's label."""
    difference: float
    interval: tuple[float, float]
    ruling: Ruling


class Decision(Record):
    """The look at which the test ended. Only the look at the whole paper can leave a lead undecided."""

    leader: str
    """The label of the model that scored highest on the questions tested."""
    leads: tuple[Lead, ...]
    margin: float
    questions: int
    """How many were tested."""
    out_of: int
    critical: float
    """The intervals' half-width in standard errors, which allows for every look and every pair of models."""

    @property
    def is_early(self) -> bool:
        return self.questions < self.out_of

    @property
    def is_reached(self) -> bool:
        return all(lead.ruling is not Ruling.UNDECIDED for lead in self.leads)
