"""How often the 95% interval holds the true score. `python -m tests.scoring.simulation` prints a table."""

import math
import random
from statistics import NormalDist

from zxdesk.scoring.estimate import Scored, Stratum, interval
from zxdesk.scoring.weights import BANK_DIMENSION_WEIGHTS, DIFFICULTY_WEIGHTS

_NORMAL = NormalDist()
_PLANNED_SIZES = (150, 106, 134, 42, 50, 45, 55, 104, 52, 60, 20)
_DIFFICULTY_SHARES = (0.2, 0.4, 0.3, 0.1)
LEVELS = (0.2, 0.5, 0.8, 0.92)
CORRELATIONS = (0.2, 0.7)


def dimension(chance, name, size, pass_rate, correlation):
    """Families of one to four questions, which share a part of their luck."""
    bar, questions = _NORMAL.inv_cdf(pass_rate), []
    while len(questions) < size:
        family, shared = f"{name}-{len(questions)}", chance.gauss() * math.sqrt(correlation)
        count = min(chance.randint(1, 4), size - len(questions))
        for weight in chance.choices(list(DIFFICULTY_WEIGHTS.values()), _DIFFICULTY_SHARES, k=count):
            luck = shared + chance.gauss() * math.sqrt(1 - correlation)
            questions.append(Scored(family, weight, 100.0 * (luck < bar)))
    return questions


def total_coverage(questions, level, correlation, papers, seed=1):
    chance, held = random.Random(f"{seed} {questions} {level} {correlation}"), 0
    sizes = [round(questions * size / sum(_PLANNED_SIZES)) for size in _PLANNED_SIZES]
    for _ in range(papers):
        strata, truth = [], 0
        for (name, weight), size in zip(BANK_DIMENSION_WEIGHTS.items(), sizes, strict=True):
            rate = _NORMAL.cdf(_NORMAL.inv_cdf(level) + chance.gauss(0, 0.4))
            strata.append(Stratum(weight, dimension(chance, name, size, rate, correlation)))
            truth += 100 * weight * rate
        low, high = interval(strata)
        held += low <= truth <= high
    return 100 * held / papers


def dimension_coverage(questions, level, correlation, papers, seed=1):
    chance, held = random.Random(f"{seed} {questions} {level} {correlation}"), 0
    for _ in range(papers):
        low, high = interval([Stratum(1, dimension(chance, "d", questions, level, correlation))])
        held += low <= 100 * level <= high
    return 100 * held / papers


if __name__ == "__main__":
    for coverage, sizes in ((total_coverage, (60, 250, 800)), (dimension_coverage, (5, 10, 20, 50, 150))):
        for size in sizes:
            found = [coverage(size, level, each, 2000) for each in CORRELATIONS for level in LEVELS]
            print(coverage.__name__, size, *found, f"mean {sum(found) / len(found):.1f}", flush=True)
