"""Made-up models of known skill on the bank's own papers, scored by the product's functions.

A model passes a question when a normal luck falls below a bar. The bar is its skill, moved by the question's
difficulty and by the model's strength in that dimension. A family shares a part of the luck, and so do the
models. Each sitting draws all luck anew, as if the paper held other families of the same sizes and weights.
"""

import zlib
from functools import cache
from itertools import compress
from statistics import NormalDist, median

import numpy as np

from zxdesk.catalog.order import family_order
from zxdesk.core.decision import Ruling
from zxdesk.core.settings import Selection
from zxdesk.scoring.common import SharedQuestion
from zxdesk.scoring.paired import by_dimension, dimension_differences, paired_difference, shared_figure
from zxdesk.scoring.sequential import plan_looks, weigh_up
from zxdesk.workbench.questions import read_sources, select

_cdf = np.vectorize(NormalDist().cdf)
_BAR_PER_WEIGHT, _SPREAD_OF_STRENGTHS = -0.5, 0.4
_NEAR_MISS = 20


@cache
def bank_paper(preset):
    return select(read_sources(()), Selection(preset=preset))


class World:
    """`totals` are the true scores. With `partial`, half of the failures earn 20 points."""

    def __init__(self, preset, totals, between=0.6, within=0.5, partial=False):
        self.paper, self.totals = bank_paper(preset), totals
        self.weights, self.order = self.paper.dimension_weights, family_order(self.paper, 1)
        self._between, self._within, self._partial = between, within, partial
        self._chance = np.random.RandomState(zlib.crc32(repr((preset, totals, between, within)).encode()))
        instances = self.paper.instances
        families = [{instances[at].question: instances[at] for at in family} for family in self.order]
        self.headings = [heading for family in families for heading in family.values()]
        self.family = np.repeat(range(len(families)), [len(family) for family in families])

        dimension = np.array([list(self.weights).index(each.dimension) for each in self.headings])
        self.dimension = dimension
        weight = np.array([each.weight for each in self.headings])
        in_dimension = weight / np.bincount(dimension, weight)[dimension]
        self.shares = (
            in_dimension * np.array(list(self.weights.values()))[dimension] / sum(self.weights.values())
        )
        strengths = _SPREAD_OF_STRENGTHS * self._for_each_model(len(self.weights))[:, dimension]
        self._bars = np.array(
            [
                self._raised(_BAR_PER_WEIGHT * weight + own, total)
                for own, total in zip(strengths, totals, strict=True)
            ]
        )
        self.dimensions = [
            dict(zip(self.weights, np.bincount(dimension, in_dimension * self._expected(bars)), strict=True))
            for bars in self._bars
        ]

    def scores(self):
        """A row for each model, in the order of a batch that stops when decided."""
        luck = self._within**0.5 * self._for_each_model(len(self.order))[:, self.family]
        luck += (1 - self._within) ** 0.5 * self._for_each_model(len(self.headings))
        failed = _NEAR_MISS * self._chance.randint(2, size=luck.shape) * self._partial
        return np.where(luck < self._bars, 100.0, failed)

    def questions(self, scores, families):
        rows = scores[:, : np.searchsorted(self.family, families)].T.tolist()
        return [
            SharedQuestion(heading, (), tuple(row)) for heading, row in zip(self.headings, rows, strict=False)
        ]

    def sit(self):
        return self.questions(self.scores(), len(self.order))

    def asked(self, families):
        """The percentage of the paper's instances that so many families hold."""
        return 100 * sum(map(len, self.order[:families])) / len(self.paper.instances)

    def _for_each_model(self, count):
        shared, own = self._chance.normal(size=count), self._chance.normal(size=(len(self.totals), count))
        return self._between**0.5 * shared + (1 - self._between) ** 0.5 * own

    def _expected(self, bars):
        passes = _cdf(bars)
        return 100 * passes + (1 - passes) * _NEAR_MISS / 2 * self._partial

    def _raised(self, bars, total):
        low, high = -8, 8
        for _ in range(24):
            skill = (low + high) / 2
            low, high = (skill, high) if self.shares @ self._expected(bars + skill) < total else (low, skill)
        return bars + skill


def holds(interval, truth):
    return interval[0] <= truth <= interval[1]


def score_coverage(world, sittings):
    """Percentages for the first model: of its total, and of each dimension."""
    total, dimensions = 0, dict.fromkeys(world.weights, 0)
    for _ in range(sittings):
        questions = world.sit()
        total += holds(shared_figure(questions, world.weights, 0).interval, world.totals[0])
        for name, own in by_dimension(questions, world.weights).items():
            dimensions[name] += holds(
                shared_figure(own, world.weights, 0).interval, world.dimensions[0][name]
            )
    return 100 * total / sittings, {name: 100 * held / sittings for name, held in dimensions.items()}


def difference_coverage(world, sittings):
    """Percentages: of the totals' difference, and of all the dimensions' differences at once."""
    total = together = 0
    first, second = world.dimensions
    for _ in range(sittings):
        questions = world.sit()
        total += holds(
            paired_difference(questions, world.weights).interval, world.totals[1] - world.totals[0]
        )
        found = dimension_differences(questions, world.weights)
        together += all(holds(each.interval, second[name] - first[name]) for name, each in found.items())
    return 100 * total / sittings, 100 * together / sittings


class Sieve:
    """Passes over the looks that are far from deciding anything, which saves nine tenths of the time.

    It judges by a plain interval, shrunk by a quarter. It only picks looks; the product rules on them.
    """

    def __init__(self, world, looks):
        self._looks, self._dimension = looks, world.dimension
        self._members = np.eye(len(world.weights))[world.dimension]
        seen = np.array([world.shares * (world.family < look.families) for look in looks])
        self._in_dimension = seen / (seen @ self._members)[:, world.dimension]
        self._shares = self._in_dimension * (world.shares @ self._members)[world.dimension]
        self._starts = np.searchsorted(world.family, range(len(world.order)))
        self._reach = 0.75 * np.array([look.critical for look in looks])

    def promising(self, scores, margin):
        gaps = scores[1] - scores[0]
        means = ((self._in_dimension * gaps) @ self._members)[:, self._dimension]
        residuals = np.add.reduceat(self._shares * (gaps - means), self._starts, axis=1)
        gap, reach = abs(self._shares @ gaps), self._reach * np.linalg.norm(residuals, axis=1)
        return list(compress(self._looks, (gap > reach) | (gap + reach < margin)))


class Batches:
    """How batches that stop when decided end. All figures are percentages."""

    def __init__(self, world, margin, sittings, looks=None, *, sifted=True):
        labels = [str(model) for model in range(len(world.totals))]
        looks = looks or plan_looks(world.paper, world.order, len(labels))
        sieve = Sieve(world, looks) if sifted and len(labels) == 2 else None
        self._totals, self.decisions, asked = dict(zip(labels, world.totals, strict=True)), [], []
        for _ in range(sittings):
            scores, reached, families = world.scores(), None, len(world.order)
            for look in sieve.promising(scores, margin) if sieve else looks:
                stretch = world.questions(scores, look.families)
                decision = weigh_up(stretch, world.paper, labels, margin, look.critical)
                if decision.is_reached:
                    reached, families = decision, look.families
                    break
            self.decisions.append(reached)
            asked.append(world.asked(families))
        self.median_asked = median(asked)
        self.called_different = self._share(lambda lead, gap: lead.ruling is Ruling.WORSE)
        self.called_within = self._share(lambda lead, gap: lead.ruling is Ruling.WITHIN_MARGIN)
        self.wrong = self._share(
            lambda lead, gap: (
                (lead.ruling is Ruling.WORSE and gap <= 0)
                or (lead.ruling is Ruling.WITHIN_MARGIN and abs(gap) >= margin)
            )
        )

    def _share(self, is_so):
        totals, reached = self._totals, filter(None, self.decisions)
        found = [
            any(is_so(lead, totals[each.leader] - totals[lead.over]) for lead in each.leads)
            for each in reached
        ]
        return 100 * sum(found) / len(self.decisions)
