"""From stored text to records. All of it raises ValueError for text that ZxDesk can't have written."""

import json
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from zxdesk.core.evidence import Evidence, Exchange, FailedRequest, Turn
from zxdesk.core.record import JsonObject
from zxdesk.core.regrading import Regrading
from zxdesk.core.review import Decision, Entry, Judgement

Step: TypeAlias = Exchange | FailedRequest | Regrading | JsonObject
"""A plain object is an observation."""

_STEPS: dict[str, type[Exchange | FailedRequest | Regrading]] = {
    "exchange": Exchange,
    "failure": FailedRequest,
    "regrading": Regrading,
}
_REVIEWS: dict[str, type[Entry]] = {"judgement": Judgement, "decision": Decision}


def parse_step(kind: str, body: str) -> Step:
    if kind in _STEPS:
        return _STEPS[kind].model_validate_json(body)
    observation = json.loads(body) if kind == "observation" else None
    if not isinstance(observation, dict):
        raise ValueError(kind)
    return observation


def parse_review(kind: str, body: str) -> Entry:
    if kind not in _REVIEWS:
        raise ValueError(kind)
    return _REVIEWS[kind].model_validate_json(body)


def evidence_of(steps: Iterable[Step]) -> Evidence:
    """Each turn has its latest observation."""
    turns: list[Turn] = []
    failures: list[FailedRequest] = []
    regradings: list[Regrading] = []
    for step in steps:
        if isinstance(step, Exchange):
            turns.append(Turn(exchange=step))
        elif isinstance(step, FailedRequest):
            failures.append(step)
        elif isinstance(step, Regrading):
            regradings.append(step)
            if step.observations is not None:
                turns = [t.but(observation=seen) for t, seen in zip(turns, step.observations, strict=True)]
        elif turns:
            turns[-1] = turns[-1].but(observation=step)
        else:
            raise ValueError("an observation of no reply")
    return Evidence(turns=tuple(turns), failures=tuple(failures), regradings=tuple(regradings))


def with_lapses(entries: Sequence[Entry], regradings: Iterable[Regrading]) -> list[Entry]:
    lapsed = max((each.lapsed_reviews for each in regradings), default=0)
    return [
        entry.but(lapsed=True) if index < lapsed and isinstance(entry, Judgement) else entry
        for index, entry in enumerate(entries)
    ]
