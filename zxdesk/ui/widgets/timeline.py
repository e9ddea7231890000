"""A trace's steps down a rail. The text is a document, so it can be selected and read aloud."""

import bisect
import re

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from zxdesk.core.i18n import _
from zxdesk.reports.trace import Step, Timeline, brief, change_sign, change_value, readable
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.lettering import cut_in_the_middle, lettering
from zxdesk.ui.widgets.nodes import NODE_SIZE, paint_node

_INDENT = 36
_RAIL = 17
_PADDING = 6
_CHANGES_WHEN_FOLDED = 4
_MOST_CHANGES = 200
_LONGEST_VALUE = 20_000
_JSON_KEY = re.compile(r'("\w{1,60}":)')
_MORE = "more"


class TimelineView(QTextEdit):
    step_chosen = Signal(int)
    goal_chosen = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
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
        self.document().setDocumentMargin(_PADDING + 1)
        theme.changed.connect(self._write_in_place)

    def show_timeline(self, timeline: Timeline) -> None:
        """One that only goes on from the last keeps what is unfolded, and is followed to its end."""
        before = [step.event for step in self._timeline.steps]
        goes_on = 0 < len(before) < len(timeline.steps) and before == [
            step.event for step in timeline.steps[: len(before)]
        ]
        self._timeline, self.current, self.marked = timeline, None, ()
        self._unfolded = self._unfolded if goes_on else set()
        self._write()
        if goes_on:
            self._reveal(len(timeline.steps) - 1)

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
        top = first.top() - _PADDING
        rect = QRectF(1, top, self.viewport().width() - 2, last.bottom() + _PADDING - top)
        return rect.translated(0, -self.verticalScrollBar().value())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._starts:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                first, last = self._step_at(0), self._step_at(self.viewport().height())
                for step in self._timeline.steps[max(0, first - 1) : last + 2]:
                    self._paint_step(painter, step)
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, now, last = Qt.Key, self.current, len(self._starts) - 1
        targets: dict[int, int] = {
            keys.Key_Down: 0 if now is None else min(now + 1, last),
            keys.Key_Up: max((now or 0) - 1, 0),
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
        if link == _MORE:
            self._toggle(index)
        elif link:
            self.goal_chosen.emit(int(link))

    def _step_at(self, y: int) -> int:
        position = self.cursorForPosition(QPoint(_INDENT + _PADDING, y)).position()
        return max(0, bisect.bisect_right(self._starts, position) - 1)

    def _reveal(self, index: int) -> None:
        # Asking for the size finishes the layout, without which the bar's range is too short.
        self.document().size()
        rect, bar = self.step_rect(index), self.verticalScrollBar()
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
        centre = QPointF(_RAIL, rect.top() + _PADDING + self.fontMetrics().height() / 2)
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
        cursor.beginEditBlock()
        for step in self._timeline.steps:
            self._write_step(cursor, step)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _write_step(self, cursor: QTextCursor, step: Step) -> None:
        colours, event, is_open = self._theme.colours, step.event, step.index in self._unfolded
        changes = event.changes[: _MOST_CHANGES if is_open else _CHANGES_WHEN_FOLDED]
        has_more = len(changes) < len(event.changes)

        def write(text: str, style: QTextCharFormat, *, whole: bool = False) -> None:
            nonlocal has_more
            text = readable(text, 2 if is_open else 0) if style.fontFixedPitch() else text
            has_more |= not whole and brief(text) != text
            text = cut_in_the_middle(text, _LONGEST_VALUE) if is_open or whole else brief(text)
            # Breaks within one paragraph, so that its margins aren't repeated for each line.
            text = "\u2028".join(text.rstrip().splitlines())
            for number, piece in enumerate(_JSON_KEY.split(text) if style.fontFixedPitch() else [text]):
                cursor.insertText(piece, lettering(colours.quiet, fixed=True) if number % 2 else style)

        _paragraph(cursor, 2 * _PADDING + 3, is_first=not step.index)
        self._starts.append(cursor.position())
        cursor.insertText(brief(step.title), lettering(colours.text, bold=True))
        cursor.insertText(f"   {step.place}", lettering(colours.quiet))
        if step.text:
            _paragraph(cursor, 3)
            write(step.text, lettering(colours.text, fixed=step.is_call), whole=not step.is_call)
        if event.result or event.failed:
            _paragraph(cursor, 3)
            cursor.insertText(
                f"{step.result_sign} ", lettering(colours.failed if event.failed else colours.quiet)
            )
            write(event.result, lettering(colours.failed if event.failed else colours.text, fixed=True))
        if step.fault:
            _paragraph(cursor, 4)
            write(step.fault, lettering(colours.text, ground=colours.found), whole=True)
        for change in changes:
            _paragraph(cursor, 3)
            place = f"{change_sign(change)} {brief(change.place)}  "
            cursor.insertText(place, lettering(colours.accent, fixed=True))
            write(change_value(change), lettering(colours.text, fixed=True))
        if has_more or is_open:
            _paragraph(cursor, 3)
            left = len(event.changes) - len(changes)
            more = _("… and {count:,} more changes").format(count=left) + "  " if left else ""
            cursor.insertText(more, lettering(colours.quiet))
            cursor.insertText(
                _("Show less") if is_open else _("Show all"), lettering(colours.accent, link=_MORE)
            )
        for number in step.goals:
            goal = self._timeline.goals[number]
            _paragraph(cursor, 4)
            colour = colours.passed if goal.passed else colours.failed
            cursor.insertText(brief(goal.effect), lettering(colour, link=str(number)))


def _paragraph(cursor: QTextCursor, space_above: int, *, is_first: bool = False) -> None:
    shape = QTextBlockFormat()
    shape.setLeftMargin(_INDENT - _PADDING)
    if is_first:
        cursor.setBlockFormat(shape)
    else:
        shape.setTopMargin(space_above)
        cursor.insertBlock(shape, QTextCharFormat())
