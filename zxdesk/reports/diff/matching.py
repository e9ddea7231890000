"""Matching two sequences in bounded time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import Match, SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from zxdesk.core.patterns import deferred

_WINDOW = 200
_MANY_LINES = 2000
_ENDS_A_BLOCK = deferred(r"[\s)\]};,]*")


@dataclass
class Budget:
    """Counted in steps and not in seconds, so that a diff is the same on any machine."""

    steps: int

    def spend(self, steps: int) -> bool:
        if steps > self.steps:
            return False
        self.steps -= steps
        return True


class Stretch(NamedTuple):
    old: range
    new: range
    changed: bool


class _Matcher(SequenceMatcher[str]):
    """difflib's, which can take cubic time. This one finds no more matches once its budget is spent."""

    b2j: dict[str, list[int]]

    def __init__(self, old: Sequence[str], new: Sequence[str], budget: Budget) -> None:
        super().__init__(None, old, new, autojunk=len(new) > _MANY_LINES)
        self._budget = budget
        self._cost_up_to = [0, *accumulate(1 + len(self.b2j.get(item, ())) for item in old)]

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        ahi = len(self._cost_up_to) - 1 if ahi is None else ahi
        if ahi - alo > _MANY_LINES:
            # A run near the middle halves the work that is left, where the longest run might barely dent it.
            start = (alo + ahi - _WINDOW) // 2
            if (match := self._search(start, start + _WINDOW, blo, bhi)).size > 2:
                return match
        return self._search(alo, ahi, blo, bhi)

    def _search(self, alo: int, ahi: int, blo: int, bhi: int | None) -> Match:
        if not self._budget.spend(self._cost_up_to[ahi] - self._cost_up_to[alo]):
            return Match(alo, blo, 0)
        return super().find_longest_match(alo, ahi, blo, bhi)


def stretches(old: Sequence[str], new: Sequence[str], budget: Budget) -> list[Stretch]:
    """They cover both sequences in order. With too small a budget, more is called changed than need be."""
    head = alike_at_start(old, new)
    tail = alike_at_start(old[head:][::-1], new[head:][::-1])
    old_end, new_end = len(old) - tail, len(new) - tail
    matches = [(0, 0, head)]
    if head < min(old_end, new_end) and budget.spend(old_end + new_end - 2 * head):
        inner = _matches(old[head:old_end], new[head:new_end], budget)
        matches += [(head + a, head + b, size) for a, b, size in inner if size]
    found: list[Stretch] = []
    old_done = new_done = 0
    for a, b, size in (*matches, (old_end, new_end, tail)):
        if (a, b) != (old_done, new_done):
            found.append(Stretch(range(old_done, a), range(new_done, b), changed=True))
        if size:
            found.append(Stretch(range(a, a + size), range(b, b + size), changed=False))
        old_done, new_done = a + size, b + size
    return found


def in_whole_blocks(found: Sequence[Stretch], old: Sequence[str], new: Sequence[str]) -> list[Stretch]:
    """An added or removed function shouldn't begin with the brace that closes the one before it."""
    slid = list(found)
    for at in range(1, len(slid) - 1):
        before, change, after = slid[at - 1 : at + 2]
        if not change.changed or (change.old and change.new):
            continue
        lines, span = (old, change.old) if change.old else (new, change.new)
        # Two changes keep a line between them.
        room = len(after.old) - (at + 2 < len(slid))
        by = 0
        while by < room and _ENDS_A_BLOCK.fullmatch(line := lines[span.start + by]):
            if line != lines[span.stop + by]:
                break
            by += 1
        slid[at - 1 : at + 2] = _moved(before, 0, by), _moved(change, by, by), _moved(after, by, 0)
    return [stretch for stretch in slid if stretch.old or stretch.new]


def _moved(stretch: Stretch, start_by: int, stop_by: int) -> Stretch:
    old, new = (range(side.start + start_by, side.stop + stop_by) for side in (stretch.old, stretch.new))
    return Stretch(old, new, stretch.changed)


def _matches(old: Sequence[str], new: Sequence[str], budget: Budget) -> Iterator[Match]:
    """In a long file difflib passes over common lines, such as blank ones, so its gaps get a second look."""
    old_done = new_done = 0
    for match in _Matcher(old, new, budget).get_matching_blocks():
        if len(new) > _MANY_LINES >= match.b - new_done:
            gap = _matches(old[old_done : match.a], new[new_done : match.b], budget)
            yield from (Match(old_done + a, new_done + b, size) for a, b, size in gap)
        yield match
        old_done, new_done = match.a + match.size, match.b + match.size


def alike_at_start(old: Sequence[str], new: Sequence[str]) -> int:
    differing = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))
