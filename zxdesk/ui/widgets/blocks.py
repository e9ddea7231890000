"""The one widget that shows any list of evidence blocks."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from zxdesk.core.blocks import Block, DiffBlock, TraceBlock
from zxdesk.core.i18n import _
from zxdesk.ui.jobs import Jobs
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import column
from zxdesk.ui.widgets.diff.view import DiffView
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.tabs import Tabs
from zxdesk.ui.widgets.trace import TraceView


class BlockView(QWidget):
    """A diff or a trace needs all of the room, so each is a page, and the other blocks share one more."""

    page_shown = Signal()

    def __init__(self, theme: Theme, jobs: Jobs, name: str) -> None:
        super().__init__()
        self.shown: DiffBlock | TraceBlock | None = None
        self._theme, self._jobs = theme, jobs
        self._blocks: Sequence[Block] = ()
        self._diff: DiffView | None = None
        self._trace: TraceView | None = None
        self.document = Document(theme, name, jobs)
        self._pages = Tabs(_("Parts"))
        self._pages.currentChanged.connect(self._show_page)
        self._pages.hide()
        self._box = column(self._pages, self.document, gap=6, grow=self.document)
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

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        if blocks and blocks == self._blocks:
            self.page_shown.emit()
            return
        self._blocks = blocks
        titles = [
            block.label or (_("Diff") if isinstance(block, DiffBlock) else _("Trace"))
            for block in self._large()
        ]
        titles += [_("Details")] * (len(titles) < len(blocks))
        self._pages.offer(title.replace("&", "&&") for title in titles)
        self._pages.setVisible(len(titles) > 1)
        self._show_page(0)

    def show_stream(self, text: str) -> None:
        if self._blocks:
            self.show_blocks(())
        self.document.show_stream(text)

    def _large(self) -> list[DiffBlock | TraceBlock]:
        return [block for block in self._blocks if isinstance(block, DiffBlock | TraceBlock)]

    def _add(self, view: QWidget) -> None:
        self._box.addWidget(view, 1)
        QWidget.setTabOrder(self.document, view)

    def _show_page(self, index: int) -> None:
        large = self._large()
        self.shown = block = large[index] if index < len(large) else None
        view = self.document if block is None else self.diff if isinstance(block, DiffBlock) else self.trace
        for each in filter(None, (self.document, self._diff, self._trace)):
            each.setVisible(each is view)
        self.setFocusProxy(view)
        if isinstance(block, DiffBlock):
            self.diff.show_diff(block)
        elif isinstance(block, TraceBlock):
            self.trace.show_trace(block)
        else:
            self.document.show_blocks([b for b in self._blocks if not isinstance(b, DiffBlock | TraceBlock)])
        self.page_shown.emit()
