"""What a regrade leaves behind. Nothing is removed: the earlier verdicts and observations stay."""

from zxdesk.core.paper import Instance
from zxdesk.core.record import JsonObject, Record


class Regrading(Record):
    """A step of one attempt's evidence."""

    at: float
    verdicts: int
    """So many of the attempt's verdicts came before it."""
    lapsed_reviews: int = 0
    """Among so many of its first reviews, the judge's rulings were about other criteria."""
    replaced: Instance | None = None
    """The question as it was, if it changed."""
    observations: tuple[JsonObject | None, ...] | None = None
    """One for each turn, where the replies were executed again."""


class Regraded(Record):
    """One regrade of a whole run."""

    at: float
    score_before: float | None
