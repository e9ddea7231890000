"""The smallest gap between two models that a paper can be expected to show."""

import math
from collections import defaultdict
from statistics import NormalDist

from zxdesk.core.paper import Paper

UNRELATED, RELATED = 0.25, 0.10
"""The share of questions that just one of two models passes: any two models, and two builds of one."""
_FAMILY_CORRELATION = 0.3
_SPARE = NormalDist().inv_cdf(0.8)


def smallest_gap(paper: Paper, disagreement: float, critical: float) -> int | None:
    """Whole points that are found four times in five. None if the paper is too small for any gap."""
    scale = _variance_scale(paper)
    for points in range(1, 100) if scale else ():
        gap = points / 100
        # Models that are this far apart disagree at least this often.
        variance = (max(disagreement, gap) - gap**2) * scale
        imagined = critical**2 / 2 * scale
        margin = critical * math.sqrt(variance + imagined * scale * (1 + gap**2))
        if gap - _SPARE * math.sqrt(variance) > margin:
            return points
    return None


def _variance_scale(paper: Paper) -> float:
    """One over the number of independent, equally weighted questions that the paper is worth."""
    questions = {each.question: each for each in paper.instances if each.in_total}.values()
    in_dimension: dict[str, float] = defaultdict(float)
    for question in questions:
        in_dimension[question.dimension] += question.weight
    all_weight = sum(paper.dimension_weights[name] for name in in_dimension)
    of_families: dict[str, float] = defaultdict(float)
    apart = 0.0
    for question in questions:
        dimension = question.dimension
        share = paper.dimension_weights[dimension] / all_weight * question.weight / in_dimension[dimension]
        of_families[question.family] += share
        apart += share**2
    together = sum(share**2 for share in of_families.values())
    return _FAMILY_CORRELATION * together + (1 - _FAMILY_CORRELATION) * apart
