"""The grid with its legend, which is also its filter, and the speed beneath it."""

from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _, ngettext
from zxdesk.core.summary import Mark
from zxdesk.core.text import excerpt
from zxdesk.reports import labels, web
from zxdesk.ui.run.grid import Grid
from zxdesk.ui.run.grid_layout import Cell
from zxdesk.ui.run.sparkline import Sparkline
from zxdesk.ui.run.state import RunState
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import STRETCH, Card, button, column, holder, label, row
from zxdesk.ui.widgets.fields import line_edit
from zxdesk.ui.widgets.marks import mark_pixmap
from zxdesk.ui.widgets.notices import Banner

_LEGEND: tuple[Mark | None, ...] = (
    Mark.PASS,
    Mark.PARTIAL,
    Mark.FAIL,
    Mark.UNREACHED,
    Mark.ENVIRONMENT,
    Mark.REVIEW,
    None,
)


class GridCard(Card):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.grid = Grid(theme)
        self.search = line_edit(_("Find a question"))
        self._theme = theme
        self._chips = {}
        for mark in _LEGEND:
            chip = button(_("running") if mark is None else labels.mark(mark), self._apply_filter, "chip")
            chip.setCheckable(True)
            chip.setToolTip(_("Show only these"))
            self._chips[mark] = chip
        # Shown even for a moment, they would widen the window.
        self._chips[Mark.UNREACHED].hide()
        self._chips[Mark.REVIEW].hide()
        self._pause_in_typing = QTimer(self, singleShot=True, interval=150)
        self._pause_in_typing.timeout.connect(self._apply_filter)
        self.search.textChanged.connect(self._pause_in_typing.start)
        self.search.returnPressed.connect(self.grid.setFocus)
        self.search.setClearButtonEnabled(True)
        self.search.setMinimumWidth(90)
        self.sparkline, self._speed_now = Sparkline(theme), label(role="quiet")
        heading = row(label(_("Tokens a second"), "strong"), STRETCH, self._speed_now)
        self._speed = holder(column(heading, self.sparkline, gap=2))
        legend = row(self.search, 4, *self._chips.values(), gap=2, grow=self.search)
        self._only: frozenset[Trial] | None = None
        self._choice = Banner()
        self.fill(column(legend, self._choice, self.grid, self._speed, grow=self.grid))
        theme.changed.connect(self._draw_legend)
        self._draw_legend()

    def show_runs(self, lanes: Sequence[RunState], current: Cell | None) -> None:
        self.grid.show_runs(lanes, current)
        self.refresh()

    def refresh(self) -> None:
        lives = [state.live for state in self.grid.lanes if state.live]
        # The legend is short of room, and most runs have nothing in review.
        in_review = self._chips[Mark.REVIEW]
        in_review.setVisible(
            in_review.isChecked() or any(s.summary.marks[Mark.REVIEW] for s in self.grid.lanes)
        )
        # Where it is all web projects, nothing is partly right, which makes room for their own mark.
        only_web = bool(self.grid.lanes) and all(web.only_web(s.summary) for s in self.grid.lanes)
        unwanted, wanted = (Mark.PARTIAL, Mark.UNREACHED) if only_web else (Mark.UNREACHED, Mark.PARTIAL)
        self._chips[unwanted].setVisible(self._chips[unwanted].isChecked())
        self._chips[wanted].show()
        is_active = any(state.status.active for state in self.grid.lanes)
        running = self._chips[None]
        running.setVisible(running.isChecked() or is_active or in_review.isHidden())
        self.grid.show_news()
        history = next(
            (values for live in lives if live.status.active and any(values := live.speed_history())), []
        )
        self._speed.setVisible(bool(history))
        self.sparkline.show_values(history)
        if history:
            self._speed_now.setText(
                _("about {speed:,.0f} over all streams").format(speed=fmean(history[-5:]))
            )

    def filter_by(self, mark: Mark | None) -> None:
        self._only = None
        self._choice.say("")
        self.search.clear()
        self._pause_in_typing.stop()
        for each, chip in self._chips.items():
            chip.setChecked(mark is not None and each is mark)
        self._apply_filter()

    def show_only(self, title: str, trials: Sequence[Trial]) -> None:
        """The trials behind a figure, with the first of them open."""
        self._only = frozenset(trials)
        count = ngettext("{count:,} answer", "{count:,} answers", len(trials)).format(count=len(trials))
        self._choice.say(
            f"{excerpt(title, 120)}: {count}", action=(_("Show all questions"), lambda: self.filter_by(None))
        )
        self._apply_filter()
        self.grid.select(Cell(0, trials[0]))

    def go_to_first(self) -> None:
        self.grid.select_first()
        self.grid.setFocus()

    def shows_only(self, mark: Mark) -> bool:
        return [each for each, chip in self._chips.items() if chip.isChecked()] == [mark]

    def _apply_filter(self) -> None:
        marks = {mark for mark, chip in self._chips.items() if chip.isChecked()}
        words = self.search.text().casefold().split()

        def matches(cell: Cell) -> bool:
            state = self.grid.lanes[cell.lane]
            if self._only is not None and cell.trial not in self._only:
                return False
            if marks and state.mark(cell.trial) not in marks:
                return False
            each = state.view.instance(cell.trial)
            text = words and " ".join(
                (each.id, each.title, labels.difficulty(each.difficulty), labels.dimension(each.dimension))
            )
            return not text or all(word in text.casefold() for word in words)

        self.grid.set_filter(matches if marks or words or self._only is not None else None)
        if (marks or words) and not (self.grid.current and matches(self.grid.current)):
            self.grid.select_first()

    def _draw_legend(self) -> None:
        for mark, chip in self._chips.items():
            chip.setIcon(
                QIcon(mark_pixmap(mark, 12, max(2.0, self.devicePixelRatioF()), self._theme.colours))
            )
