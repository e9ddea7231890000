"""A row of tabs whose titles change with what is shown."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTabBar


class Tabs(QTabBar):
    """`offer` and `put` emit no signal, so a page can fill it without hearing its own changes."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setExpanding(False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def offer(self, titles: Iterable[str]) -> None:
        with QSignalBlocker(self):
            while self.count():
                self.removeTab(0)
            for title in titles:
                self.addTab(title)

    def put(self, index: int) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(index)
