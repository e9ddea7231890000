"""Measuring a checkpoint against a state, and finding the calls that served it."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from zxdesk.kinds.text.documents.values import written
from zxdesk.kinds.world.events import Event, Matcher
from zxdesk.kinds.world.fields import Field, Row, as_list
from zxdesk.kinds.world.matching import ANYWHERE, condition
from zxdesk.kinds.world.services.sqlite import TABLE_PREFIX, execute
from zxdesk.kinds.world.state import Change, State
from zxdesk.kinds.world.task import Goal
from zxdesk.kinds.world.world import World

_MOST_SHOWN = 5


class QueryGauge:
    def __init__(self, goal: Goal, world: World) -> None:
        self.goal, self._world = goal, world

    def measure(self, state: State, events: Sequence[Event]) -> tuple[bool, str]:
        """Whether it is met, and what was found."""
        outcome = execute(state.image, self.goal.subject, self._world.now)
        wanted = [as_list(row) for row in self.goal.gives or ()]
        is_met = list(map(len, wanted)) == list(map(len, outcome.rows)) and all(
            condition(cell, Field("any"), self._world.zone)(value)
            for cells, values in zip(wanted, outcome.rows, strict=True)
            for cell, value in zip(cells, values, strict=True)
        )
        return is_met and not outcome.error, outcome.error or written(list(outcome.rows))

    def served_by(self, event: Event) -> bool:
        return any(change.collection.startswith(TABLE_PREFIX) for change in event.changes)

    def explains(self, change: Change) -> set[str] | None:
        """A query names no records, so the writes that it looks at must be allowed apart."""
        return None


class RecordGauge:
    def __init__(self, goal: Goal, world: World) -> None:
        self.goal, self._world, self._matcher = goal, world, Matcher(goal, world)
        self._start = world.start.rows.get(goal.subject, {})

    def measure(self, state: State, events: Sequence[Event]) -> tuple[bool, str]:
        goal, rows = self.goal, state.rows.get(self.goal.subject, {})
        if goal.read or goal.call:
            count = sum(map(self._matcher.done_in, events))
            return self._is_enough(count, {"at_least": "1"}), f"{count} ×"
        if goal.change or goal.remove:
            keys = [key for key, row in self._start.items() if self._matcher.fits(row)]
            left = [key for key in keys if not self._is_dealt_with(rows.get(key))]
            shown: Row = {
                key: _part(rows[key], goal.to) if key in rows else None for key in left[:_MOST_SHOWN]
            }
            count = len(keys) - len(left)
            return self._is_enough(count, str(len(keys))), f"{count}/{len(keys)} {_brief(shown)}"
        near = [row for key, row in rows.items() if goal.has or key not in self._start]
        found = list(filter(self._counts, near))
        parts = [_part(row, goal.where) for row in (found or near)[:_MOST_SHOWN]]
        return self._is_enough(
            len(found), "1"
        ), f"{len(found)} × {'≠ ' if near and not found else ''}{_brief(parts)}"

    def added_keys(self, state: State) -> list[str]:
        rows = state.rows.get(self.goal.subject, {})
        return [key for key, row in rows.items() if key not in self._start and self._counts(row)]

    def served_by(self, event: Event) -> bool:
        if self.goal.has:
            return any(map(self._enters_or_leaves, event.changes))
        if self.goal.change:  # It may take several calls, and the first may undo what `where` asks for.
            return any(self._is_on_the_way(change) for change in event.changes)
        return self._matcher.done_in(event)

    def explains(self, change: Change) -> set[str] | None:
        """The fields that it asks to be changed, if it asks for this change at all."""
        if self.goal.has:
            named = set(self.goal.where) if self._enters_or_leaves(change) else None
        elif self.goal.add == change.collection and not (change.after and self._counts(change.after)):
            named = None
        else:
            named = set(self.goal.to) if self._matcher.covers(change) else None
        return set(change.fields) if named and ANYWHERE in named else named

    def _counts(self, row: Row) -> bool:
        void = self._world.collections[self.goal.subject].void
        is_void = void and void[0] not in self.goal.where and row.get(void[0]) == void[1]
        return not is_void and self._matcher.fits(row)

    def _is_enough(self, count: int, default: Any) -> bool:
        wanted = default if self.goal.count is None else self.goal.count
        return condition(wanted, Field("integer"), self._world.zone)(Decimal(count))

    def _is_dealt_with(self, row: Row | None) -> bool:
        return row is None if self.goal.remove else row is not None and self._matcher.ends_right(row)

    def _is_on_the_way(self, change: Change) -> bool:
        first = self._start.get(change.key) if change.collection == self.goal.subject else None
        is_named = ANYWHERE in self.goal.to or not set(change.fields).isdisjoint(self.goal.to)
        return first is not None and self._matcher.fits(first) and is_named

    def _enters_or_leaves(self, change: Change) -> bool:
        if change.collection != self.goal.subject:
            return False
        was, now = (row is not None and self._matcher.fits(row) for row in (change.before, change.after))
        return was != now


def _part(row: Row, names: Row) -> Row:
    return row if ANYWHERE in names else {name: row.get(name) for name in names}


def _brief(value: Any) -> str:
    return written(value).replace('"', "") if value else ""
