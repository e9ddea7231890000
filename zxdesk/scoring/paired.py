"""Differences between runs, question by question, and which of them are more than chance.

`first`, `second` and `run` are indexes into the ledgers that `common_questions` was given.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from zxdesk.core.summary import Figure
from zxdesk.scoring.common import SharedQuestion
from zxdesk.scoring.estimate import (
    Estimate,
    Scored,
    Stratum,
    critical_value,
    difference_interval,
    interval,
    operand,
    weighted_score,
)


class Difference(NamedTuple):
    """The second run's score minus the first's, in points."""

    difference: float
    interval: tuple[float, float]
    questions: int
    families: int

    @property
    def decided(self) -> bool:
        low, high = self.interval
        return low > 0 or high < 0


class Standing(NamedTuple):
    run: int
    score: float
    rank: int
    """One more than the number of runs that are decidedly better, so runs may share a rank."""
    tied_with: tuple[int, ...]
    """The runs that it can't be told from, best first. A tie isn't transitive."""


def pairs_among(runs: int) -> int:
    return max(1, runs * (runs - 1) // 2)


def paired_difference(
    questions: Sequence[SharedQuestion],
    dimension_weights: Mapping[str, float],
    first: int = 0,
    second: int = 1,
    comparisons: int = 1,
    least_critical: float = 0,
) -> Difference | None:
    """None without a question. `comparisons` is the number of pairs of runs that are being looked at.

    Where the scores had a say in when the runs stopped, `least_critical` is their `Run.stopping_critical`.
    """
    if not questions:
        return None
    critical = max(critical_value(comparisons), least_critical)
    before, after = (operand(_strata(questions, dimension_weights, run), critical) for run in (first, second))
    families = {question.heading.family for question in questions}
    found = difference_interval(before, after, critical)
    return Difference(after.score - before.score, found, len(questions), len(families))


def dimension_differences(
    questions: Sequence[SharedQuestion],
    dimension_weights: Mapping[str, float],
    first: int = 0,
    second: int = 1,
    comparisons: int = 1,
    least_critical: float = 0,
) -> dict[str, Difference]:
    """For each dimension that has a question, corrected for their number as well as for `comparisons`."""
    dimensions = by_dimension(questions, dimension_weights)
    comparisons *= len(dimensions)
    found = {
        name: paired_difference(own, dimension_weights, first, second, comparisons, least_critical)
        for name, own in dimensions.items()
    }
    return {name: difference for name, difference in found.items() if difference}


def shared_figure(
    questions: Sequence[SharedQuestion], dimension_weights: Mapping[str, float], run: int
) -> Figure:
    """One run's score on these questions alone. On all of a run's questions, it is that run's own total."""
    strata = _strata(questions, dimension_weights, run)
    return Figure(
        score=weighted_score(strata) if strata else None,
        interval=interval(strata) if strata else None,
        questions=len(questions),
        counted=len(questions),
    )


def standings(
    questions: Sequence[SharedQuestion],
    dimension_weights: Mapping[str, float],
    least_criticals: Sequence[float] = (),
) -> list[Standing]:
    """Every run, best first, with ties corrected for the number of pairs. Empty without a question.

    `least_criticals` has each run's `Run.stopping_critical`, which holds for the pairs that it is in.
    """
    runs = range(len(questions[0].scores) if questions else 0)
    corrected = critical_value(pairs_among(len(runs)))
    criticals = [max(corrected, least) for least in least_criticals or [0] * len(runs)]
    sides_at = {critical: operands(questions, dimension_weights, critical) for critical in set(criticals)}

    def is_ahead(higher: int, lower: int) -> bool:
        critical = max(criticals[higher], criticals[lower])
        return difference_interval(sides_at[critical][lower], sides_at[critical][higher], critical)[0] > 0

    scores = [sides_at[criticals[run]][run].score for run in runs]
    order = sorted(runs, key=lambda run: -scores[run])
    beats = {pair for pair in combinations(order, 2) if is_ahead(*pair)}
    return [
        Standing(
            run,
            scores[run],
            1 + sum((other, run) in beats for other in runs),
            tuple(other for other in order if other != run and not {(other, run), (run, other)} & beats),
        )
        for run in order
    ]


def operands(
    questions: Sequence[SharedQuestion], dimension_weights: Mapping[str, float], critical: float
) -> list[Estimate]:
    """Each run's side of every difference."""
    runs = range(len(questions[0].scores) if questions else 0)
    return [operand(_strata(questions, dimension_weights, run), critical) for run in runs]


def by_dimension(
    questions: Sequence[SharedQuestion], dimension_weights: Mapping[str, float]
) -> dict[str, list[SharedQuestion]]:
    """The dimensions that have a question, in the order of the weights."""
    dimensions: dict[str, list[SharedQuestion]] = {name: [] for name in dimension_weights}
    for question in questions:
        dimensions[question.heading.dimension].append(question)
    return {name: own for name, own in dimensions.items() if own}


def _strata(
    questions: Sequence[SharedQuestion], dimension_weights: Mapping[str, float], run: int
) -> list[Stratum]:
    def scored(question: SharedQuestion) -> Scored:
        return Scored(question.heading.family, question.heading.weight, question.scores[run])

    dimensions = by_dimension(questions, dimension_weights)
    return [Stratum(dimension_weights[name], list(map(scored, own))) for name, own in dimensions.items()]
