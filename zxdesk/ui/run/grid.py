"""The grid: a cell for each trial, by dimension, for one run or several side by side."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from zxdesk.core.i18n import _
from zxdesk.core.summary import Mark, Summary
from zxdesk.reports import conclusion, labels, web
from zxdesk.ui.run.grid_layout import HEADING_HEIGHT, Cell, GridLayout, Group, Row, groups_of
from zxdesk.ui.run.state import RunState
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import tool_tip
from zxdesk.ui.widgets.marks import mark_pixmap

_DIMENSION_WIDTH = 134
_MODEL_WIDTH = 200
_SCORE_WIDTH = 48
_SCROLL_BAR_WIDTH = 10
_DIMMED = 0.14


class Grid(QAbstractScrollArea):
    """A filter dims cells instead of removing them, so that nothing moves under the pointer during a run."""

    current_changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.current: Cell | None = None
        self.lanes: Sequence[RunState] = ()
        self._theme = theme
        self._groups: Sequence[Group] = ()
        self._matches: Callable[[Cell], bool] = lambda cell: True
        self._layout = GridLayout((), 1, 0, 1)
        self.setProperty("role", "bare")
        self.setAccessibleName(_("Grid of questions"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)

    def show_runs(self, lanes: Sequence[RunState], current: Cell | None) -> None:
        self.lanes, self.current = lanes, current
        self._groups = groups_of(lanes[0].view) if lanes else ()
        self._lay_out()

    def set_filter(self, matches: Callable[[Cell], bool]) -> None:
        self._matches = matches
        self.viewport().update()

    def select(self, cell: Cell | None) -> None:
        if cell is None or cell == self.current:
            return
        self.current = cell
        self._scroll_to(cell)
        self.setAccessibleDescription(self._describe(cell))
        self.viewport().update()
        self.current_changed.emit()

    def cells(self) -> Iterator[Cell]:
        """Those that fit the filter, in reading order."""
        rows = self._layout.rows
        return filter(
            self._matches, (Cell(row.lane, trial) for row in rows for trial in self._layout.trials(row))
        )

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
        layout, colours = self._layout, self._theme.colours
        offset, ratio = self.verticalScrollBar().value(), self.devicePixelRatioF()
        pixmaps = {mark: mark_pixmap(mark, self._cell_size, ratio, colours) for mark in (*Mark, None)}
        last = layout.row_at(offset + self.viewport().height() + HEADING_HEIGHT)
        named = set()
        with QPainter(self.viewport()) as painter:
            for row in layout.rows[layout.row_at(offset) : last + 1]:
                top, state = row.top - offset, self.lanes[row.lane]
                # A dimension is named on its first row in view, so that a long one is never nameless.
                is_first = top >= 0 and (row.group.dimension, row.lane) not in named
                if is_first:
                    named.add((row.group.dimension, row.lane))
                self._paint_words(painter, row, top, is_first)
                for column, trial in enumerate(layout.trials(row), layout.indent(row)):
                    painter.setOpacity(1 if self._matches(Cell(row.lane, trial)) else _DIMMED)
                    painter.drawPixmap(
                        self._name_width + column * layout.pitch, top, pixmaps[state.mark(trial)]
                    )
                painter.setOpacity(1)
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
        moves: dict[int, Callable[[], Cell | None]] = {
            Qt.Key.Key_Right: lambda: self._next(1),
            Qt.Key.Key_Left: lambda: self._next(-1),
            Qt.Key.Key_Down: lambda: self._below(1),
            Qt.Key.Key_Up: lambda: self._below(-1),
            Qt.Key.Key_PageDown: lambda: self._below(page),
            Qt.Key.Key_PageUp: lambda: self._below(-page),
            Qt.Key.Key_Home: lambda: next(self.cells(), None),
            Qt.Key.Key_End: lambda: [None, *self.cells()][-1],
        }
        if event.key() not in moves:
            super().keyPressEvent(event)
        else:
            self.select(moves[event.key()]() if self.current else next(self.cells(), None))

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

    def _paint_words(self, painter: QPainter, row: Row, top: int, is_first: bool) -> None:
        state, colours, several = self.lanes[row.lane], self._theme.colours, len(self.lanes) > 1
        name, font = labels.dimension(row.group.dimension), self.font()
        bold = self.font()
        bold.setBold(True)

        def write(text: str, x: int, y: int, width: int, align: Qt.AlignmentFlag) -> None:
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, width)
            painter.drawText(
                QRect(x, y - 4, width, self._cell_size + 8), align | Qt.AlignmentFlag.AlignVCenter, shown
            )

        left, right = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        painter.setPen(QColor(colours.text))
        if is_first:
            painter.setFont(bold)
            score = _score_of(state.summary, row.group.dimension)
            write(score, self.width() - _SCROLL_BAR_WIDTH - _SCORE_WIDTH, top, _SCORE_WIDTH - 2, right)
            if several and row.lane == row.start == 0:
                room = self._name_width if row.group is self._layout.numbered else self.width()
                write(name, 0, top - HEADING_HEIGHT, room, left)
        painter.setFont(font)
        if several:
            painter.setPen(QColor(colours.quiet))
            write(conclusion.model_name(state.run), 0, top, self._name_width - 10, left)
        elif is_first:
            write(name, 0, top, self._name_width - 10, left)
        if row.group is self._layout.numbered and row.lane == 0:
            painter.setPen(QColor(colours.quiet))
            for column, number in enumerate(self._layout.tasks):
                if number == max(1, self._layout.tasks.start) or (number and number % 5 == 0):
                    x = self._name_width + column * self._layout.pitch + self._cell_size // 2
                    write(str(number), x - 20, top - HEADING_HEIGHT, 40, Qt.AlignmentFlag.AlignHCenter)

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

    def _next(self, step: int) -> Cell | None:
        """The next cell of the same run that fits the filter."""
        assert self.current is not None
        layout, (at, column) = self._layout, self._place_of(self.current)
        for index in range(at, len(layout.rows) if step > 0 else -1, step * len(self.lanes)):
            trials = layout.trials(layout.rows[index])
            if index == at:
                trials = trials[column + 1 :] if step > 0 else trials[:column]
            for trial in trials[::step]:
                if self._matches(Cell(self.current.lane, trial)):
                    return Cell(self.current.lane, trial)
        return None

    def _below(self, rows: int) -> Cell:
        assert self.current is not None
        row, column = self._place_of(self.current)
        return self._layout.below(row, column, rows)


def _score_of(summary: Summary, name: str) -> str:
    project = summary.web and summary.web.projects.get(name)
    return web.leading(project)[1] if project else labels.score(summary.dimensions[name].score)
