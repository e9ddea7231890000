"""The questions on which one run did worse than another, did better, or failed just as it did."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from zxdesk.core.attempt import Trial
from zxdesk.core.paper import Instance
from zxdesk.core.verdict import PASS_MARK
from zxdesk.reports.conclusion import reason_of
from zxdesk.scoring.common import SharedQuestion
from zxdesk.scoring.ledger import Ledger

_ROUNDING = 1e-9


class Shift(StrEnum):
    WORSE = "worse"
    BETTER = "better"
    BOTH_FAIL = "both_fail"


class Side(NamedTuple):
    """One run's part in a change."""

    score: float
    """Of the whole question."""
    trial: Trial
    """The answer that shows the change best, among the question's instances and repeats."""
    reason: str


class Change(NamedTuple):
    question: Instance
    shift: Shift
    base: Side
    other: Side

    @property
    def why(self) -> str:
        """What went wrong, which for a question that got better is what the base did."""
        return self.base.reason if self.shift is Shift.BETTER else self.other.reason


def changes_between(
    questions: Sequence[SharedQuestion], ledgers: Sequence[Ledger], base: int, other: int
) -> dict[Shift, list[Change]]:
    """Each list starts with the largest changes. Where both fail, it doesn't matter which fails by less."""
    found: dict[Shift, list[Change]] = {shift: [] for shift in Shift}
    for question in sorted(questions, key=lambda each: -abs(each.scores[other] - each.scores[base])):
        shift = _shift(question.scores[base], question.scores[other])
        if shift is not None:
            found[shift].append(_change(question, shift, ledgers, base, other))
    return found


def _shift(base: float, other: float) -> Shift | None:
    if max(base, other) < PASS_MARK:
        return Shift.BOTH_FAIL
    if abs(other - base) < _ROUNDING:
        return None
    return Shift.BETTER if other > base else Shift.WORSE


def _change(
    question: SharedQuestion, shift: Shift, ledgers: Sequence[Ledger], base: int, other: int
) -> Change:
    # An answer is telling if it is a good one of the run that won, or a bad one of a run that didn't.
    signs = {base: 1 if shift is Shift.WORSE else -1, other: 1 if shift is Shift.BETTER else -1}

    def most_telling(run: int, instance: int) -> tuple[float, Trial]:
        ledger, position = ledgers[run], question.positions[run][instance]
        attempts = filter(None, (ledger.counted(Trial(position, at)) for at in range(ledger.repeats)))
        signed = [(signs[run] * (attempt.score or 0.0), attempt.trial) for attempt in attempts]
        return max(signed, key=lambda each: each[0])

    instances = range(len(question.positions[base]))
    chosen = max(instances, key=lambda at: most_telling(base, at)[0] + most_telling(other, at)[0])

    def side(run: int) -> Side:
        trial = most_telling(run, chosen)[1]
        return Side(question.scores[run], trial, reason_of(ledgers[run], trial))

    return Change(question.heading, shift, side(base), side(other))
