"""One column of a diff. Lines are painted as they come into view, so a long file costs little."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QMimeData, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextLayout,
)
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from zxdesk.reports.diff.pieces import Piece
from zxdesk.reports.diff.rows import Entry, Fold
from zxdesk.reports.diff.sheet import Column
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.lettering import code_family, lettering, utf16_length

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
# A larger space ends each line. Otherwise a line with Chinese in it is taller, and the two sides drift apart.
_STRUT_PIXELS = 16
_LINES_AT_ONCE = 1000


class _Gutter(QWidget):
    def __init__(self, pane: "DiffPane") -> None:
        super().__init__(pane)
        self._pane = pane

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._pane.paint_gutter(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pane.unfold_at(event.position())


class DiffPane(QPlainTextEdit):
    unfold_wanted = Signal(object)

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.column = Column()
        self.marked = range(0)
        self._theme = theme
        self._styled: set[int] = set()
        self._gutter = _Gutter(self)
        self._digits = 1
        self._filled = 0
        self._filling = QTimer(self, singleShot=True)
        self._filling.timeout.connect(lambda: self._fill_past(self._filled))
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setFont(QFont(code_family()))
        self.setReadOnly(True)
        self.setTextInteractionFlags(
            self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setMinimumHeight(40)
        self.viewport().setMouseTracking(True)
        self.document().setDocumentMargin(0)
        self.updateRequest.connect(self._repaint_gutter)
        theme.changed.connect(self.restyle)

    def show_column(self, column: Column, *, wrap: bool) -> None:
        self.ensurePolished()
        self.column, self.marked = column, range(0)
        self._digits = len(str(column.highest_number))
        self.setLineWrapMode(self.LineWrapMode.WidgetWidth if wrap else self.LineWrapMode.NoWrap)
        self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
        self._place_gutter()
        self.clear()
        self._filled = 0
        self._fill_past(0)
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.restyle()

    def restyle(self) -> None:
        self._styled.clear()
        self.viewport().update()

    @property
    def top_line(self) -> int:
        return self.firstVisibleBlock().blockNumber()

    @property
    def lines_in_view(self) -> int:
        return sum(rect.bottom() <= self.viewport().height() for _block, rect, _item in self._in_view(1))

    def fill_towards(self, line: int) -> bool:
        """By one stretch. Whether that line, and a screenful after it, are in."""
        self._fill_past(min(line, self._filled + _LINES_AT_ONCE))
        return self._filled >= min(line + _LINES_AT_ONCE, len(self.column.lines))

    def scroll_to(self, line: int) -> None:
        self.verticalScrollBar().setValue(self.document().findBlockByNumber(max(0, line)).firstLineNumber())

    def put_cursor(self, line: int) -> None:
        self.setTextCursor(QTextCursor(self.document().findBlockByNumber(line)))

    def unfold_at(self, point: QPointF) -> None:
        if fold := self._fold_at(point):
            self.unfold_wanted.emit(fold)

    def createMimeDataFromSelection(self) -> QMimeData:
        """The file's own text, without signs, blanks or folds."""
        cursor, document = self.textCursor(), self.document()
        first, last = (document.findBlock(at) for at in (cursor.selectionStart(), cursor.selectionEnd()))
        start = first.blockNumber(), _characters(first, cursor.selectionStart())
        end = last.blockNumber(), _characters(last, cursor.selectionEnd())
        # Qt's own, because one made in Python crashes the exit if it is still on the clipboard then.
        data = super().createMimeDataFromSelection()
        # It fills itself when first read, which would overwrite what is set here.
        data.text()
        data.clear()
        data.setText(self.column.real_text(start, end))
        return data

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            for block, rect, item in self._in_view(self.viewport().width()):
                self._style(block, item)
                painter.fillRect(rect, QColor(self._ground(item)))
        super().paintEvent(event)

    def paint_gutter(self, painter: QPainter) -> None:
        colours, metrics = self._theme.colours, self.fontMetrics()
        cell, height = metrics.horizontalAdvance("0" * (self._digits + 1)), metrics.height()
        painter.setFont(self.font())
        for block, rect, item in self._in_view(self._gutter.width()):
            painter.fillRect(rect, QColor(self._ground(item)))
            top = rect.top() + block.layout().lineAt(0).ascent() - metrics.ascent()
            line = QRectF(0, top, rect.width() - 6, height)
            if block.blockNumber() in self.marked:
                painter.fillRect(QRectF(0, rect.top(), 3, rect.height()), QColor(colours.accent))
            if isinstance(item, Fold):
                painter.setPen(QColor(colours.accent))
                x, y = line.right() - 8, line.center().y()
                for rise in (-1, 1):
                    painter.drawLines([QLineF(x + side, y + 2 * rise, x, y + 5 * rise) for side in (-3, 3)])
            elif item.line is not None:
                painter.setPen(QColor(colours.quiet))
                numbers = item.numbers if self.column.is_unified else (str(item.line + 1),)
                for place, number in enumerate(numbers):
                    painter.drawText(QRectF(2 + place * cell, top, cell, height), _RIGHT, number)
                painter.setPen(QColor(colours.failed if item.is_old else colours.passed))
                painter.drawText(line, _RIGHT, item.sign.replace("-", "−"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gutter()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._fold_at(event.position()):
            self.unfold_at(event.position())
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        on_fold = self._fold_at(event.position())
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if on_fold else Qt.CursorShape.IBeamCursor
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        line = self.textCursor().blockNumber()
        folds = [item for item in self.column.items[line : line + 1] if isinstance(item, Fold)]
        if folds and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.unfold_wanted.emit(folds[0])
        else:
            super().keyPressEvent(event)

    def _fill_past(self, line: int) -> None:
        """A long column goes in a stretch at a time, with the window's other work in between."""
        lines, end = self.column.lines, min(line + _LINES_AT_ONCE, len(self.column.lines))
        if end <= self._filled:
            return
        plain, strut, cursor = QTextCharFormat(), QTextCharFormat(), QTextCursor(self.document())
        strut.setProperty(QTextCharFormat.Property.FontPixelSize, _STRUT_PIXELS)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for number in range(self._filled, end):
            cursor.insertText("\n" * bool(number) + "".join(piece.shown for piece in lines[number]), plain)
            cursor.insertText(" ", strut)
        cursor.endEditBlock()
        self._filled = end
        if end < len(lines):
            self._filling.start()

    def _repaint_gutter(self) -> None:
        self._gutter.update()

    def _place_gutter(self) -> None:
        cells = (2 if self.column.is_unified else 1) * (self._digits + 1) + 2
        width = self.fontMetrics().horizontalAdvance("0" * cells) + 8
        if width != self.viewportMargins().left():
            self.setViewportMargins(width, 0, 0, 0)
        self._gutter.setGeometry(QRect(0, 0, width, self.viewport().height()))

    def _in_view(self, width: int) -> Iterator[tuple[QTextBlock, QRectF, Entry | Fold]]:
        block = self.firstVisibleBlock()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        while block.isValid() and block.blockNumber() < len(self.column.items) and top < self.height():
            height = self.blockBoundingRect(block).height()
            yield block, QRectF(0, top, width, height), self.column.items[block.blockNumber()]
            block, top = block.next(), top + height

    def _fold_at(self, point: QPointF) -> Fold | None:
        under = (item for _block, rect, item in self._in_view(1) if rect.top() <= point.y() < rect.bottom())
        return next((item for item in under if isinstance(item, Fold)), None)

    def _ground(self, item: Entry | Fold) -> str:
        colours = self._theme.colours
        if isinstance(item, Fold):
            return colours.accent_soft
        if item.line is None:
            return colours.page
        return {"+": colours.added_line, "-": colours.removed_line}.get(item.sign, colours.card)

    def _style(self, block: QTextBlock, item: Entry | Fold) -> None:
        if block.blockNumber() in self._styled:
            return
        self._styled.add(block.blockNumber())
        block.layout().setFormats(list(self._formats(item, self.column.lines[block.blockNumber()])))
        # Setting formats drops the block's layout, and this makes it anew.
        self.blockBoundingRect(block)

    def _formats(self, item: Entry | Fold, pieces: Sequence[Piece]) -> Iterator[QTextLayout.FormatRange]:
        colours, start = self._theme.colours, 0
        word = colours.removed_word if isinstance(item, Entry) and item.is_old else colours.added_word
        for piece in pieces:
            colour = colours.quiet if piece.is_sign else colours.of_syntax(piece.colour)
            styled = QTextLayout.FormatRange()
            styled.start, styled.length = start, utf16_length(piece.shown)
            styled.format = lettering(
                colours.accent if isinstance(item, Fold) else colour, ground=word if piece.changed else ""
            )
            start += styled.length
            yield styled


def _characters(block: QTextBlock, position: int) -> int:
    """How many come before this position of the document."""
    return len(
        block.text().encode("utf-16-le")[: 2 * (position - block.position())].decode("utf-16-le", "ignore")
    )
