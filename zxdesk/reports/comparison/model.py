"""The figures of a comparison. The window, the command line and the exports all show this one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter

from zxdesk.core.decision import Decision
from zxdesk.core.errors import BadInput
from zxdesk.core.run import Run
from zxdesk.core.settings import MAX_MODELS
from zxdesk.core.summary import Figure
from zxdesk.core.targets import BaselineTarget
from zxdesk.reports.comparison import phrases
from zxdesk.reports.comparison.changes import Change, Shift, changes_between
from zxdesk.reports.comparison.costs import Costs, costs_of, speed_ratio
from zxdesk.reports.comparison.names import full_names, short_names
from zxdesk.reports.stopping import standing_decision
from zxdesk.reports.view import RunView
from zxdesk.scoring.common import Common, SharedQuestion, common_questions
from zxdesk.scoring.paired import (
    Difference,
    by_dimension,
    dimension_differences,
    paired_difference,
    pairs_among,
    shared_figure,
)


@dataclass(frozen=True)
class Entry:
    """One run, on the common questions alone."""

    index: int
    view: RunView
    name: str
    short_name: str
    total: Figure
    dimensions: dict[str, Figure]
    costs: Costs

    @property
    def run(self) -> Run:
        return self.view.run

    @property
    def score(self) -> float:
        return self.total.score or 0.0

    @property
    def is_baseline(self) -> bool:
        return isinstance(self.run.plan.target, BaselineTarget)


@dataclass(frozen=True)
class Pair:
    """Every difference is `other` minus `base`."""

    base: Entry
    other: Entry
    total: Difference
    dimensions: dict[str, Difference]
    weights: dict[str, float]
    speed_ratio: float | None
    changes: dict[Shift, list[Change]]


@dataclass(frozen=True)
class Comparison:
    """Intervals are corrected for every pair of its runs, so no verdict depends on which is the base."""

    entries: tuple[Entry, ...]
    common: Common
    weights: dict[str, float]
    base_index: int = 0

    @property
    def base(self) -> Entry:
        return self.entries[self.base_index]

    @cached_property
    def pairs(self) -> list[Pair]:
        """Each other run against the base."""
        return [self._pair(entry) for entry in self.entries if entry is not self.base]

    @cached_property
    def ranked(self) -> list[Entry]:
        """Highest score first, without the built-in answers."""
        return sorted((each for each in self.entries if not each.is_baseline), key=lambda each: -each.score)

    @property
    def is_same_paper(self) -> bool:
        return len({entry.run.paper for entry in self.entries}) == 1

    @property
    def is_provisional(self) -> bool:
        """More of the common questions may yet be graded."""
        return not all(entry.view.is_settled for entry in self.entries) and self.common.uncounted > 0

    @property
    def least_critical(self) -> float:
        """Above 0 where the scores had a say in when a run stopped, which the intervals then allow for."""
        return max(entry.run.stopping_critical for entry in self.entries)

    @cached_property
    def decision(self) -> Decision | None:
        return standing_decision([entry.view for entry in self.entries])

    @property
    def comparisons(self) -> int:
        return pairs_among(len(self.entries))

    def difference(self, base: Entry, other: Entry) -> Difference:
        corrections = self.comparisons, self.least_critical
        found = paired_difference(self.common.questions, self.weights, base.index, other.index, *corrections)
        assert found is not None
        return found

    def _pair(self, other: Entry) -> Pair:
        questions, views = self.common.questions, [entry.view for entry in self.entries]
        indexes = self.base_index, other.index
        return Pair(
            self.base,
            other,
            self.difference(self.base, other),
            dimension_differences(questions, self.weights, *indexes, self.comparisons, self.least_critical),
            self.weights,
            speed_ratio(questions, views, *indexes),
            changes_between(questions, [view.ranked[0] for view in views], *indexes),
        )


def check_count(count: int) -> None:
    if count < 2:
        raise BadInput(phrases.TOO_FEW())
    if count > MAX_MODELS:
        raise BadInput(phrases.HOW_MANY(most=MAX_MODELS, count=count))


def compare(views: Sequence[RunView], base: int = 0) -> Comparison:
    """Raises BadInput where no question counts in all of them."""
    check_count(len(views))
    for view in views:
        if not view.ranked[1]:
            raise BadInput(phrases.NOT_SCORED(run=view.run.id))
    common, weights = _common_ground(views)
    if not common.questions:
        if common.uncounted:
            raise BadInput(phrases.NOTHING_GRADED())
        raise BadInput(phrases.ONLY_IDS_IN_COMMON() if common.changed else phrases.NOTHING_IN_COMMON())
    runs = [view.run for view in views]
    passes = min(view.ledger.repeats for view in views)
    dimensions = by_dimension(common.questions, weights)
    named = zip(views, full_names(runs), short_names(runs), strict=True)
    entries = tuple(
        Entry(
            index,
            view,
            name,
            short_name,
            shared_figure(common.questions, weights, index),
            {dimension: shared_figure(own, weights, index) for dimension, own in dimensions.items()},
            costs_of(view, [at for question in common.questions for at in question.positions[index]], passes),
        )
        for index, (view, name, short_name) in enumerate(named)
    )
    return Comparison(entries, common, weights, base)


def _common_ground(views: Sequence[RunView]) -> tuple[Common, dict[str, float]]:
    """Where papers weigh a question differently, the oldest run's decides, whatever their order."""
    by_age = sorted(range(len(views)), key=lambda at: (views[at].run.created_at, views[at].run.id))
    common = common_questions([views[at].ranked[0] for at in by_age])
    as_given = itemgetter(*map(by_age.index, range(len(views))))
    questions = [
        SharedQuestion(each.heading, as_given(each.positions), as_given(each.scores))
        for each in common.questions
    ]
    return common._replace(questions=questions), views[by_age[0]].ranked[1]
