"""Drawing evidence blocks. Text goes in through a cursor, so nothing in it is ever read as markup."""

import threading
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import (
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFrameFormat,
    QTextLength,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextEdit

from zxdesk.core.blocks import Block, CodeBlock, TableBlock, TextBlock
from zxdesk.reports.plain import plain_blocks
from zxdesk.reports.syntax import Span, colour_spans
from zxdesk.ui.jobs import Jobs, LatestJob
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.lettering import left_out, lettering, utf16_length

# Laying out more would freeze the window. The end is kept, because that is where the answer is.
LONGEST_SHOWN = 120_000
_MOST_BYTES = 150_000
_SLICE_BYTES = 20_000
_MOST_COLOURED_SPANS = 4000


class Document(QTextEdit):
    """With `jobs`, code gets its colours a moment after it is shown."""

    def __init__(self, theme: Theme, name: str, jobs: Jobs | None = None) -> None:
        super().__init__()
        self._colouring = LatestJob(jobs, self) if jobs else None
        self._code: list[tuple[int, CodeBlock]] = []
        self._theme = theme
        self._blocks: Sequence[Block] = ()
        self._streamed: str | None = None
        self._drawing: Iterator[int] = iter(())
        self._highlight_end: int | None = None
        self._more = QTimer(self, singleShot=True)
        self._more.timeout.connect(self._draw_more)
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setMinimumHeight(40)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(0)
        theme.changed.connect(self._draw)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), 110)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        if blocks != self._blocks or self._streamed is not None:
            self._blocks, self._streamed = blocks, None
            self._draw()

    def show_stream(self, text: str) -> None:
        """Text that is still growing. The view follows its end, unless the reader has scrolled away."""
        shown, bar = self._streamed, self.verticalScrollBar()
        if text == shown:
            return
        self._stop_drawing()
        was_at_end = shown is None or bar.value() >= bar.maximum() - 4
        is_addition = shown is not None and text.startswith(shown)
        if shown is not None and is_addition and self.document().characterCount() < LONGEST_SHOWN:
            addition = text[len(shown) :]
        else:
            self.clear()
            addition = text
        self._blocks, self._streamed = (), text
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertText(addition[-LONGEST_SHOWN // 2 :], QTextCharFormat())
        if was_at_end:
            bar.setValue(bar.maximum())

    def _draw(self) -> None:
        if self._streamed is not None:
            return
        self._stop_drawing()
        self.clear()
        self._drawing = self._slices(QTextCursor(self.document()))
        # The widget's own cursor would be pushed along by the text, and the view with it.
        resting = QTextCursor(self.document())
        resting.setKeepPositionOnInsert(True)
        self.setTextCursor(resting)
        self._draw_more()

    def _draw_more(self) -> None:
        """Long text goes in a slice at a time, between the window's other work."""
        editing, drawn = QTextCursor(self.document()), 0
        editing.beginEditBlock()
        while drawn < _SLICE_BYTES and (size := next(self._drawing, None)) is not None:
            drawn += size
        editing.endEditBlock()
        if drawn >= _SLICE_BYTES:
            self._more.start()
            return
        editing.setPosition(self._highlight_end or 0)
        self.setTextCursor(editing)
        self.ensureCursorVisible()
        if self._colouring and (code := self._code):
            self._colouring.run(lambda cancelled: _spans_in(code, cancelled), self._colour)

    def _slices(self, cursor: QTextCursor) -> Iterator[int]:
        """Writes the blocks, and gives the size of each piece that it has written."""
        self._highlight_end = None
        blocks = list(plain_blocks(self._blocks))
        longest = _fair_share([block.text for block in blocks if not isinstance(block, TableBlock)])
        for index, block in enumerate(blocks):
            if index:
                _new_paragraph(cursor, 12)
            if block.label:
                cursor.insertText(block.label, self._quiet())
                if not isinstance(block, TableBlock):
                    _new_paragraph(cursor, 3)
            if isinstance(block, TableBlock):
                self._table(cursor, block)
            else:
                yield from self._text(cursor, block, longest)

    def _stop_drawing(self) -> None:
        self._more.stop()
        self._drawing = iter(())
        self._code = []
        if self._colouring:
            self._colouring.cancel()

    def _colour(self, spans: Sequence[Span]) -> None:
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for start, end, colour in spans:
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(lettering(self._theme.colours.of_syntax(colour)))
        cursor.endEditBlock()

    def _text(self, cursor: QTextCursor, block: TextBlock | CodeBlock, longest: int) -> Iterator[int]:
        plain, found = (
            lettering(fixed=isinstance(block, CodeBlock)),
            lettering(ground=self._theme.colours.found),
        )
        if isinstance(block, CodeBlock) and block.language and len(block.text) <= longest:
            self._code.append((cursor.position(), block))
        for text, is_highlighted in block.pieces() if isinstance(block, TextBlock) else [(block.text, False)]:
            style, keep = found if is_highlighted else plain, longest // 2
            if len(text) > longest:
                yield from _insert(cursor, text[:keep], style)
                cursor.insertText(f"\n\n{left_out(len(text) - 2 * keep)}\n\n", self._quiet())
            yield from _insert(cursor, text[-keep:] if len(text) > longest else text, style)
            if is_highlighted:
                self._highlight_end = cursor.position()

    def _table(self, cursor: QTextCursor, block: TableBlock) -> None:
        if not any(block.rows):
            return
        style = QTextTableFormat()
        style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_None)
        style.setBorder(0)
        style.setCellPadding(3)
        style.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        style.setColumnWidthConstraints([QTextLength(QTextLength.Type.FixedLength, 130), QTextLength()])
        table = cursor.insertTable(len(block.rows), max(map(len, block.rows)), style)
        for row, cells in enumerate(block.rows):
            for column, text in enumerate(cells):
                cell = table.cellAt(row, column).firstCursorPosition()
                cell.insertText(text, QTextCharFormat() if column else self._quiet())
        cursor.movePosition(QTextCursor.MoveOperation.End)

    def _quiet(self) -> QTextCharFormat:
        return lettering(self._theme.colours.quiet)


def _insert(cursor: QTextCursor, text: str, style: QTextCharFormat) -> Iterator[int]:
    start = 0
    while start < len(text):
        # Whole lines, as one that grows is laid out anew, and half of a CRLF would be a break of its own.
        end = text.find("\n", start + _SLICE_BYTES // 4) + 1 or len(text)
        cursor.insertText(text[start:end], style)
        yield len(text[start:end].encode(errors="replace"))
        start = end


def _fair_share(texts: Sequence[str]) -> int:
    """How much of each text can be shown, where a long conversation has many."""

    def size_with(longest: int) -> int:
        # In bytes, because Chinese takes about three times as long to lay out.
        return sum(len(text[:longest].encode(errors="replace")) for text in texts)

    if size_with(LONGEST_SHOWN) <= _MOST_BYTES:
        return LONGEST_SHOWN
    return bisect_right(range(LONGEST_SHOWN), _MOST_BYTES, lo=1001, key=size_with) - 1


def _spans_in(code: Sequence[tuple[int, CodeBlock]], cancelled: threading.Event) -> list[Span]:
    """As positions in the document, which counts UTF-16 units, and CRLF as one."""
    found: list[Span] = []
    for position, block in code:
        if cancelled.is_set() or len(found) >= _MOST_COLOURED_SPANS:
            break
        text, done, at = block.text.replace("\r\n", "\n"), 0, position
        for start, end, colour in colour_spans(text, block.language):
            begins = at + utf16_length(text[done:start])
            at, done = begins + utf16_length(text[start:end]), end
            found.append(Span(begins, at, colour))
    return found[:_MOST_COLOURED_SPANS]


def _new_paragraph(cursor: QTextCursor, space_above: int) -> None:
    # The space is put under the paragraph before, because each line of the next would inherit a top margin.
    spaced = QTextBlockFormat()
    spaced.setBottomMargin(space_above)
    cursor.mergeBlockFormat(spaced)
    cursor.insertBlock(QTextBlockFormat(), QTextCharFormat())
