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


class Interval(NamedTuple):
    score: float
    low: float
    high: float


class Estimate(NamedTuple):
    score: float
    centre: float
    """The score with the imagined families counted in."""
    residuals: tuple[float, ...]
    least_error: float
    """The standard error is the length of this and the residuals together."""
    families: int


def weighted_score(strata: Sequence[Stratum]) -> float:
    total = math.fsum(s.weight * _mean(s.questions) for s in strata) / math.fsum(s.weight for s in strata)
    # Weights such as 0.07 aren't exact in binary, and a perfect score must be 100.
    return round(total, 10)


def interval(strata: Sequence[Stratum]) -> tuple[float, float]:
    """Agresti and Coull's interval, extended to weights, clusters and strata.

    About two imagined families that score 0, and two that score 100, are shared out over the dimensions
    (as Price and Bonett do for sums of proportions). They keep a small perfect score from looking certain.
    """
    critical = critical_value(1)
    found = _estimate(strata, critical**2 / 2, middle=50.0)
    margin = critical * math.hypot(found.least_error, *found.residuals)
    low, high = _around(found.score, found.centre, margin, lowest=0.0)
    # One stray family among a few is too common for the normal curve. Markov's inequality bounds it instead.
    questions = [question for stratum in strata for question in stratum.questions]
    if len({each.family for each in questions if each.score > 0}) == 1:
        low = min(low, (1 - CONFIDENCE) * found.score)
    if len({each.family for each in questions if each.score < 100}) == 1:
        high = max(high, 100 - (1 - CONFIDENCE) * (100 - found.score))
    return low, high


def operand(strata: Sequence[Stratum], critical: float) -> Estimate:
    """One run's side of a difference. All of it is linear in the scores, so it serves for every pair.

    About one imagined family goes wholly to each run, as Bonett and Price do for paired proportions.
    """
    return _estimate(strata, critical**2 / 4, middle=0.0)


def difference_interval(first: Estimate, second: Estimate, critical: float) -> tuple[float, float]:
    """For the second's score minus the first's, on the same questions in the same order."""
    margin = critical * math.hypot(first.least_error, math.dist(first.residuals, second.residuals))
    low, high = _around(second.score - first.score, second.centre - first.centre, margin, lowest=-100.0)
    # So few families that luck sends them all one way too often, which the normal curve doesn't know.
    if 0.5**first.families > NormalDist().cdf(-critical):
        return min(low, 0.0), max(high, 0.0)
    return low, high


def stands_above(higher: Interval, lower: Interval, comparisons: int) -> bool:
    """For two scores, each with its 95% interval, on different questions: Newcombe's way, corrected."""
    doubt = math.hypot(higher.score - higher.low, lower.high - lower.score)
    return higher.score - lower.score > doubt * critical_value(comparisons) / critical_value(1)


def critical_value(comparisons: int) -> float:
    """Standard errors to each side, so that this many intervals all hold together 95% of the time.

    It is Sidak's correction, which is safe for two-sided intervals however they are correlated.
    """
    return NormalDist().inv_cdf((1 + CONFIDENCE ** (1 / comparisons)) / 2)


def _estimate(strata: Sequence[Stratum], at_each_end: float, middle: float) -> Estimate:
    """The imagined families score 100, and as far below `middle`. The variance is the cluster sandwich."""
    score = weighted_score(strata)
    all_weight = math.fsum(stratum.weight for stratum in strata)
    imagined = at_each_end / len(strata)
    centre = least_variance = 0.0
    of_families: dict[str, float] = defaultdict(float)
    of_imagined = []
    for stratum in strata:
        share = stratum.weight / all_weight
        weights, points = _by_family(stratum.questions)
        weight = math.fsum(weights.values())
        typical = math.fsum(each**2 for each in weights.values()) / weight
        padded_weight = weight + 2 * imagined * typical
        padded_mean = (math.fsum(points.values()) + 2 * imagined * typical * middle) / padded_weight
        centre += share * padded_mean
        pull = math.sqrt(2 * imagined) * share * typical / padded_weight
        least_variance += (pull * (100 - middle)) ** 2
        of_imagined.append(pull * (padded_mean - middle))

        families = len(weights)
        # A lone family has no spread of its own to show, so it is measured against the whole score.
        expected = padded_mean if families > 1 else score
        correction = math.sqrt(families / (families - 1)) if families > 1 else 1.0
        for family, family_weight in weights.items():
            of_families[family] += (
                correction * share * (points[family] - family_weight * expected) / padded_weight
            )
    residuals = (*of_families.values(), *of_imagined)
    return Estimate(score, centre, residuals, math.sqrt(least_variance), len(of_families))


def _around(score: float, centre: float, margin: float, lowest: float) -> tuple[float, float]:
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
