"""Where the keyboard starts on a page."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget


class FirstFocus(QObject):
    """Hands the page's focus on. With a focus proxy, Tab would skip the controls that come before it."""

    def __init__(self, page: QWidget, target: Callable[[], QWidget]) -> None:
        super().__init__(page)
        self._target = target
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._target().setFocus()
        return False
