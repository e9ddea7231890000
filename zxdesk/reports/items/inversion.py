"""Whether the models that fail a question are the better ones, by more than chance."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import NormalDist, fmean
from typing import NamedTuple

from zxdesk.core.verdict import PASS_MARK
from zxdesk.scoring.estimate import Scored, Stratum, critical_value, difference_interval, operand

FEWEST_MODELS = 6
"""With fewer, even the most lopsided split of passes and failures is likelier than `MOST_CHANCE`."""
MOST_CHANCE = 0.05
_MOST_COUNTED_EXACTLY = 40

Scores = Mapping[int, float]
"""By model."""


class Inversion(NamedTuple):
    chance: float
    """That a question which has nothing to do with ability would look as inverted."""
    passers: float
    failers: float
    """The mean score, on the other questions, of the models that fail it."""


class Inversions:
    """A model's ability is its plain mean on the other questions that all of a question's models answered."""

    def __init__(self, questions: Sequence[tuple[str, Scores]]) -> None:
        """Each question comes with its family."""
        self._questions = questions
        self._by_models: dict[frozenset[int], list[int]] = {}
        for index, (_family, scores) in enumerate(questions):
            self._by_models.setdefault(frozenset(scores), []).append(index)
        self._grounds: dict[frozenset[int], tuple[list[int], dict[int, float]]] = {}

    def at(self, index: int) -> Inversion | None:
        scores = self._questions[index][1]
        passers = [model for model, score in scores.items() if score >= PASS_MARK]
        failers = [model for model, score in scores.items() if score < PASS_MARK]
        if len(scores) < FEWEST_MODELS or not passers or not failers:
            return None
        shared, sums = self._ground(frozenset(scores))
        if len(shared) < 2:
            return None
        ability = {model: round((sums[model] - scores[model]) / (len(shared) - 1), 6) for model in scores}
        passing = sorted(ability[model] for model in passers)
        # Models of equal ability are no evidence, so a tie isn't counted as an upset.
        upsets = sum(bisect_left(passing, ability[model]) for model in failers)
        chance = chance_of(upsets, len(failers), len(passers))
        if chance > MOST_CHANCE:
            return None
        # An order among models that are all alike is noise, however well the question goes against it.
        others, critical = [self._questions[other] for other in shared if other != index], critical_value(1)
        lower, higher = (
            operand(
                [Stratum(1.0, [Scored(family, 1.0, _mean(own, side)) for family, own in others])], critical
            )
            for side in (passers, failers)
        )
        if difference_interval(lower, higher, critical)[0] <= 0:
            return None
        return Inversion(chance, fmean(passing), _mean(ability, failers))

    def _ground(self, models: frozenset[int]) -> tuple[list[int], dict[int, float]]:
        """The questions that all these models answered, and each model's sum on them."""
        if models not in self._grounds:
            shared = [index for own, indexes in self._by_models.items() if models <= own for index in indexes]
            rows = [self._questions[index][1] for index in shared]
            self._grounds[models] = shared, {model: sum([row[model] for row in rows]) for model in models}
        return self._grounds[models]


def chance_of(upsets: int, failers: int, passers: int) -> float:
    """Mann and Whitney's one-sided test: how often a random split has this many failers above passers."""
    if failers + passers <= _MOST_COUNTED_EXACTLY:
        return sum(_splits(failers, passers)[upsets:]) / math.comb(failers + passers, failers)
    pairs = failers * passers
    return NormalDist(pairs / 2, math.sqrt(pairs * (failers + passers + 1) / 12)).cdf(pairs - upsets + 0.5)


@cache
def _splits(failers: int, passers: int) -> tuple[int, ...]:
    """How many splits give 0, 1, 2… upsets. The best model either fails, above every passer, or passes."""
    if not failers or not passers:
        return (1,)
    it_fails = (0,) * passers + _splits(failers - 1, passers)
    it_passes = _splits(failers, passers - 1) + (0,) * failers
    return tuple(map(sum, zip(it_fails, it_passes, strict=True)))


def _mean(scores: Scores, models: Sequence[int]) -> float:
    return sum([scores[model] for model in models]) / len(models)
