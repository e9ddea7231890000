"""A row of tabs whose titles change with what is shown."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QTabBar, QToolButton

_NARROWEST_NAME = 160


class Tabs(QTabBar):
    """`offer` and `put` emit no signal, so a page can fill it without hearing its own changes."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setExpanding(False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for scroller in self.findChildren(QToolButton):
            # The arrow keys do their work.
            scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def offer(self, titles: Iterable[str]) -> None:
        with QSignalBlocker(self):
            while self.count():
                self.removeTab(0)
            for title in titles:
                self.addTab(title)

    def put(self, index: int) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(index)


class NameTabs(Tabs):
    """Long titles give way so that every tab is in view, unless too little of them would be left."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        # Files of one model differ at the end of their names.
        self.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.setUsesScrollButtons(True)

    def minimumTabSizeHint(self, index: int) -> QSize:
        whole = self.tabSizeHint(index)
        share = self.width() // self.count()
        return whole if share < _NARROWEST_NAME else QSize(min(whole.width(), share), whole.height())
