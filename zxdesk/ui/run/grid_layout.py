"""Where the grid's cells go. Plain arithmetic, so that only the rows in view need ever be touched."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from zxdesk.core.attempt import Trial
from zxdesk.reports.view import RunView

PITCHES = (28, 22, 17, 13)
_BETWEEN_GROUPS = 10
_BETWEEN_BANDS = 6
_BETWEEN_PROJECTS = 3
HEADING_HEIGHT = 22


class Cell(NamedTuple):
    lane: int
    """Which of the runs shown."""
    trial: Trial


class Group(NamedTuple):
    dimension: str
    trials: Sequence[Trial]
    first_task: int | None = None
    """The number of a web project's first cell, where each task has one cell."""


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
        self.tasks = _task_numbers(groups)
        """Those that head the columns. Empty unless every project fits into one row."""
        self.wraps_projects = len(self.tasks) > self.columns
        self.tasks = range(0) if self.wraps_projects else self.tasks
        self.numbered = next((each for each in groups if self.tasks and each.first_task is not None), None)
        """The group above which the numbers stand."""
        top = 3
        for group in groups:
            top += HEADING_HEIGHT if lanes > 1 or group is self.numbered else 0
            self._first_row[group.dimension] = len(self.rows)
            for start in range(0, len(group.trials), self.columns):
                for lane in range(lanes):
                    self.rows.append(Row(top, group, lane, start))
                    top += pitch
                top += _BETWEEN_BANDS if lanes > 1 else 0
            top += _BETWEEN_GROUPS if group.first_task is None or not self.tasks else _BETWEEN_PROJECTS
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
                and not layout.wraps_projects
            ):
                return layout
        layout = cls(groups, lanes, width, pitches[-1])
        # A project reads best in one row, even at the smallest size.
        if layout.wraps_projects and not (smallest := cls(groups, lanes, width, PITCHES[-1])).wraps_projects:
            return smallest
        return layout

    def trials(self, row: Row) -> Sequence[Trial]:
        return row.group.trials[row.start : row.start + self.columns]

    def indent(self, row: Row) -> int:
        """In cells, so that tasks of one number stand in one column."""
        first = row.group.first_task
        return first - self.tasks.start if self.tasks and first is not None else 0

    def row_at(self, y: int) -> int:
        """The last row that starts at or above `y`."""
        return max(0, bisect_right(self.rows, y, key=lambda row: row.top) - 1)

    def cell_at(self, x: int, y: int) -> Cell | None:
        if not self.rows:
            return None
        row = self.rows[self.row_at(y)]
        trials, column = self.trials(row), x // self.pitch - self.indent(row)
        is_inside = 0 <= y - row.top < self.pitch and 0 <= column < len(trials)
        return Cell(row.lane, trials[column]) if is_inside else None

    def place_of(self, cell: Cell, dimension: str) -> tuple[int, int]:
        """(row, column)."""
        first = self._first_row[dimension]
        index = bisect_right(self.rows[first].group.trials, cell.trial) - 1
        band, column = divmod(index, self.columns)
        return first + band * self._lanes + cell.lane, column

    def below(self, row: int, column: int, rows: int) -> Cell:
        """The nearest cell, so many rows further down."""
        found = self.rows[min(max(row + rows, 0), len(self.rows) - 1)]
        trials, column = self.trials(found), column + self.indent(self.rows[row]) - self.indent(found)
        return Cell(found.lane, trials[min(max(column, 0), len(trials) - 1)])


def groups_of(view: RunView) -> list[Group]:
    def first_task(trials: Sequence[Trial]) -> int | None:
        stage = view.instance(trials[0]).stage
        return stage.number if stage and view.ledger.repeats == 1 else None

    return [Group(name, trials, first_task(trials)) for name, trials in view.by_dimension.items()]


def _task_numbers(groups: Sequence[Group]) -> range:
    spans = [(first, first + len(each.trials)) for each in groups if (first := each.first_task) is not None]
    return range(min(start for start, _ in spans), max(end for _, end in spans)) if spans else range(0)
