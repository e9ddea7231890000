"""The one widget that shows any list of evidence blocks."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from zxdesk.core.blocks import Block
from zxdesk.ui.jobs import Jobs
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import column
from zxdesk.ui.widgets.document import Document


class BlockView(QWidget):
    def __init__(self, theme: Theme, jobs: Jobs, name: str) -> None:
        super().__init__()
        self.document = Document(theme, name)
        self.setLayout(column(self.document))

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        self.document.show_blocks(blocks)

    def show_stream(self, text: str) -> None:
        self.document.show_stream(text)
