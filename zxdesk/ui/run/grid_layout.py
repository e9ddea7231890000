"""Where the grid's cells go. Plain arithmetic, so that only the rows in view need ever be touched."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from zxdesk.core.attempt import Trial

PITCHES = (28, 22, 17, 13)
_BETWEEN_GROUPS = 10
_BETWEEN_BANDS = 6
HEADING_HEIGHT = 22


class Cell(NamedTuple):
    lane: int
    """Which of the runs shown."""
    trial: Trial


class Group(NamedTuple):
    dimension: str
    trials: Sequence[Trial]


class Row(NamedTuple):
    top: int
    group: Group
    lane: int
    start: int
    """The place in its group of the row's first cell."""


class GridLayout:
    """A dimension wraps into bands of one row for each run, so a question's cells stand in a column."""

    def __init__(self, groups: Sequence[Group], lanes: int, width: int, pitch: int) -> None:
        self.pitch = pitch
        self.columns = max(1, width // pitch)
        self.rows: list[Row] = []
        self._first_row: dict[str, int] = {}
        top = 3
        for group in groups:
            top += HEADING_HEIGHT if lanes > 1 else 0
            self._first_row[group.dimension] = len(self.rows)
            for start in range(0, len(group.trials), self.columns):
                for lane in range(lanes):
                    self.rows.append(Row(top, group, lane, start))
                    top += pitch
                top += _BETWEEN_BANDS if lanes > 1 else 0
            top += _BETWEEN_GROUPS
        self.height = top
        self._lanes = lanes

    @classmethod
    def fitting(cls, groups: Sequence[Group], lanes: int, width: int, height: int) -> "GridLayout":
        """The largest cells at which everything is in view, or else the smallest that can still be read."""
        cells = lanes * sum(len(group.trials) for group in groups)
        pitches = PITCHES if lanes == 1 else PITCHES[1:3]
        for pitch in pitches[:-1]:
            if (
                cells * pitch**2 <= width * height
                and (layout := cls(groups, lanes, width, pitch)).height <= height
            ):
                return layout
        return cls(groups, lanes, width, pitches[-1])

    def trials(self, row: Row) -> Sequence[Trial]:
        return row.group.trials[row.start : row.start + self.columns]

    def row_at(self, y: int) -> int:
        """The last row that starts at or above `y`."""
        return max(0, bisect_right(self.rows, y, key=lambda row: row.top) - 1)

    def cell_at(self, x: int, y: int) -> Cell | None:
        if not self.rows or x < 0:
            return None
        row = self.rows[self.row_at(y)]
        trials = self.trials(row)
        is_inside = 0 <= y - row.top < self.pitch and x // self.pitch < len(trials)
        return Cell(row.lane, trials[x // self.pitch]) if is_inside else None

    def place_of(self, cell: Cell, dimension: str) -> tuple[int, int]:
        """(row, column)."""
        first = self._first_row[dimension]
        index = bisect_right(self.rows[first].group.trials, cell.trial) - 1
        band, column = divmod(index, self.columns)
        return first + band * self._lanes + cell.lane, column

    def nearest(self, row: int, column: int) -> Cell:
        found = self.rows[min(max(row, 0), len(self.rows) - 1)]
        trials = self.trials(found)
        return Cell(found.lane, trials[min(column, len(trials) - 1)])
