"""A weighted score over dimensions, with a 95% interval that treats each family as one cluster."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95


class Scored(NamedTuple):
    """One question that counts."""

    family: str
    weight: float
    score: float


class Stratum(NamedTuple):
    """A dimension with at least one question that counts."""

    weight: float
    questions: Sequence[Scored]


def weighted_score(strata: Sequence[Stratum]) -> float:
    total = math.fsum(s.weight * _mean(s.questions) for s in strata) / math.fsum(s.weight for s in strata)
    # Weights such as 0.07 aren't exact in binary, and a perfect score must be 100.
    return round(total, 10) + 0.0  # Never -0.0.


def interval(strata: Sequence[Stratum]) -> tuple[float, float]:
    """Agresti and Coull's interval, extended to weights, clusters and strata.

    About two imagined families that score 0, and two that score 100, are shared out over the dimensions
    (as Price and Bonett do for sums of proportions). They keep a small perfect score from looking certain.
    """
    z = _critical_value(1)
    return _padded_interval(strata, z, z**2 / 2, lowest=0.0)


def difference_interval(
    strata: Sequence[Stratum], comparisons: int = 1, least_critical: float = 0
) -> tuple[float, float]:
    """The same for questions scored from -100 to 100, each as one run's score minus another's.

    About one imagined family goes wholly each way, as in Bonett and Price's interval for paired proportions.
    The interval is one of `comparisons` that all hold together 95% of the time.
    """
    z = max(_critical_value(comparisons), least_critical)
    return _padded_interval(strata, z, z**2 / 4, lowest=-100.0)


def _critical_value(comparisons: int) -> float:
    """Sidak's correction, which holds for two-sided intervals however they are correlated."""
    return NormalDist().inv_cdf((1 + CONFIDENCE ** (1 / comparisons)) / 2)


def _padded_interval(
    strata: Sequence[Stratum], z: float, at_each_end: float, lowest: float
) -> tuple[float, float]:
    """The variance is the cluster sandwich, so questions of one family don't count as independent."""
    score = weighted_score(strata)
    all_weight = math.fsum(stratum.weight for stratum in strata)
    imagined = at_each_end / len(strata)
    centre = variance = 0.0
    residuals: dict[str, float] = defaultdict(float)
    for stratum in strata:
        share = stratum.weight / all_weight
        weights, points = _by_family(stratum.questions)
        weight = math.fsum(weights.values())
        typical = math.fsum(each**2 for each in weights.values()) / weight
        padded_weight = weight + 2 * imagined * typical
        padded_mean = (math.fsum(points.values()) + imagined * typical * (lowest + 100)) / padded_weight
        centre += share * padded_mean
        to_the_ends = (padded_mean - lowest) ** 2 + (100 - padded_mean) ** 2
        variance += imagined * (share * typical / padded_weight) ** 2 * to_the_ends

        families = len(weights)
        # A lone family has no spread of its own to show, so it is measured against the whole score.
        middle = padded_mean if families > 1 else score
        correction = math.sqrt(families / (families - 1)) if families > 1 else 1.0
        for family, family_weight in weights.items():
            residuals[family] += (
                correction * share * (points[family] - family_weight * middle) / padded_weight
            )
    margin = z * math.sqrt(variance + math.fsum(residual**2 for residual in residuals.values()))
    return max(lowest, min(score, centre - margin)), min(100.0, max(score, centre + margin))


def _mean(questions: Sequence[Scored]) -> float:
    return math.fsum(q.weight * q.score for q in questions) / math.fsum(q.weight for q in questions)


def _by_family(questions: Sequence[Scored]) -> tuple[dict[str, float], dict[str, float]]:
    weights: dict[str, float] = defaultdict(float)
    points: dict[str, float] = defaultdict(float)
    for question in questions:
        weights[question.family] += question.weight
        points[question.family] += question.weight * question.score
    return weights, points
