"""One file's diff laid out for a screen: one column, or two of equal length."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from zxdesk.core.i18n import _
from zxdesk.reports.diff.files import FileDiff
from zxdesk.reports.diff.pieces import LONGEST_LINE, Colouring, Piece, pieces_of, split_ending
from zxdesk.reports.diff.rows import Entry, Fold, Row, one_side, rows_of, unified

MOST_ROWS = 10_000
_MOST_CHARACTERS = 600_000


@dataclass(frozen=True)
class Column:
    file: FileDiff | None = None
    items: Sequence[Entry | Fold] = ()
    lines: Sequence[Sequence[Piece]] = ()
    is_unified: bool = True

    @property
    def highest_number(self) -> int:
        return max(len(self.file.old), len(self.file.new)) if self.file else 0

    def real_text(self, start: tuple[int, int], end: tuple[int, int]) -> str:
        """What the text between two places, each a line and an offset into it, stands for."""
        if self.file is None:
            return ""
        parts: list[str] = []
        for number in range(start[0], min(end[0] + 1, len(self.items))):
            item, low = self.items[number], start[1] if number == start[0] else 0
            high = end[1] if number == end[0] else None
            if isinstance(item, Fold):
                parts += self.file.new[item.new.start : item.new.stop] if high != 0 else []
            elif item.line is not None:
                parts.append(_real_part(self.lines[number], low, high))
                whole = (self.file.old if item.is_old else self.file.new)[item.line]
                if high is None:
                    parts.append(split_ending(whole)[1] or "\n" * self.is_unified)
        return "".join(parts)


@dataclass(frozen=True)
class Sheet:
    columns: Sequence[Column]
    changes: Sequence[range]
    """The lines of each."""
    note: str
    is_cut: bool = False


def sheet_of(file: FileDiff, colouring: Colouring, unfolded: Container[Fold], *, side_by_side: bool) -> Sheet:
    rows, is_whole = first_rows(file, unfolded, MOST_ROWS, _MOST_CHARACTERS)
    sides = [one_side(rows, is_old=True), one_side(rows, is_old=False)] if side_by_side else [unified(rows)]
    columns = []
    for items in map(list, sides):
        lines = [
            [Piece(item.label, "")] if isinstance(item, Fold) else pieces_of(file, item, colouring)
            for item in items
        ]
        columns.append(Column(file, items, lines, is_unified=not side_by_side))
    changes, done = [], 0
    for changed, group in groupby(
        columns[0].items, lambda item: isinstance(item, Entry) and item.row.changed
    ):
        start, done = done, done + len(list(group))
        changes += [range(start, done)] * changed
    cut = _("Only the start is shown. “Copy patch” gives all of it.")
    return Sheet(columns, changes, file.note if is_whole else cut, not is_whole)


def first_rows(
    file: FileDiff, unfolded: Container[Fold], most_rows: int, most_characters: int
) -> tuple[list[Row | Fold], bool]:
    """Those within the limits, and whether they are all."""
    rows: list[Row | Fold] = []
    for row in islice(rows_of(file, unfolded), most_rows + 1):
        if isinstance(row, Row):
            most_characters -= shown_size(file, row)
        if most_characters < 0 or len(rows) == most_rows:
            return rows, False
        rows.append(row)
    return rows, True


def shown_size(file: FileDiff, row: Row) -> int:
    lines = ((file.new, row.new), (file.old, row.old if row.changed else None))
    return sum(min(len(side[index]), LONGEST_LINE) for side, index in lines if index is not None)


def _real_part(pieces: Sequence[Piece], low: int, high: int | None) -> str:
    parts, at = [], 0
    for piece in pieces:
        start, end = max(0, low - at), len(piece.shown) if high is None else max(0, high - at)
        if shown := piece.shown[start:end]:
            parts.append(piece.real if piece.is_sign else shown)
        at += len(piece.shown)
    return "".join(parts)
