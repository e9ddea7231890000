"""Runs that share a local server take turns, so that their models don't evict each other."""

import threading
from collections.abc import Set

from zxdesk.core.errors import Stopped
from zxdesk.core.run import Plan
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


class Lanes:
    """First come, first served."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._line: dict[str, tuple[Set[str], Set[str]]] = {}

    def join(self, run_id: str, lanes: Set[str], for_judge: Set[str] = frozenset()) -> None:
        """Judges may share a server with each other, but not with a model that is being measured."""
        with self._changed:
            self._line[run_id] = lanes, for_judge

    def wait_for_turn(self, run_id: str, cancelled: threading.Event) -> None:
        with self._changed:
            while not (cancelled.is_set() or self._is_first(run_id)):
                self._changed.wait(_LOOK_EVERY_S)
        if cancelled.is_set():
            raise Stopped

    def leave(self, run_id: str) -> None:
        with self._changed:
            del self._line[run_id]
            self._changed.notify_all()

    def _is_first(self, run_id: str) -> bool:
        wanted, for_judge = self._line[run_id]
        rivals = (
            other
            for other, (lanes, of_judge) in self._line.items()
            if other == run_id or lanes & (wanted | for_judge) or of_judge & wanted
        )
        return next(rivals) == run_id
