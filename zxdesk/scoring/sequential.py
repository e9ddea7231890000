"""Stop when decided: where a batch looks at its scores, and what it may conclude there.

The looks are fixed by the paper and the order alone, before any answer. Each has an interval for every
pair of models, and all of those hold together 95% of the time. So a wrong "better" and a wrong "within the
margin" share one 5%.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from zxdesk.core.decision import Decision, Lead, Ruling
from zxdesk.core.paper import Paper
from zxdesk.scoring.common import SharedQuestion
from zxdesk.scoring.estimate import CONFIDENCE
from zxdesk.scoring.paired import paired_difference, pairs_among, shared_figure
from zxdesk.scoring.spending import critical_values

_SHARES = (0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.85)
"""Of the families. Every look costs a little power, and a model file has to be loaded again."""
_FEWEST_AT_FIRST, _FEWEST_IN_A_BLOCK = 20, 10
_LEAST_GAIN = 0.02
"""A look must know this much more than the one before, and the last this much more than it."""


class Look(NamedTuple):
    families: int
    """How far into the order it reaches."""
    critical: float


def plan_looks(paper: Paper, order: Sequence[Sequence[int]], models: int) -> list[Look]:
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
    return list(map(Look, shares, critical_values(tuple(shares.values()), error)))


def weigh_up(
    questions: Sequence[SharedQuestion],
    paper: Paper,
    labels: Sequence[str],
    margin: float,
    critical: float,
) -> Decision:
    """The leader against each of the others, on at least one question."""
    runs, dimension_weights = range(len(labels)), paper.dimension_weights
    leader = max(runs, key=lambda run: shared_figure(questions, dimension_weights, run).score or 0)
    leads = []
    for run in runs:
        if run != leader:
            found = paired_difference(questions, dimension_weights, run, leader, least_critical=critical)
            assert found is not None
            ruling = Ruling.of(found.interval, margin)
            leads.append(
                Lead(over=labels[run], difference=found.difference, interval=found.interval, ruling=ruling)
            )
    return Decision(
        leader=labels[leader],
        leads=tuple(leads),
        margin=margin,
        questions=len(questions),
        out_of=len({each.question for each in paper.instances}),
        critical=critical,
    )
