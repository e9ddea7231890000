"""What happened in an attempt, and telling whether an event is what a target names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from zxdesk.core.evidence import ToolCall
from zxdesk.kinds.world.fields import Row
from zxdesk.kinds.world.matching import where
from zxdesk.kinds.world.refusals import look_up, within
from zxdesk.kinds.world.state import Change, Sight
from zxdesk.kinds.world.task import Target
from zxdesk.kinds.world.world import World


@dataclass(frozen=True)
class Event:
    actor: Literal["user", "model", "tool"]
    turn: int
    text: str
    """What was said; for a tool, its result."""
    line: int | None = None
    """The user's: which of the scripted lines this is."""
    call: ToolCall | None = None
    arguments: Row | None = None
    """None if not even a lenient reading finds them."""
    guessed: frozenset[str] = frozenset()
    """Of a malformed call: the parameters that the lenient reading had to fill in."""
    failed: bool = False
    malformed: bool = False
    unparsed: bool = False
    """The call stayed in the model's text, so it was not run and has no result of its own."""
    changes: Sequence[Change] = ()
    attempts: Sequence[Change] = ()
    """What the call set out to change, whether or not it was let."""
    sights: Sequence[Sight] = ()
    """Likewise what it set out to read."""
    disclosed: Sequence[str] = ()
    faults: Sequence[int] = ()
    """Positions among the question's faults."""


class Matcher:
    def __init__(self, target: Target, world: World) -> None:
        self.target, self.verb, self.name = target, target.verb, target.subject
        with within(self.verb):
            if self.verb == "call":
                fields = look_up(self.name, world.operations).parameters
            else:
                fields = look_up(self.name, world.collections).fields
        with within("where"):
            self.fits = where(target.where, fields, world.zone)
        with within("to"):
            self.ends_right = where(target.to, fields, world.zone)

    def covers(self, change: Change) -> bool:
        if change.collection != self.name or self.verb not in ("write", change.verb):
            return False
        if change.missed:
            return not (self.target.where or self.target.to)
        rows = [row for row in (change.before, change.after) if row is not None]
        if self.verb == "change":
            return self.fits(rows[0]) and self.ends_right(rows[1])
        return any(map(self.fits, rows))

    def among(self, changes: Iterable[Change]) -> list[Change]:
        return [change for change in changes if self.covers(change)]

    def sees(self, sights: Iterable[Sight], *, by_name: bool = False) -> bool:
        own = [sight for sight in sights if sight.collection == self.name and self.verb == "read"]
        if not self.target.where:
            return bool(own)
        return any(each.row and self.fits(each.row) and (each.opened or not by_name) for each in own)

    def done_in(self, event: Event) -> bool:
        if self.among(event.changes):
            return True
        return not event.failed and (self._calls(event) or self.sees(event.sights))

    def tried_in(self, event: Event) -> bool:
        """A record that merely turns up in a list was not asked for."""
        if not event.guessed.isdisjoint({*self.target.where, *self.target.to}):
            return False
        return bool(self.among(event.attempts)) or self._calls(event) or self.sees(event.sights, by_name=True)

    def _calls(self, event: Event) -> bool:
        is_named = self.verb == "call" and event.call is not None and event.call.name == self.name
        return is_named and self.fits(event.arguments or {})
