"""Runs that share a local server take turns, so that their models don't evict each other."""

import threading
from collections.abc import Set
from itertools import takewhile
from typing import NamedTuple

from zxdesk.core.errors import Stopped
from zxdesk.core.run import Plan, Run
from zxdesk.core.targets import GgufTarget, ServerTarget, Target
from zxdesk.providers.address import local_server

_LOOK_EVERY_S = 0.1


def lanes_of(target: Target) -> Set[str]:
    if isinstance(target, GgufTarget):
        return {"llama.cpp started by ZxDesk"}
    if isinstance(target, ServerTarget):
        return {lane for url in target.urls if (lane := local_server(url))}
    return set()


def takes_turns_with_judge(plan: Plan) -> bool:
    """A judge that would compete with the model for memory rules once the model has been asked everything."""
    judge = plan.judge
    return isinstance(judge, GgufTarget) or bool(judge and lanes_of(judge) & lanes_of(plan.target))


def lanes_of_run(plan: Plan) -> Set[str]:
    return lanes_of(plan.target) | (lanes_of(plan.judge) if isinstance(plan.judge, GgufTarget) else set())


def lanes_of_judge(plan: Plan) -> Set[str]:
    return lanes_of(plan.judge) if plan.judge else set()


class _Place(NamedTuple):
    party: str
    lanes: Set[str]
    for_judge: Set[str]

    def rivals(self, other: "_Place") -> bool:
        """Judges may share a server with each other, but not with a model that is being measured."""
        return bool(other.lanes & (self.lanes | self.for_judge) or other.for_judge & self.lanes)


class Lanes:
    """First come, first served. Runs that go in blocks share one place in the line, and take turns there."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._line: dict[str, _Place] = {}
        self._served: set[str] = set()

    def join(self, run: Run) -> None:
        party = run.batch if run.plan.awaits_decision else run.id
        with self._changed:
            self._line[run.id] = _Place(party, lanes_of_run(run.plan), lanes_of_judge(run.plan))

    def wait_for_turn(self, run_id: str, cancelled: threading.Event) -> None:
        with self._changed:
            while not (cancelled.is_set() or run_id in self._served or self._is_next(run_id)):
                self._changed.wait(_LOOK_EVERY_S)
            if cancelled.is_set():
                raise Stopped
            self._served.add(run_id)

    def rest(self, run_id: str) -> None:
        """End the turn, and keep the place."""
        with self._changed:
            self._served.discard(run_id)
            self._changed.notify_all()

    def leave(self, run_id: str) -> None:
        with self._changed:
            del self._line[run_id]
            self.rest(run_id)

    def _is_next(self, run_id: str) -> bool:
        own = self._line[run_id]
        # By parties and not by runs, or two batches that were resumed run by run could wait for each other.
        ahead = set(takewhile(lambda party: party != own.party, (each.party for each in self._line.values())))
        return not any(
            own.rivals(place) and (place.party in ahead or other in self._served)
            for other, place in self._line.items()
        )
