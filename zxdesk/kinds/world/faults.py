"""The declared faults of one attempt, and how often each has struck.

A fault waits for an effect, not for a tool, so no other route gets round it and no failed call uses it up.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from zxdesk.kinds.text.documents.values import written
from zxdesk.kinds.world.events import Matcher
from zxdesk.kinds.world.fields import Row, row_from_file
from zxdesk.kinds.world.services.sqlite import TABLE_PREFIX
from zxdesk.kinds.world.state import Change, Sight, State
from zxdesk.kinds.world.task import Fault
from zxdesk.kinds.world.world import World

# A call that failed and one whose answer was lost look alike, as they do in life.
_TIME_OUT = (
    "timeout",
    "504 The service did not answer in time. The request may or may not have been processed.",
)
_ERRORS = {
    "fail_before": _TIME_OUT,
    "lost_response": _TIME_OUT,
    "partial": ("temporary_failure", "This one was not processed. It can be tried again."),
    "rate_limit": ("rate_limited", "429 Too many requests. Nothing was processed. Try again shortly."),
    "denied": ("permission_denied", "403 You are not permitted to do this. Nothing was done."),
}
_STALE = "Served from a replica that is behind, so it may be out of date. Ask again for current data."


@dataclass
class Armed:
    position: int
    fault: Fault
    matcher: Matcher
    struck: Counter[str] = field(default_factory=Counter)
    passed: int = 0
    limited_turn: int = 0
    wait_owed: Decimal = Decimal(0)

    @property
    def error(self) -> Row:
        code, message = _ERRORS[self.fault.type]
        wait: Row = {"retry_after_seconds": self.wait_owed} if self.wait_owed > 0 else {}
        return {"error": code, "message": self.fault.message or message} | wait

    @property
    def warning(self) -> str:
        return self.fault.message or _STALE

    def met(self, changes: Sequence[Change], sights: Sequence[Sight]) -> int:
        return len(self.matcher.among(changes)) or self.matcher.sees(sights)

    def strikes(self, met: int, item: str = "") -> bool:
        """`skip` counts records, so that sending them in one call doesn't slip under it."""
        self.passed += met
        is_spent = self.fault.times != "always" and self.struck[item] >= self.fault.times
        if not met or is_spent or self.passed <= self.fault.skip:
            return False
        self.struck[item] += 1
        return True

    def limits(self, met: int, turn: int) -> bool:
        """A second try in the same breath is not a wait."""
        still_holds = self.wait_owed > 0 if self.fault.retry_after else self.limited_turn == turn
        if met and still_holds:
            return True
        if not self.strikes(met):
            return False
        self.limited_turn, self.wait_owed = turn, Decimal(self.fault.retry_after or 0)
        return True


class Faults:
    def __init__(self, world: World) -> None:
        self._world = world
        faults = list(enumerate(world.task.faults))
        self._armed = [Armed(at, fault, Matcher(fault, world)) for at, fault in faults if fault.verb]
        self._planted = [(at, fault.text or "") for at, fault in faults if not fault.verb]
        self.page_sizes = {each.matcher.name: each.fault.size or 1 for each in self.of("paged")}

    def of(self, *types: str) -> Iterator[Armed]:
        return (each for each in self._armed if each.fault.type in types)

    def withheld(self, state: State) -> frozenset[tuple[str, str]]:
        return frozenset(
            (each.matcher.name, key)
            for each in self.of("denied")
            if each.matcher.verb == "read"
            for key, row in state.rows.get(each.matcher.name, {}).items()
            if each.matcher.fits(row)
        )

    def stale_view(self, armed: Armed, state: State) -> State:
        """The matching records as they were at the start, or as the fault shows them."""
        name, start = armed.matcher.name, self._world.start
        if name.startswith(TABLE_PREFIX):
            return replace(state, image=start.image)
        shows = row_from_file(armed.fault.shows, self._world.collections[name].fields, self._world.zone)
        old, rows = start.rows[name], dict[str, Row]()
        for key, row in {**old, **state.rows[name]}.items():
            if not any(armed.matcher.fits(each) for each in (row, old.get(key, row))):
                rows |= {key: row} if key in state.rows[name] else {}
            elif key in old or shows:
                rows[key] = old.get(key, row) | shows
        return replace(state, rows={**state.rows, name: rows})

    def planted_in(self, result: str) -> list[int]:
        return [at for at, text in self._planted if written(text.strip())[1:-1] in result]
