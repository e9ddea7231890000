"""The questions that several runs have in common, whether or not their papers are the same."""

from collections.abc import Hashable, Sequence
from statistics import fmean
from typing import NamedTuple

from zxdesk.core.attempt import Trial
from zxdesk.core.paper import Instance
from zxdesk.scoring.ledger import Ledger


class SharedQuestion(NamedTuple):
    """A question that counts in every run. Its dimension, family and weight are the first run's."""

    heading: Instance
    positions: tuple[tuple[int, ...], ...]
    """For each run, where the shared instances stand in its paper, in the same order for all."""
    scores: tuple[float, ...]
    """For each run, the mean of those instances."""


class Common(NamedTuple):
    questions: list[SharedQuestion]
    uncounted: int
    """Questions that all papers hold, left out because a run has a trial of them that isn't graded."""
    changed: int
    """Questions that all papers name, left out because they ask or grade them differently."""


def common_questions(ledgers: Sequence[Ledger]) -> Common:
    """Instances match by id and both fingerprints. A question is scored on the instances that match."""
    places = [_places(ledger.instances) for ledger in ledgers]
    matched: dict[str, list[list[int]]] = {}
    for identity, position in places[0].items():
        if all(identity in known for known in places):
            question = ledgers[0].instances[position].question
            matched.setdefault(question, []).append([known[identity] for known in places])

    questions = []
    for rows in matched.values():
        positions = tuple(zip(*rows, strict=True))
        means = map(mean_score, ledgers, positions)
        scores = tuple(score for score in means if score is not None)
        if len(scores) == len(ledgers):
            questions.append(SharedQuestion(ledgers[0].instances[positions[0][0]], positions, scores))
    names = ({each.question for each in ledger.instances if each.in_total} for ledger in ledgers)
    named = set.intersection(*names)
    return Common(questions, len(matched) - len(questions), len(named - matched.keys()))


def mean_score(ledger: Ledger, positions: Sequence[int]) -> float | None:
    """Over every repeat of these instances; None unless all of them count."""
    scores = []
    for position in positions:
        for repeat in range(ledger.repeats):
            attempt = ledger.counted(Trial(position, repeat))
            if attempt is None:
                return None
            scores.append(attempt.score or 0.0)
    return fmean(scores)


def _places(instances: Sequence[Instance]) -> dict[Hashable, int]:
    """By all that must be equal. A part of a chain saw the parts before it, so they are a part of that."""
    places: dict[Hashable, int] = {}
    seen: dict[str | None, tuple[str, ...]] = {}
    for position, instance in enumerate(instances):
        earlier = seen.get(instance.chain, ())
        if instance.chain is not None:
            seen[instance.chain] = (*earlier, instance.interaction)
        if instance.in_total:
            places[instance.id, instance.interaction, instance.verifier, earlier] = position
    return places
