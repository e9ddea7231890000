"""Where the keyboard starts on a page, where Tab takes it, and showing where it is."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QCheckBox,
    QFrame,
    QLayout,
    QMainWindow,
    QPlainTextEdit,
    QScrollArea,
    QSplitter,
    QWidget,
)

_RING_GAP = 4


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


def take_tab_step(window: QWidget, step: Callable[[], bool]) -> bool:
    """In the order of the layout. Qt's own order puts whatever was made late at the very end."""
    for first, second in pairwise(_stops_in(window)):
        QWidget.setTabOrder(first, second)
    moved = step()
    if moved and (target := window.focusWidget()) and _needs_ring(target):
        FocusRing(target)
    return moved


def _stops_in(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _stops_in(item.widget() or item.layout())
    elif part is not None and part.isVisible():
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        if isinstance(part, QSplitter):
            for index in range(part.count()):
                yield from _stops_in(part.widget(index))
        elif isinstance(part, QMainWindow):
            yield from _stops_in(part.centralWidget())
        else:
            yield from _stops_in(part.widget() if isinstance(part, QScrollArea) else part.layout())


def _needs_ring(target: QWidget) -> bool:
    """The others show the focus in a border of their own."""
    if isinstance(target, QPlainTextEdit):
        return target.isReadOnly()
    return isinstance(target, QAbstractScrollArea | QCheckBox) or target.property("role") == "primary"


class FocusRing(QFrame):
    """Round one widget, until that loses the focus."""

    def __init__(self, target: QWidget) -> None:
        super().__init__(target.window())
        self._target = target
        self.setProperty("role", "ring")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        holder: QWidget | None = target
        while holder and not holder.isWindow():
            holder.installEventFilter(self)
            holder = holder.parentWidget()
        self._place()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self.hide()
            self.deleteLater()
        elif kind in (QEvent.Type.Move, QEvent.Type.Resize) and self.isVisible():
            self._place()
        return False

    def _place(self) -> None:
        window, holder = self.window(), self._target
        box = window.rect()
        while holder is not window:
            box &= holder.rect().translated(holder.mapTo(window, QPoint()))
            holder = holder.parentWidget() or window
        self.setGeometry(box if box.isEmpty() else box.adjusted(-_RING_GAP, -_RING_GAP, _RING_GAP, _RING_GAP))
        # Hollow, so that it is not painted again with every change inside it.
        inside = self.rect().adjusted(_RING_GAP, _RING_GAP, -_RING_GAP, -_RING_GAP)
        self.setMask(QRegion(self.rect()).subtracted(QRegion(inside)))
