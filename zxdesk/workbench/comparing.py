"""Looking at several runs at once: a comparison, the leaderboard and the item analysis."""

import threading
from collections.abc import Sequence
from functools import partial

from zxdesk.core.errors import BadInput, Stopped
from zxdesk.reports.comparison import phrases
from zxdesk.reports.comparison.model import Comparison, check_count, compare
from zxdesk.reports.items.analysis import Analysis, analyse
from zxdesk.reports.leaderboard.board import Board, rank
from zxdesk.reports.leaderboard.groups import Absent, Group, Groups, group_runs
from zxdesk.reports.leaderboard.phrases import NO_SUCH_DIMENSION
from zxdesk.reports.scoresheets import Scoresheets
from zxdesk.store.store import Store
from zxdesk.workbench.history import History, matches


class Comparing:
    """Every method may block. One that is given `cancelled` raises Stopped once that is set."""

    def __init__(self, store: Store, history: History) -> None:
        self._history = history
        self._sheets = Scoresheets(store)

    def compare(self, references: Sequence[str], base: str | None = None) -> Comparison:
        """The base is the first run, unless another is named."""
        check_count(len(references))
        ids = [self._history.run(reference).id for reference in references]
        base_id = ids[0] if base is None else self._history.run(base).id
        if base_id not in ids:
            raise BadInput(phrases.BASE_NOT_AMONG(run=base_id))
        return compare([self._history.view(run_id) for run_id in ids], ids.index(base_id))

    def groups(self) -> Groups:
        return group_runs(self._history.runs())

    def board(
        self, group: Group, dimension: str | None = None, cancelled: threading.Event | None = None
    ) -> Board:
        board = rank(self._sheets, group, dimension, partial(_stop_if, cancelled))
        self._sheets.keep()
        return board

    def leaderboard(self, dimension: str | None = None) -> tuple[list[Board], list[Absent]]:
        """Every group that has the dimension, and the runs that are in none."""
        groups, absent = self.groups()
        having = [group for group in groups if dimension is None or dimension in group.dimensions]
        if groups and not having:
            names = dict.fromkeys(name for group in groups for name in group.dimensions)
            raise BadInput(NO_SUCH_DIMENSION(name=dimension, names=", ".join(names)))
        boards = [rank(self._sheets, group, dimension) for group in having]
        self._sheets.keep()
        return boards, absent + [each for board in boards for each in board.absent]

    def items(self, search: str = "", cancelled: threading.Event | None = None) -> Analysis:
        """Over the runs that fit the search, as in the list of runs."""
        runs = [run for run, _summary in self._history.runs() if matches(run, search)]
        analysis = analyse(self._sheets, runs, partial(_stop_if, cancelled))
        self._sheets.keep()
        return analysis


def _stop_if(cancelled: threading.Event | None) -> None:
    if cancelled and cancelled.is_set():
        raise Stopped
