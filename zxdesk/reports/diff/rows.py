"""A file's diff as rows to draw: changes, the lines around them, and folds for the rest."""

from collections.abc import Container, Iterable, Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

from zxdesk.core.i18n import ngettext
from zxdesk.core.patterns import deferred
from zxdesk.reports.diff.files import FileDiff, Status
from zxdesk.reports.diff.matching import Stretch

CONTEXT = 3

_SMALLEST_FOLD = 3
_LOOK_AHEAD = 8
_MOST_PAIRED = 200
_LEAST_LIKENESS = 0.4
_WORD = deferred(r"\w+|\S")


class Row(NamedTuple):
    """Indexes of lines. A changed row with both is a line and what became of it."""

    old: int | None
    new: int | None
    changed: bool


class Fold(NamedTuple):
    old: range
    new: range

    @property
    def label(self) -> str:
        count = len(self.new)
        return ngettext("{count:,} unchanged line", "{count:,} unchanged lines", count).format(count=count)

    def rows(self) -> Iterator[Row]:
        return (Row(old, new, changed=False) for old, new in zip(self.old, self.new, strict=True))


class Entry(NamedTuple):
    """One line as it is drawn. It keeps its row, whose other line shows what changed within it."""

    row: Row
    is_old: bool

    @property
    def sign(self) -> str:
        return " " if not self.row.changed else "-" if self.is_old else "+"

    @property
    def line(self) -> int | None:
        """None is the blank that faces a line which only the other side has."""
        return self.row.old if self.is_old else self.row.new

    @property
    def numbers(self) -> tuple[str, str]:
        """The old and the new line number, as a unified diff shows them."""
        old, new, changed = self.row
        return (
            "" if old is None or (changed and not self.is_old) else str(old + 1),
            "" if new is None or (changed and self.is_old) else str(new + 1),
        )


def rows_of(file: FileDiff, unfolded: Container[Fold] = ()) -> Iterator[Row | Fold]:
    """Made as they are asked for, so that the start of a huge file is cheap."""
    for number, stretch in enumerate(file.stretches):
        if stretch.changed:
            yield from _paired(file, stretch)
            continue
        start = CONTEXT if number else 0
        end = max(start, len(stretch.old) - (CONTEXT if number + 1 < len(file.stretches) else 0))
        fold = Fold(stretch.old[start:end], stretch.new[start:end])
        if len(fold.old) < _SMALLEST_FOLD or fold in unfolded or file.status is Status.SAME:
            yield from Fold(stretch.old, stretch.new).rows()
        else:
            yield from Fold(stretch.old[:start], stretch.new[:start]).rows()
            yield fold
            yield from Fold(stretch.old[end:], stretch.new[end:]).rows()


def unified(rows: Iterable[Row | Fold]) -> Iterator[Entry | Fold]:
    """In each change, the old lines come before the new."""
    for changed, group in groupby(rows, key=lambda row: isinstance(row, Row) and row.changed):
        if changed:
            run = [row for row in group if isinstance(row, Row)]
            yield from (Entry(row, is_old=True) for row in run if row.old is not None)
            yield from (Entry(row, is_old=False) for row in run if row.new is not None)
        else:
            yield from one_side(group, is_old=False)


def one_side(rows: Iterable[Row | Fold], *, is_old: bool) -> Iterator[Entry | Fold]:
    return (row if isinstance(row, Fold) else Entry(row, is_old) for row in rows)


def _paired(file: FileDiff, stretch: Stretch) -> Iterator[Row]:
    """Lines that resemble each other share a row, even where others were put in between."""
    old_done, new_done = stretch.old.start, stretch.new.start
    if stretch.old and stretch.new and max(len(stretch.old), len(stretch.new)) <= _MOST_PAIRED:
        words = {index: _words(file.new[index]) for index in stretch.new}
        for old in stretch.old:
            mine, ahead = _words(file.old[old]), range(new_done, stretch.new.stop)[:_LOOK_AHEAD]
            likeness = [len(mine & words[new]) / (len(mine | words[new]) or 1) for new in ahead]
            if likeness and max(likeness) >= _LEAST_LIKENESS:
                new = ahead[likeness.index(max(likeness))]
                yield from _side_by_side(range(old_done, old), range(new_done, new))
                yield Row(old, new, changed=True)
                old_done, new_done = old + 1, new + 1
    yield from _side_by_side(range(old_done, stretch.old.stop), range(new_done, stretch.new.stop))


def _side_by_side(old: range, new: range) -> Iterator[Row]:
    return (Row(a, b, changed=True) for a, b in zip_longest(old, new))


def _words(line: str) -> set[str]:
    return set(_WORD.findall(line[:200]))
