"""Lan and DeMets's error spending: how far out a statistic must lie when it is looked at again and again."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

_WIDEST = 8.0
_POINTS_PER_STEP = 4
"""Grid points to the standard deviation of a step between looks."""


@lru_cache(maxsize=16)
def critical_values(information: tuple[float, ...], spent: tuple[float, ...]) -> tuple[float, ...]:
    """For looks at these rising shares of the information, the last of which is 1.

    By each look, a normal statistic has left its two-sided bounds with the chance that is `spent` by then.
    The chances come from carrying its density from look to look, as Armitage, McPherson and Rowe did.
    """
    gains, chances = _steps(information), _steps(spent)
    still_inside, found = [(0.0, 1.0)], []
    for look, (share, gain) in enumerate(zip(information, gains, strict=True)):
        spread = math.sqrt(gain)
        bound = _bound_crossed_with(chances[look], still_inside, spread, _WIDEST * math.sqrt(share))
        found.append(bound / math.sqrt(share))
        finest = math.sqrt(min(gains[look : look + 2])) / _POINTS_PER_STEP
        still_inside = [
            (point, width * _density(point, still_inside, spread)) for point, width in _simpson(bound, finest)
        ]
    return tuple(found)


def _steps(rising: Sequence[float]) -> list[float]:
    return [now - before for before, now in pairwise((0.0, *rising))]


def _bound_crossed_with(
    chance: float, masses: Sequence[tuple[float, float]], spread: float, highest: float
) -> float:
    lowest = 0.0
    for _ in range(30):
        middle = (lowest + highest) / 2
        # The masses are symmetric about 0, so both tails together are twice the upper one.
        crossing = sum(mass * math.erfc((middle - at) / spread / math.sqrt(2)) for at, mass in masses)
        lowest, highest = (middle, highest) if crossing > chance else (lowest, middle)
    return highest


def _density(point: float, masses: Sequence[tuple[float, float]], spread: float) -> float:
    height = sum(mass * math.exp(-(((point - at) / spread) ** 2) / 2) for at, mass in masses)
    return height / spread / math.sqrt(2 * math.pi)


def _simpson(bound: float, finest: float) -> list[tuple[float, float]]:
    """Points from -bound to bound, each with its weight in Simpson's rule."""
    steps = 2 * math.ceil(bound / finest)
    step = 2 * bound / steps
    return [
        (n * step - bound, step / 3 * (1 if n in (0, steps) else 4 if n % 2 else 2)) for n in range(steps + 1)
    ]
