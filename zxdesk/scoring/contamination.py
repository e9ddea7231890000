"""A model's score on the released generated questions, beside its score on fresh ones."""

from dataclasses import dataclass

from zxdesk.scoring.aggregate import question_scores
from zxdesk.scoring.estimate import Stratum, interval, weighted_score
from zxdesk.scoring.ledger import Ledger


@dataclass(frozen=True)
class SeedGap:
    questions: int
    released: float
    fresh: float
    interval: tuple[float, float]
    """Of released minus fresh."""

    @property
    def gap(self) -> float:
        return self.released - self.fresh

    @property
    def is_suspect(self) -> bool:
        return self.interval[0] > 0


def seed_gap(released: Ledger, fresh: Ledger) -> SeedGap | None:
    """Paired by question, over the generated ones that count in both. None if there are none."""
    before, after = (
        {
            first.question: scored
            for first, scored in question_scores(ledger)
            if scored and first.seed is not None
        }
        for ledger in (released, fresh)
    )
    pairs = [(before[name], after[name]) for name in before if name in after]
    if not pairs:
        return None
    # A difference from -100 to 100 is a score from 0 to 100, halved and shifted.
    shifted = [old._replace(score=(old.score - new.score + 100) / 2) for old, new in pairs]
    low, high = interval([Stratum(1, shifted)])
    scores = (weighted_score([Stratum(1, side)]) for side in zip(*pairs, strict=True))
    return SeedGap(len(pairs), next(scores), next(scores), (2 * low - 100, 2 * high - 100))
