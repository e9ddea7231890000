"""Drawing evidence blocks. Text goes in through a cursor, so nothing in it is ever read as markup."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFrameFormat,
    QTextLength,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextEdit

from zxdesk.core.blocks import Block, CodeBlock, TableBlock, TextBlock
from zxdesk.core.i18n import _
from zxdesk.reports.plain import plain_blocks
from zxdesk.ui.theme import Theme

# Laying out more would freeze the window. The end is kept, because that is where the answer is.
LONGEST_SHOWN = 120_000


class Document(QTextEdit):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self._theme = theme
        self._blocks: Sequence[Block] = ()
        self._streamed: str | None = None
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
        self.clear()
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        first_highlight = None
        for index, block in enumerate(plain_blocks(self._blocks)):
            if index:
                _new_paragraph(cursor, 12)
            if block.label:
                cursor.insertText(block.label, self._quiet())
                if not isinstance(block, TableBlock):
                    _new_paragraph(cursor, 3)
            if isinstance(block, TableBlock):
                self._table(cursor, block)
            else:
                first_highlight = self._text(cursor, block) or first_highlight
        cursor.endEditBlock()
        cursor.setPosition(first_highlight or 0)
        self.setTextCursor(cursor)
        self.ensureCursorVisible()

    def _text(self, cursor: QTextCursor, block: TextBlock | CodeBlock) -> int | None:
        """Returns where a highlight ends, if there is one."""
        plain, found = QTextCharFormat(), QTextCharFormat()
        found.setBackground(QColor(self._theme.colours.found))
        if isinstance(block, CodeBlock):
            plain.setFontFamilies([QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()])
        highlight_end = None
        for text, is_highlighted in block.pieces() if isinstance(block, TextBlock) else [(block.text, False)]:
            style, keep = found if is_highlighted else plain, LONGEST_SHOWN // 2
            if len(text) > LONGEST_SHOWN:
                gap = _("[{count:,} characters are left out here. An export has them all.]")
                cursor.insertText(text[:keep], style)
                cursor.insertText(f"\n\n{gap.format(count=len(text) - 2 * keep)}\n\n", self._quiet())
            cursor.insertText(text[-keep:] if len(text) > LONGEST_SHOWN else text, style)
            highlight_end = cursor.position() if is_highlighted else highlight_end
        return highlight_end

    def _table(self, cursor: QTextCursor, block: TableBlock) -> None:
        style = QTextTableFormat()
        style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_None)
        style.setBorder(0)
        style.setCellPadding(3)
        style.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        style.setColumnWidthConstraints([QTextLength(QTextLength.Type.FixedLength, 130), QTextLength()])
        table = cursor.insertTable(len(block.rows), len(block.rows[0]), style)
        for row, cells in enumerate(block.rows):
            for column, text in enumerate(cells):
                cell = table.cellAt(row, column).firstCursorPosition()
                cell.insertText(text, QTextCharFormat() if column else self._quiet())
        cursor.movePosition(QTextCursor.MoveOperation.End)

    def _quiet(self) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setForeground(QColor(self._theme.colours.quiet))
        return style


def _new_paragraph(cursor: QTextCursor, space_above: int) -> None:
    # The space is put under the paragraph before, because each line of the next would inherit a top margin.
    spaced = QTextBlockFormat()
    spaced.setBottomMargin(space_above)
    cursor.mergeBlockFormat(spaced)
    cursor.insertBlock(QTextBlockFormat(), QTextCharFormat())
