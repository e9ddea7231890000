"""The manual, read in the app and offline."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
)
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.paths import manual_folder
from zxdesk.ui.widgets.basics import GAP, button, column, row
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.fields import line_edit

_FIRST_PAGE = "first-run.md"
# Translucent, to suit both themes.
_TABLE_LINES = QColor(128, 138, 160, 70)
_MARKDOWN = QTextDocument.MarkdownFeature.MarkdownDialectGitHub | QTextDocument.MarkdownFeature.MarkdownNoHTML


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Manual"))
        texts = {path.name: path.read_text("utf-8") for path in manual_folder().glob("*.md")}
        self._pages = dict(sorted(texts.items(), key=lambda page: (page[0] != _FIRST_PAGE, _title(page[1]))))
        self._search = line_edit(_("Search the manual"))
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(self._filter)
        self.contents, self.text = QListWidget(), QTextBrowser()
        self.contents.setAccessibleName(_("Contents"))
        self.contents.setProperty("role", "contents")
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems(list(map(_title, self._pages.values())))
        self.contents.currentRowChanged.connect(self._show_page)
        for narrow in (self._search, self.contents):
            narrow.setFixedWidth(290)
        self.text.setAccessibleName(_("Manual"))
        self.text.setOpenLinks(False)
        self.text.setSearchPaths([str(manual_folder())])
        self.text.document().setDocumentMargin(GAP)
        self.text.anchorClicked.connect(self.follow)
        close, find = button(_("Close"), self.reject), button(_("Find next"), self._find_next)
        self.fill(row(column(self._search, self.contents), self.text, gap=GAP), find, close, default=find)
        self.resize(parent.size() * 0.85)
        self.contents.setCurrentRow(0)

    def follow(self, link: QUrl) -> None:
        if link.scheme() == "https":
            QDesktopServices.openUrl(link)
            return
        if (name := Path(link.path()).name) in self._pages:
            self._search.clear()
            self.contents.setCurrentRow(list(self._pages).index(name))
        block = self.text.document().begin()
        while block.isValid() and link.hasFragment():
            if _anchor(block) == link.fragment():
                # Coming from the end puts the heading at the top.
                self.text.moveCursor(QTextCursor.MoveOperation.End)
                self.text.setTextCursor(QTextCursor(block))
                return
            block = block.next()

    def _show_page(self, index: int) -> None:
        self.text.document().setMarkdown(list(self._pages.values())[index], _MARKDOWN)
        _space_out(self.text.document())
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        self.text.find(self._search.text())

    def _filter(self, words: str) -> None:
        fitting = [n for n, text in enumerate(self._pages.values()) if words.casefold() in text.casefold()]
        for index in range(len(self._pages)):
            self.contents.setRowHidden(index, index not in fitting)
        if fitting and self.contents.currentRow() not in fitting:
            self.contents.setCurrentRow(fitting[0])
        else:
            self._show_page(self.contents.currentRow())

    def _find_next(self) -> None:
        if self._search.text() and not self.text.find(self._search.text()):
            at, count = self.contents.currentRow(), len(self._pages)
            rows = (index % count for index in range(at + 1, at + count))
            following = next((index for index in rows if not self.contents.isRowHidden(index)), at)
            self.contents.setCurrentRow(following)
            self._show_page(following)


def _space_out(document: QTextDocument) -> None:
    """Qt leaves no room between paragraphs, or in the cells of tables."""
    cursor = QTextCursor(document)
    cursor.beginEditBlock()
    while True:
        style = cursor.blockFormat()
        if not (cursor.currentTable() or style.hasProperty(QTextFormat.Property.BlockCodeLanguage)):
            style.setTopMargin(18 if style.headingLevel() > 1 else 6)
            style.setBottomMargin(6)
            cursor.setBlockFormat(style)
        if not cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
            break
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            lines = table.format()
            lines.setCellPadding(6)
            lines.setTopMargin(6)
            lines.setBorderCollapse(True)
            lines.setBorderStyle(lines.BorderStyle.BorderStyle_Solid)
            lines.setBorderBrush(_TABLE_LINES)
            table.setFormat(lines)
    cursor.endEditBlock()


def _title(markdown: str) -> str:
    return markdown.partition("\n")[0].lstrip("# ")


def _anchor(block: QTextBlock) -> str | None:
    """As GitHub names a heading."""
    is_heading = block.blockFormat().headingLevel()
    return re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-") if is_heading else None
