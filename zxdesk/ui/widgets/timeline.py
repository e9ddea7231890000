"""A trace's steps down a rail. The text is a document, so it can be selected and read aloud."""

import bisect

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from zxdesk.core.i18n import _
from zxdesk.reports.trace import Step, Timeline
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.nodes import NODE_SIZE, paint_node
from zxdesk.ui.widgets.timeline_text import INDENT, MORE, PADDING, write_timeline

_RAIL = 17


class TimelineView(QTextEdit):
    step_chosen = Signal(int)
    goal_chosen = Signal(int)

    def __init__(self, theme: Theme, *, unfold_new: bool = False) -> None:
        super().__init__()
        self._unfold_new = unfold_new
        self.current: int | None = None
        self.marked: tuple[int, ...] = ()
        self._theme = theme
        self._timeline = Timeline()
        self._unfolded: set[int] = set()
        self._starts: list[int] = []
        self.setAccessibleName(_("Timeline"))
        self.setAccessibleDescription(_("Up and Down choose a step, and Enter shows all of it."))
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(40)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        self.document().setDocumentMargin(PADDING + 1)
        theme.changed.connect(self._write_in_place)

    def show_timeline(self, timeline: Timeline) -> None:
        """One that only goes on from the last keeps what is unfolded, and shows what is new."""
        before = [step.event for step in self._timeline.steps]
        goes_on = 0 < len(before) < len(timeline.steps) and before == [
            step.event for step in timeline.steps[: len(before)]
        ]
        self._timeline, self.current, self.marked = timeline, None, ()
        new = range(len(before) if goes_on else 0, len(timeline.steps))
        self._unfolded = (self._unfolded if goes_on else set()) | set(new if self._unfold_new else ())
        self._write()
        if goes_on:
            self._reveal(new[-1])
            self._reveal(new[0])

    def mark(self, steps: tuple[int, ...], current: int | None) -> None:
        self.marked, self.current = steps, current
        if current is not None:
            self._reveal(current)
        self.viewport().update()

    def step_rect(self, index: int) -> QRectF:
        """In the viewport."""
        document = self.document()
        end = self._starts[index + 1] if index + 1 < len(self._starts) else document.characterCount()
        first, last = (
            document.documentLayout().blockBoundingRect(document.findBlock(position))
            for position in (self._starts[index], end - 1)
        )
        top = first.top() - PADDING
        rect = QRectF(1, top, self.viewport().width() - 2, last.bottom() + PADDING - top)
        return rect.translated(0, -self.verticalScrollBar().value())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._starts:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                first, last = self._step_at(0), self._step_at(self.viewport().height())
                for step in self._timeline.steps[max(0, first - 1) : min(last + 2, len(self._starts))]:
                    self._paint_step(painter, step)
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, now, last = Qt.Key, self.current, len(self._starts) - 1
        targets: dict[int, int] = {
            keys.Key_Down: 0 if now is None else min(now + 1, last),
            keys.Key_Up: max(min((now or 0) - 1, last), 0),
            keys.Key_Home: 0,
            keys.Key_End: last,
        }
        if self._starts and event.key() in targets:
            self.step_chosen.emit(targets[event.key()])
            self._reveal(targets[event.key()])
        elif now is not None and event.key() in (keys.Key_Return, keys.Key_Enter, keys.Key_Space):
            self._toggle(now)
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        on_link = self.anchorAt(event.position().toPoint())
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if on_link else Qt.CursorShape.ArrowCursor
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if (
            not self._starts
            or self.textCursor().hasSelection()
            or event.button() != Qt.MouseButton.LeftButton
        ):
            return
        point = event.position().toPoint()
        link, index = self.anchorAt(point), self._step_at(point.y())
        self.step_chosen.emit(index)
        if link == MORE:
            self._toggle(index)
        elif link:
            self.goal_chosen.emit(int(link))

    def _step_at(self, y: int) -> int:
        position = self.cursorForPosition(QPoint(INDENT + PADDING, y)).position()
        return max(0, bisect.bisect_right(self._starts, position) - 1)

    def _reveal(self, index: int) -> None:
        # Asking for the size finishes the layout, without which the bar's range is too short.
        self.document().size()
        rect, bar = self.step_rect(min(index, len(self._starts) - 1)), self.verticalScrollBar()
        below = max(0.0, rect.bottom() + 1 - self.viewport().height())
        bar.setValue(bar.value() + round(min(rect.top() - 1, below)))

    def _toggle(self, index: int) -> None:
        self._unfolded ^= {index}
        self._write_in_place()
        self._reveal(index)

    def _paint_step(self, painter: QPainter, step: Step) -> None:
        colours, rect = self._theme.colours, self.step_rect(step.index)
        is_current = step.index == self.current
        if step.index in self.marked or is_current or step.event.actor == "user":
            is_lit = is_current or step.index in self.marked
            painter.setPen(QPen(QColor(colours.accent), 1) if is_lit else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(QColor(colours.accent_soft if is_current else colours.hover))
            painter.drawRoundedRect(rect, 7, 7)
        centre = QPointF(_RAIL, rect.top() + PADDING + self.fontMetrics().height() / 2)
        painter.setPen(QPen(QColor(colours.edge), 1.5))
        if step.index:
            painter.drawLine(QLineF(_RAIL, rect.top() - 4, _RAIL, centre.y()))
        if step.index + 1 < len(self._starts):
            painter.drawLine(QLineF(_RAIL, centre.y() + NODE_SIZE / 2, _RAIL, rect.bottom()))
        paint_node(painter, centre, step.event, colours)

    def _write_in_place(self) -> None:
        place = self.verticalScrollBar().value()
        self._write()
        self.document().size()
        self.verticalScrollBar().setValue(place)

    def _write(self) -> None:
        self._starts = []
        self.clear()
        cursor = QTextCursor(self.document())
        self._starts = write_timeline(cursor, self._timeline, self._unfolded, self._theme.colours)
        self.moveCursor(QTextCursor.MoveOperation.Start)
