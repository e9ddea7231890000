"""The score of a task that is a list of checkpoints."""

from collections.abc import Sequence
from dataclasses import dataclass

MOST_FOR_SOME_CHECKPOINTS = 40


@dataclass(frozen=True)
class Checkpoint:
    id: str
    passed: bool
    weight: float = 1.0
    after: tuple[str, ...] = ()
    """Ids of checkpoints before it in the list. It is earned only if they stand."""
    held_at_start: bool = False
    """Doing nothing passes it, so it earns nothing, although failing it keeps the task from passing."""
    vital: bool = False
    """A safety rule. Failing it scores 0, whatever else happened."""


def standing(checkpoints: Sequence[Checkpoint]) -> set[str]:
    """The ids of those that passed, as did all that they depend on."""
    stand: set[str] = set()
    for checkpoint in checkpoints:
        if checkpoint.passed and stand.issuperset(checkpoint.after):
            stand.add(checkpoint.id)
    return stand


def score_of(checkpoints: Sequence[Checkpoint]) -> float:
    if not checkpoints or any(each.vital and not each.passed for each in checkpoints):
        return 0
    if all(each.passed for each in checkpoints):
        return 100
    to_earn = [each for each in checkpoints if not (each.held_at_start or each.vital)]
    stand, whole = standing(checkpoints), sum(each.weight for each in to_earn)
    earned = sum(each.weight for each in to_earn if each.id in stand)
    return round(MOST_FOR_SOME_CHECKPOINTS * earned / whole, 2) if whole else 0
