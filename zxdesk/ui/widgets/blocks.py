"""The one widget that shows any list of evidence blocks."""

from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from zxdesk.core.blocks import Block, DiffBlock, ImageBlock, TableBlock, TraceBlock
from zxdesk.core.i18n import _
from zxdesk.core.text import excerpt
from zxdesk.ui.jobs import Jobs
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import ElidedLabel, caption, column
from zxdesk.ui.widgets.diff.view import DiffView
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.pictures import Gallery
from zxdesk.ui.widgets.tabs import Tabs
from zxdesk.ui.widgets.trace import TraceView

Large: TypeAlias = DiffBlock | TraceBlock
Page: TypeAlias = Large | tuple[Block, ...]


class BlockView(QWidget):
    """A diff or a trace needs all of the room, so each is a page. Pictures share one, as does the rest."""

    page_shown = Signal()

    def __init__(self, theme: Theme, jobs: Jobs, name: str) -> None:
        super().__init__()
        self.shown: Large | None = None
        self._theme, self._jobs = theme, jobs
        self._blocks: Sequence[Block] = ()
        self._diff: DiffView | None = None
        self._trace: TraceView | None = None
        self.gallery: Gallery | None = None
        self.document = Document(theme, name, jobs)
        self._pages: list[Page] = [()]
        self._tabs, self._footer = Tabs(_("Parts")), ElidedLabel("quiet")
        self._tabs.currentChanged.connect(self._show_page)
        self._box = column(self._tabs, self.document, self._footer, gap=6, grow=self.document)
        self._tabs.hide()
        self._footer.hide()
        self.setLayout(self._box)

    @property
    def diff(self) -> DiffView:
        if self._diff is None:
            self._diff = DiffView(self._theme, self._jobs)
            self._add(self._diff)
        return self._diff

    @property
    def trace(self) -> TraceView:
        if self._trace is None:
            self._trace = TraceView(self._theme)
            self._add(self._trace)
        return self._trace

    @property
    def needs_room(self) -> bool:
        return self.shown is not None or len(self._pages) > 1 or self._shows_pictures

    @property
    def _shows_pictures(self) -> bool:
        return self.gallery is not None and not self.gallery.isHidden()

    def focus_text(self) -> None:
        """Not a focus proxy, which would put the text ahead of its controls in the tab order."""
        if isinstance(self.shown, DiffBlock):
            self.diff.panes.new.setFocus()
        elif self.gallery and self._shows_pictures:
            self.gallery.setFocus()
        else:
            (self.trace.timeline if self.shown else self.document).setFocus()

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        if blocks and blocks == self._blocks:
            self.page_shown.emit()
            return
        self._blocks = blocks
        large = [block for block in blocks if isinstance(block, Large)]
        rest = tuple(block for block in blocks if not isinstance(block, Large | ImageBlock))
        pictures = tuple(block for block in blocks if isinstance(block, ImageBlock))
        footer = _as_footer(rest) if large else ""
        self._footer.setText(footer)
        self._footer.setVisible(bool(footer))
        self._pages = list(large)
        if not (large or pictures) or (rest and not footer):
            self._pages.insert(len(large) if large and blocks[0] is large[0] else 0, rest)
        self._pages += [pictures] if pictures else []
        self._tabs.offer(caption(_title(page)) for page in self._pages)
        self._tabs.setVisible(len(self._pages) > 1)
        self._show_page(0)

    def show_stream(self, text: str) -> None:
        if self._blocks:
            self.show_blocks(())
        self.document.show_stream(text)

    def _add(self, view: QWidget) -> None:
        self._box.insertWidget(1, view, 1)

    def _show_page(self, index: int) -> None:
        block = self._pages[index]
        self.shown = None if isinstance(block, tuple) else block
        pictures = _pictures_on(block)
        if pictures and self.gallery is None:
            self.gallery = Gallery(self._theme)
            self._add(self.gallery)
        view = (
            self.document if self.shown is None else self.diff if isinstance(block, DiffBlock) else self.trace
        )
        for each in filter(None, (self.document, self._diff, self._trace, self.gallery)):
            each.setVisible(each is (self.gallery if pictures else view))
        if isinstance(block, DiffBlock):
            self.diff.show_diff(block)
        elif isinstance(block, TraceBlock):
            self.trace.show_trace(block)
        elif pictures and self.gallery:
            self.gallery.show_pictures(pictures)
        else:
            self.document.show_blocks(block)
        self.page_shown.emit()


def _pictures_on(page: Page) -> list[ImageBlock]:
    return [block for block in page if isinstance(block, ImageBlock)] if isinstance(page, tuple) else []


def _title(page: Page) -> str:
    if isinstance(page, tuple):
        return _("Screenshots") if _pictures_on(page) else _("Details")
    return excerpt(page.label, 40) or (_("Diff") if isinstance(page, DiffBlock) else _("Trace"))


def _as_footer(blocks: Sequence[Block]) -> str:
    """One fact doesn't deserve a page."""
    only = blocks[0] if len(blocks) == 1 else None
    return "  ".join(only.rows[0]) if isinstance(only, TableBlock) and len(only.rows) == 1 else ""
