"""Stop when decided: where a batch looks at its scores, and what it may conclude there.

The looks are fixed by the paper and the order alone, before any answer. Each has an interval for every
pair of models, and all of those hold together 95% of the time. So a wrong "better" and a wrong "within the
margin" share one 5%.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from zxdesk.core.decision import Decision, Lead, Ruling
from zxdesk.core.paper import Paper
from zxdesk.scoring.common import SharedQuestion
from zxdesk.scoring.estimate import CONFIDENCE, difference_interval
from zxdesk.scoring.paired import operands, pairs_among
from zxdesk.scoring.spending import critical_values

_SHARES = (0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.85)
"""Of the families. Every look costs a little power, and a model file has to be loaded again."""
_FEWEST_AT_FIRST, _FEWEST_IN_A_BLOCK = 20, 10
_FEWEST_DEGREES = 5
"""With fewer, the imagined families and the spread between dimensions make most of the interval."""
_LEAST_GAIN = 0.02
"""A look must know this much more than the one before, and the last this much more than it."""


class Look(NamedTuple):
    families: int
    """How far into the order it reaches."""
    critical: float


def _spent_by(information: float) -> float:
    """The share of the error that is used up by this share of the information: Pocock's shape."""
    return math.log(1 + (math.e - 1) * information)


def plan_looks(
    paper: Paper, order: Sequence[Sequence[int]], models: int, spending: Callable[[float], float] = _spent_by
) -> list[Look]:
    """`order` has each family's positions. The last look is at all of them."""
    dimensions = [{paper.instances[position].dimension for position in family} for family in order]
    in_paper = Counter(name for names in dimensions for name in names)

    def information(families: int) -> float:
        """0 until each dimension can show a spread, because the total needs them all."""
        seen = Counter(name for names in dimensions[:families] for name in names)
        if any(seen[name] < min(2, count) for name, count in in_paper.items()):
            return 0.0
        return 1 / sum(paper.dimension_weights[name] ** 2 / count for name, count in seen.items())

    whole = information(len(order))
    shares: dict[int, float] = {}
    for families in (round(share * len(order)) for share in _SHARES):
        earliest = max(shares) + _FEWEST_IN_A_BLOCK if shares else _FEWEST_AT_FIRST
        if earliest <= families <= len(order) - _FEWEST_IN_A_BLOCK:
            share = information(families) / whole
            if max(shares.values(), default=0) * (1 + _LEAST_GAIN) < share < 1 - _LEAST_GAIN:
                shares[families] = share
    shares[len(order)] = 1.0
    error = (1 - CONFIDENCE) / pairs_among(models)
    spent = tuple(error * spending(share) for share in shares.values())
    criticals = zip(shares, critical_values(tuple(shares.values()), spent), strict=True)
    return [Look(families, _for_few(normal, families - len(in_paper))) for families, normal in criticals]


def _for_few(normal: float, degrees_of_freedom: int) -> float:
    """Near to Student's quantile, because a spread that is estimated from few families may be too small."""
    return normal + (normal**3 + normal) / (4 * max(degrees_of_freedom, _FEWEST_DEGREES))


def weigh_up(
    questions: Sequence[SharedQuestion],
    paper: Paper,
    labels: Sequence[str],
    margin: float,
    critical: float,
) -> Decision:
    """The leader against each of the others, on at least one question."""
    sides = operands(questions, paper.dimension_weights, critical)
    leader = max(range(len(sides)), key=lambda run: sides[run].score)
    leads = []
    for run, side in enumerate(sides):
        if run != leader:
            gap, found = sides[leader].score - side.score, difference_interval(side, sides[leader], critical)
            leads.append(
                Lead(over=labels[run], difference=gap, interval=found, ruling=Ruling.of(found, margin))
            )
    return Decision(
        leader=labels[leader],
        leads=tuple(leads),
        margin=margin,
        questions=len(questions),
        out_of=len({each.question for each in paper.instances}),
        critical=critical,
    )
