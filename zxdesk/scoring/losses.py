"""Why points were lost. The causes add up to 100 minus the total."""

import math
from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.evidence import CUT_SHORT, StopReason
from zxdesk.core.failing import VIOLATIONS, Failing
from zxdesk.core.verdict import Outcome
from zxdesk.scoring.ledger import Ledger


class Cause(StrEnum):
    WRONG = "wrong"
    TRUNCATED = "truncated"
    FORMAT = "format"
    PROTOCOL = "protocol"


class Loss(NamedTuple):
    points: float
    """Of the total."""
    trials: tuple[Trial, ...]


def cause_of(attempt: Attempt) -> Cause | None:
    """All that one answer lost has one cause. None where it lost nothing, or has no score."""
    if attempt.score is None or attempt.score >= 100:
        return None
    # A violation scores 0 however the reply ended, so a larger budget would not have helped.
    if attempt.failing in VIOLATIONS:
        return Cause.WRONG
    if attempt.stop_reason in CUT_SHORT or attempt.stop_reason is StopReason.TURN_LIMIT:
        return Cause.TRUNCATED
    if attempt.stop_reason is StopReason.PROTOCOL_ERROR:
        return Cause.PROTOCOL
    return Cause.FORMAT if attempt.failing is Failing.MALFORMED else Cause.WRONG


def losses_of(
    ledger: Ledger, shown: Mapping[Trial, Attempt | None], dimension_weights: Mapping[str, float]
) -> dict[Cause, Loss]:
    """Over the questions that count, each trial weighing what it weighs in the total."""
    questions: dict[str, list[Attempt | None]] = defaultdict(list)
    for trial, attempt in shown.items():
        questions[ledger.instances[trial.position].question].append(attempt)
    counted = []
    weight_in: dict[str, float] = defaultdict(float)
    for attempts in questions.values():
        graded = [each for each in attempts if each and each.outcome is Outcome.GRADED]
        if len(graded) == len(attempts):
            first = ledger.instances[graded[0].trial.position]
            if first.in_total:
                counted.append((first, graded))
                weight_in[first.dimension] += first.weight
    all_weight = math.fsum(dimension_weights[name] for name in weight_in)
    lost: dict[Cause, dict[Trial, float]] = {cause: {} for cause in Cause}
    for first, graded in counted:
        share = dimension_weights[first.dimension] / all_weight * first.weight / weight_in[first.dimension]
        for each in graded:
            if cause := cause_of(each):
                lost[cause][each.trial] = share / len(graded) * (100 - (each.score or 0))
    return {cause: Loss(math.fsum(each.values()), tuple(each)) for cause, each in lost.items()}


def rounded_losses(losses: Mapping[Cause, Loss], total: float, digits: int) -> dict[Cause, float]:
    """Rounded so that they still add up with the rounded total: the largest remainders go up."""
    scale = 10**digits
    exact = {cause: round(loss.points * scale, 6) for cause, loss in losses.items()}
    steps = {cause: math.floor(value) for cause, value in exact.items()}
    spare = round((100 - round(total, digits)) * scale) - sum(steps.values())
    for cause in sorted(exact, key=lambda each: steps[each] - exact[each])[: max(spare, 0)]:
        steps[cause] += 1
    return {cause: count / scale for cause, count in steps.items()}
