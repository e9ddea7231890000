"""Small pieces that several of the studio's tabs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from zxdesk.core.blocks import Picture
from zxdesk.core.i18n import _
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import GAP, clear, column, label
from zxdesk.ui.widgets.pictures import PictureView


def split(*shares: tuple[QWidget, int], upright: bool = False) -> QSplitter:
    splitter = QSplitter(Qt.Orientation.Vertical if upright else Qt.Orientation.Horizontal)
    splitter.setHandleWidth(GAP)
    splitter.setChildrenCollapsible(False)
    for widget, _share in shares:
        splitter.addWidget(widget)
    splitter.setSizes([100 * share for _widget, share in shares])
    return splitter


class Screenshot(QWidget):
    """One picture, in whatever room there is."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._box = theme, column()
        self.setLayout(self._box)

    def show_picture(self, picture: Picture | None) -> None:
        clear(self._box)
        view = PictureView(self._theme, picture) if picture else label(_("There is no screenshot."), "quiet")
        view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._box.addWidget(view)
