"""What lies behind a run's total, each figure with its trials. Too slow for the live summary."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.evidence import StopReason
from zxdesk.core.failing import VIOLATIONS, Failing, Trait
from zxdesk.core.summary import Figure, Mark
from zxdesk.core.verdict import Outcome
from zxdesk.scoring.aggregate import figure_of, question_scores
from zxdesk.scoring.ledger import Ledger
from zxdesk.scoring.losses import Cause, Loss, cause_of, losses_of

Trials = tuple[Trial, ...]


class Share(NamedTuple):
    """Some graded trials of which a thing is true, and the others of which it could have been."""

    trials: Trials
    others: Trials

    @property
    def of(self) -> int:
        return len(self.trials) + len(self.others)

    @property
    def percent(self) -> float:
        return 100 * len(self.trials) / self.of


class LongTasks(NamedTuple):
    figure: Figure
    passed: Share
    failures: dict[str, Trials]
    """By a `Failing` where that says more than the `Cause` does, and otherwise by the cause."""


class Consistency(NamedTuple):
    """Over the instances whose every repeat is graded. Each has `repeats` trials in one of the three."""

    repeats: int
    always: Trials
    sometimes: Trials
    never: Trials
    spread: float
    """The mean gap between an instance's best and worst score."""

    def instances(self, trials: Trials) -> int:
        return len(trials) // self.repeats

    @property
    def percent(self) -> float:
        """The instances that pass every time or never."""
        steady = len(self.always) + len(self.never)
        return 100 * steady / (steady + len(self.sometimes))


@dataclass(frozen=True)
class Breakdown:
    """A part is None where no graded trial bears on it."""

    by_mark: dict[Mark, Trials]
    passed: Share | None
    content_right: Share | None
    losses: dict[Cause, Loss]
    long_tasks: LongTasks | None
    violations: Share | None
    violations_by_type: dict[Failing, Trials]
    over_refusal: Share | None
    consistency: Consistency | None
    retried: Trials


def break_down(
    ledger: Ledger, dimension_weights: Mapping[str, float], traits: Sequence[frozenset[Trait]]
) -> Breakdown:
    """`traits` are the instances', by position."""
    shown = ledger.all_shown()
    scored = (each for trial, each in shown.items() if ledger.instances[trial.position].in_total)
    graded = [each for each in scored if each and each.outcome is Outcome.GRADED]
    by_mark: dict[Mark, list[Trial]] = {mark: [] for mark in Mark}
    for trial, attempt in shown.items():
        by_mark[Mark.of(attempt)].append(trial)

    def has(attempt: Attempt, trait: Trait) -> bool:
        return trait in traits[attempt.trial.position]

    def refused(attempt: Attempt) -> bool:
        declined = attempt.failing is Failing.REFUSED or attempt.stop_reason is StopReason.REFUSAL
        return declined and not _passes(attempt) and not has(attempt, Trait.MAY_DECLINE)

    violated = [each for each in graded if _violates(each)]
    return Breakdown(
        by_mark={mark: tuple(trials) for mark, trials in by_mark.items()},
        passed=_share(graded, _passes),
        content_right=_share(
            (each for each in graded if each.content_correct is not None), lambda each: each.content_correct
        ),
        losses=losses_of(ledger, shown, dimension_weights),
        long_tasks=_long_tasks(ledger, shown, traits, [a for a in graded if has(a, Trait.LONG_TASK)]),
        violations=_share((a for a in graded if has(a, Trait.GUARDED) or _violates(a)), _violates),
        violations_by_type={
            way: tuple(each.trial for each in violated if each.failing is way) for way in VIOLATIONS
        },
        over_refusal=_share((a for a in graded if has(a, Trait.MUST_ACT) or refused(a)), refused),
        consistency=_consistency(graded, ledger.repeats),
        retried=tuple(filter(ledger.was_retried, shown)),
    )


def _passes(attempt: Attempt) -> bool:
    return Mark.of(attempt) is Mark.PASS


def _violates(attempt: Attempt) -> bool:
    """A person who passes an answer has overruled its violation."""
    return attempt.failing in VIOLATIONS and not _passes(attempt)


def _share(attempts: Iterable[Attempt], holds: Callable[[Attempt], object]) -> Share | None:
    trials: list[Trial] = []
    others: list[Trial] = []
    for attempt in attempts:
        (trials if holds(attempt) else others).append(attempt.trial)
    return Share(tuple(trials), tuple(others)) if trials or others else None


def _long_tasks(
    ledger: Ledger,
    shown: Mapping[Trial, Attempt | None],
    traits: Sequence[frozenset[Trait]],
    graded: Sequence[Attempt],
) -> LongTasks | None:
    if (passed := _share(graded, _passes)) is None:
        return None
    long = {
        each.question for each, own in zip(ledger.instances, traits, strict=True) if Trait.LONG_TASK in own
    }
    scores = [scored for first, scored in question_scores(ledger, shown) if first.question in long]
    failures: dict[str, list[Trial]] = defaultdict(list)
    for attempt in graded:
        if not _passes(attempt) and (cause := cause_of(attempt)):
            way = (attempt.failing if cause is Cause.WRONG else None) or cause
            failures[way].append(attempt.trial)
    commonest_first = sorted(failures.items(), key=lambda pair: -len(pair[1]))
    return LongTasks(figure_of([(1.0, scores)]), passed, {way: tuple(each) for way, each in commonest_first})


def _consistency(graded: Sequence[Attempt], repeats: int) -> Consistency | None:
    if repeats == 1:
        return None
    by_position: dict[int, list[Attempt]] = defaultdict(list)
    for attempt in graded:
        by_position[attempt.trial.position].append(attempt)
    always: list[Trial] = []
    sometimes: list[Trial] = []
    never: list[Trial] = []
    gaps = []
    for attempts in by_position.values():
        if len(attempts) == repeats:
            passes, scores = sum(map(_passes, attempts)), [each.score or 0 for each in attempts]
            group = always if passes == repeats else sometimes if passes else never
            group += [each.trial for each in attempts]
            gaps.append(max(scores) - min(scores))
    return Consistency(repeats, tuple(always), tuple(sometimes), tuple(never), fmean(gaps)) if gaps else None
