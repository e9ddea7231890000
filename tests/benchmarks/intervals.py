"""The figures of docs/statistics.md: `python -m tests.benchmarks.intervals [PART…]`. All is seeded."""

import sys
from statistics import NormalDist, fmean, median

import numpy as np

from tests.scoring.simulation import Batches, World, bank_paper, difference_coverage, score_coverage
from zxdesk.scoring.estimate import critical_value
from zxdesk.scoring.paired import paired_difference
from zxdesk.scoring.resolution import RELATED, UNRELATED, smallest_gap
from zxdesk.scoring.sequential import plan_looks

PRESETS = ("quick", "standard", "full")
FINEST_MARGIN = 0.1
"""With it a batch goes on longest, and so has the most chances to err."""
MODELS = (
    ((5,), {"within": 0.7}),
    ((20,), {"within": 0.2, "partial": True}),
    ((50,), {"within": 0.7}),
    ((65,), {"within": 0.5, "partial": True}),
    ((80,), {"within": 0.2}),
    ((95,), {"within": 0.7}),
)
PAIRS = (
    ((60, 70), {"between": 0}),
    ((65, 70), {"between": 0.6, "partial": True}),
    ((90, 95), {"between": 0.6}),
    ((65, 70), {"between": 1, "within": 0.8}),
)
EQUALS = (
    ((65, 65), {"between": 0.6}),
    ((50, 50), {"between": 0, "within": 0.8}),
    ((92, 92), {"between": 0.9, "partial": True}),
)


def say(*parts):
    print(*(f"{part:.1f}" if isinstance(part, float) else part for part in parts), flush=True)


def scores():
    for preset in PRESETS:
        for totals, shape in MODELS:
            total, dimensions = score_coverage(World(preset, totals, **shape), 2000)
            found = dimensions.values()
            say(preset, totals, shape, "total", total, "dimensions: mean", fmean(found), "lowest", min(found))


def differences():
    for preset in PRESETS:
        for totals, shape in PAIRS:
            total, together = difference_coverage(World(preset, totals, **shape), 500)
            say(preset, totals, shape, "total", total, "all dimensions at once", together)


def errors():
    for preset in PRESETS:
        for totals, shape in EQUALS:
            found = Batches(World(preset, totals, **shape), FINEST_MARGIN, 2000)
            say(preset, totals, shape, "called different", found.called_different)
    say("quick, four equals: wrong", Batches(World("quick", (65,) * 4), FINEST_MARGIN, 1000).wrong)
    for preset, margin in zip(PRESETS, (20, 10, 5), strict=True):
        for shape in ({"between": 0.6}, {"between": 1, "within": 0.8}):
            found = Batches(World(preset, (70 - margin, 70), **shape), margin, 500)
            say(preset, shape, "a gap equal to the margin of", margin, "called within", found.called_within)


def savings():
    for between in (0, 0.6, 0.9):
        say("between", between, "equals disagree on", disagreement(World("full", (65, 65), between)))
        for gap in (5, 10, 20):
            found = Batches(World("full", (70 - gap, 70), between), 2, 500)
            say("  gap", gap, "median asked", found.median_asked, "called better", found.called_different)
        found = Batches(World("full", (70, 70), between), 5, 500)
        say("  equals, margin 5: median asked", found.median_asked, "called within", found.called_within)


def resolution():
    for preset in PRESETS:
        for share, between in ((UNRELATED, 0.6), (RELATED, 0.95)):
            gap = smallest_gap(bank_paper(preset), share, critical_value(1))
            world = World(preset, (70 - gap, 70), between, within=0.5)
            found = fmean(paired_difference(world.sit(), world.weights).decided for _ in range(300))
            say(preset, f"between {between}", "gap", gap, "found", 100 * found)


def rivals():
    """Other tests, on the full bank."""

    def obrien_fleming(share):
        return (2 - 2 * NormalDist().cdf(critical_value(1) / share**0.5)) / 0.05

    world = World("full", (65, 65))
    ours = plan_looks(world.paper, world.order, 2)
    designs = {
        "Pocock": ours,
        "O'Brien-Fleming": plan_looks(world.paper, world.order, 2, obrien_fleming),
        "uncorrected": [look._replace(critical=critical_value(1)) for look in ours],
    }
    for gap, sittings in ((0, 1000), (10, 500)):
        for name, looks in designs.items():
            found = Batches(World("full", (70 - gap, 70)), FINEST_MARGIN, sittings, looks)
            say("gap", gap, name, "median asked", found.median_asked, "different", found.called_different)
        asked, different = betting(World("full", (70 - gap, 70)), sittings)
        say("gap", gap, "betting", "median asked", asked, "different", different)


def betting(world, sittings):
    """A mixture of fixed bets on each family's weighted difference, which looks after every family."""
    bets = np.array([-0.95, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 0.95])[:, None]
    sizes = np.array([len(family) for family in world.order])
    largest, chance = np.bincount(world.family, world.shares).max(), np.random.RandomState(1)
    asked, different = [], 0
    for _ in range(sittings):
        first, second = world.scores()
        gaps = (second - first) / 100
        # A bet is fair only if any family may come next, so the dimensions can't take turns.
        order = chance.permutation(len(sizes))
        stakes = np.bincount(world.family, world.shares * gaps)[order] / largest
        won = np.flatnonzero(np.cumprod(1 + bets * stakes, axis=1).mean(axis=0) >= 20)
        different += len(won) > 0
        asked.append(100 * sizes[order[: won[0] + 1]].sum() / sizes.sum() if len(won) else 100.0)
    return median(asked), 100 * different / sittings


def disagreement(world):
    return 100 * fmean(np.not_equal(*world.scores()).mean() for _ in range(200))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (scores, differences, errors, savings, resolution, rivals)}
    for name in sys.argv[1:] or parts:
        say("#", name)
        parts[name]()
