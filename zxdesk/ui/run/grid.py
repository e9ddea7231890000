"""The grid: a cell for each trial, by dimension, for one run or several side by side."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRegion,
    QResizeEvent,
    QStaticText,
)
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from zxdesk.core.i18n import _
from zxdesk.core.summary import Mark, Summary
from zxdesk.reports import conclusion, labels, web
from zxdesk.ui.hurry import hurry
from zxdesk.ui.live import LiveRun
from zxdesk.ui.run.grid_layout import HEADING_HEIGHT, Cell, GridLayout, Group, Row, groups_of
from zxdesk.ui.run.state import RunState
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import tool_tip
from zxdesk.ui.widgets.marks import mark_pixmap

_DIMENSION_WIDTH = 134
_MODEL_WIDTH = 200
_NAME_MARGIN = 10
_SCORE_WIDTH = 48
_SCROLL_BAR_WIDTH = 10
_DIMMED = 0.14
_RING = 4
_LEFT, _CENTRE, _RIGHT = 0, 0.5, 1
_SOUGHT_AT_ONCE = 2500


class Grid(QAbstractScrollArea):
    """A filter dims cells instead of removing them, so that nothing moves under the pointer during a run."""

    current_changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.current: Cell | None = None
        self.lanes: Sequence[RunState] = ()
        self._theme = theme
        self._groups: Sequence[Group] = ()
        self._filter: Callable[[Cell], bool] | None = None
        self._pixmap = lru_cache(maxsize=16)(mark_pixmap)
        self._words = lru_cache(maxsize=256)(partial(_shaped, self.font))
        self._layout = GridLayout((), 1, 0, 1)
        self._shown: dict[int, tuple[LiveRun, int, Summary | None]] = {}
        self._sought: Iterator[Cell] | None = None
        self._seeking = QTimer(self, singleShot=True)
        self._seeking.timeout.connect(lambda: self._sought and self._seek(self._sought))
        self.setProperty("role", "bare")
        self.setAccessibleName(_("Grid of questions"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)

    def show_runs(self, lanes: Sequence[RunState], current: Cell | None) -> None:
        self.lanes, self.current, self._sought = lanes, current, None
        self._words.cache_clear()
        self._groups, self._shown = groups_of(lanes[0].view) if lanes else (), {}
        self._lay_out()

    def set_filter(self, matches: Callable[[Cell], bool] | None) -> None:
        self._filter, self._sought = matches, None
        self.viewport().update()

    def show_news(self) -> None:
        """Only what has changed is painted again."""
        view = self.viewport()
        for lane, state in enumerate(self.lanes):
            if (live := state.live) is None:
                continue
            was_live, cell_changes, summary = self._shown.get(lane, (None, 0, None))
            self._shown[lane] = (live, live.cell_changes, live.summary)
            changed = live.changed_since(cell_changes) if live is was_live else None
            if changed is None:
                view.update()
            elif live.summary is not summary:
                view.update(self._scores_left, 0, _SCORE_WIDTH, view.height())
            for trial in changed or ():
                view.update(self.cell_rect(Cell(lane, trial)))

    def select(self, cell: Cell | None) -> None:
        if cell is None or cell == self.current:
            return
        hurry()
        for ringed in filter(None, (self.current, cell)):
            self.viewport().update(self.cell_rect(ringed).adjusted(-_RING, -_RING, _RING, _RING))
        self.current, self._sought = cell, None
        self._scroll_to(cell)
        self.setAccessibleDescription(self._describe(cell))
        self.current_changed.emit()

    def select_first(self) -> None:
        """Of those that fit the filter."""
        self._seek(self._all(1))

    def cells(self) -> Iterator[Cell]:
        """Those that fit the filter, in reading order."""
        return filter(self._filter, self._all(1))

    def cell_rect(self, cell: Cell) -> QRect:
        """In the viewport."""
        row, column = self._place_of(cell)
        column += self._layout.indent(self._layout.rows[row])
        top = self._layout.rows[row].top - self.verticalScrollBar().value()
        return QRect(self._name_width + column * self._layout.pitch, top, self._cell_size, self._cell_size)

    def resizeEvent(self, event: QResizeEvent) -> None:
        was_in_view = self.current and 0 <= self.cell_rect(self.current).top() < event.oldSize().height()
        self._lay_out()
        if self.current and was_in_view:
            self._scroll_to(self.current)

    def paintEvent(self, event: QPaintEvent) -> None:
        hurry()
        layout, colours = self._layout, self._theme.colours
        offset, ratio = self.verticalScrollBar().value(), self.devicePixelRatioF()
        pixmaps = {mark: self._pixmap(mark, self._cell_size, ratio, colours) for mark in (*Mark, None)}
        last = layout.row_at(offset + self.viewport().height() + HEADING_HEIGHT)
        named, wanted, pitch = set(), event.region(), layout.pitch
        cells = QRect(self._name_width, 0, layout.columns * pitch, pitch)
        names = wanted.intersects(QRect(0, 0, self._name_width - _NAME_MARGIN, self.height()))
        with QPainter(self.viewport()) as painter:
            for row in layout.rows[layout.row_at(offset) : last + 1]:
                top = row.top - offset
                # A dimension is named on its first row in view, so that a long one is never nameless.
                is_first = top >= 0 and (row.group.dimension, row.lane) not in named
                if is_first:
                    named.add((row.group.dimension, row.lane))
                if is_first or names or row.group is layout.numbered:
                    self._paint_words(painter, wanted, row, top, is_first)
                if wanted.intersects(cells.translated(0, top)):
                    self._paint_cells(painter, row, top, pixmaps)
            if self.current:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(colours.text if self.hasFocus() else colours.quiet), 1.6))
                radius = self._cell_size * 0.22 + 1.5
                painter.drawRoundedRect(
                    QRectF(self.cell_rect(self.current)).adjusted(-1.8, -1.8, 1.8, 1.8), radius, radius
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.select(self._cell_at(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        page = max(1, self.viewport().height() // self._layout.pitch)
        moves: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Right: lambda: self._seek(self._onwards(1)),
            Qt.Key.Key_Left: lambda: self._seek(self._onwards(-1)),
            Qt.Key.Key_Down: lambda: self.select(self._below(1)),
            Qt.Key.Key_Up: lambda: self.select(self._below(-1)),
            Qt.Key.Key_PageDown: lambda: self.select(self._below(page)),
            Qt.Key.Key_PageUp: lambda: self.select(self._below(-page)),
            Qt.Key.Key_Home: self.select_first,
            Qt.Key.Key_End: lambda: self._seek(self._all(-1)),
        }
        if event.key() not in moves:
            super().keyPressEvent(event)
        else:
            (moves[event.key()] if self.current else self.select_first)()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            cell = self._cell_at(event.pos())
            QToolTip.showText(event.globalPos(), tool_tip(self._describe(cell)) if cell else "", self)
            return True
        return super().viewportEvent(event)

    @property
    def _name_width(self) -> int:
        return _MODEL_WIDTH if len(self.lanes) > 1 else _DIMENSION_WIDTH

    @property
    def _scores_left(self) -> int:
        return self.width() - _SCROLL_BAR_WIDTH - _SCORE_WIDTH

    @property
    def _cell_size(self) -> int:
        return self._layout.pitch - (2 if self._layout.pitch < 20 else 4)

    def _scroll_to(self, cell: Cell) -> None:
        rect, bar = self.cell_rect(cell), self.verticalScrollBar()
        overhang = rect.bottom() + 6 - self.viewport().height()
        bar.setValue(bar.value() + min(rect.top() - HEADING_HEIGHT, max(0, overhang)))

    def _lay_out(self) -> None:
        # The scroll bar's room is always left free, or its coming and going would change the layout.
        width = self.width() - self._name_width - _SCORE_WIDTH - _SCROLL_BAR_WIDTH
        self._layout = GridLayout.fitting(self._groups, max(1, len(self.lanes)), width, self.height())
        self.verticalScrollBar().setRange(0, max(0, self._layout.height - self.height()))
        self.verticalScrollBar().setPageStep(self.height())
        self.viewport().update()

    def _paint_cells(
        self, painter: QPainter, row: Row, top: int, pixmaps: dict[Mark | None, QPixmap]
    ) -> None:
        trials, pitch = self._layout.trials(row), self._layout.pitch
        left = self._name_width + self._layout.indent(row) * pitch
        for column, mark in enumerate(self.lanes[row.lane].marks(trials)):
            if self._filter:
                painter.setOpacity(1 if self._filter(Cell(row.lane, trials[column])) else _DIMMED)
            painter.drawPixmap(left + column * pitch, top, pixmaps[mark])
        painter.setOpacity(1)

    def _paint_words(self, painter: QPainter, wanted: QRegion, row: Row, top: int, is_first: bool) -> None:
        state, colours, several = self.lanes[row.lane], self._theme.colours, len(self.lanes) > 1
        name, room = labels.dimension(row.group.dimension), self._name_width - _NAME_MARGIN

        def write(text: str, x: int, y: int, width: int, side: float, look: str = "quiet") -> None:
            box = QRect(x, y - 4, width, self._cell_size + 8)
            if wanted.intersects(box):
                font, words, size = self._words(text, width, look == "bold")
                painter.setFont(font)
                painter.setPen(QColor(colours.quiet if look == "quiet" else colours.text))
                left = x + round((width - size.width()) * side)
                painter.drawStaticText(left, box.top() + (box.height() - size.height()) // 2, words)

        if is_first:
            score = _score_of(state.summary, row.group.dimension)
            write(score, self._scores_left, top, _SCORE_WIDTH - 2, _RIGHT, "bold")
            if several and row.lane == row.start == 0:
                width = self._name_width if row.group is self._layout.numbered else self.width()
                write(name, 0, top - HEADING_HEIGHT, width, _LEFT, "bold")
        if several:
            write(conclusion.model_name(state.run), 0, top, room, _LEFT)
        elif is_first:
            write(name, 0, top, room, _LEFT, "plain")
        if row.group is self._layout.numbered and row.lane == 0:
            for column, number in enumerate(self._layout.tasks):
                if number == max(1, self._layout.tasks.start) or (number and number % 5 == 0):
                    x = self._name_width + column * self._layout.pitch + self._cell_size // 2
                    write(str(number), x - 20, top - HEADING_HEIGHT, 40, _CENTRE)

    def _describe(self, cell: Cell) -> str:
        state = self.lanes[cell.lane]
        mark, attempt = state.mark(cell.trial), state.shown(cell.trial)
        outcome = _("running") if mark is None else labels.mark(mark)
        reason = attempt.reason.text if mark and attempt and attempt.reason else None
        return f"{state.view.instance(cell.trial).title}\n{labels.joined(outcome, reason)}"

    def _cell_at(self, point: QPoint) -> Cell | None:
        return self._layout.cell_at(
            point.x() - self._name_width, point.y() + self.verticalScrollBar().value()
        )

    def _place_of(self, cell: Cell) -> tuple[int, int]:
        return self._layout.place_of(cell, self.lanes[cell.lane].view.instance(cell.trial).dimension)

    def _all(self, step: int) -> Iterator[Cell]:
        layout = self._layout
        return (Cell(row.lane, trial) for row in layout.rows[::step] for trial in layout.trials(row)[::step])

    def _onwards(self, step: int) -> Iterator[Cell]:
        """The same run's cells after the current one, or before it."""
        assert self.current is not None
        layout, lane, (at, column) = self._layout, self.current.lane, self._place_of(self.current)
        for index in range(at, len(layout.rows) if step > 0 else -1, step * len(self.lanes)):
            trials = layout.trials(layout.rows[index])
            if index == at:
                trials = trials[column + 1 :] if step > 0 else trials[:column]
            yield from (Cell(lane, trial) for trial in trials[::step])

    def _seek(self, cells: Iterator[Cell]) -> None:
        """Select the first that fits the filter. A long search goes on between the window's other work."""
        stretch = list(islice(cells, _SOUGHT_AT_ONCE if self._filter else 1))
        found = next(filter(self._filter, stretch), None)
        self._sought = cells if stretch and found is None else None
        self.select(found)
        if self._sought:
            self._seeking.start()

    def _below(self, rows: int) -> Cell:
        assert self.current is not None
        row, column = self._place_of(self.current)
        return self._layout.below(row, column, rows)


def _shaped(
    usual: Callable[[], QFont], text: str, width: int, is_bold: bool
) -> tuple[QFont, QStaticText, QSize]:
    font = usual()
    font.setBold(is_bold)
    metrics = QFontMetrics(font)
    words = QStaticText(metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width))
    words.setTextFormat(Qt.TextFormat.PlainText)
    words.prepare(font=font)
    return font, words, words.size().toSize()


def _score_of(summary: Summary, name: str) -> str:
    project = summary.web and summary.web.projects.get(name)
    return web.leading(project)[1] if project else labels.score(summary.dimensions[name].score)
