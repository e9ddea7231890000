"""Labels, buttons, cards and the layouts that hold them."""

import html
from collections.abc import Callable
from typing import Final, TypeAlias, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

STRETCH: Final = None
GAP = 12

Item: TypeAlias = QWidget | QLayout | int | None
"""A number is that much space, and STRETCH takes up what is left."""
BoxT = TypeVar("BoxT", bound=QBoxLayout)


def label(text: str = "", role: str = "", *, wrap: bool = False, selectable: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    if wrap:
        # Otherwise one long word, such as a path or a hash, would widen the whole window.
        widget.setMinimumWidth(40)
    if selectable:
        widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return widget


class ElidedLabel(QLabel):
    """One line that gives way to its neighbours, with the whole text as its tool tip."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        if (line := " ".join(text.split())) != self.text():
            super().setText(line)
            self.setToolTip(tool_tip(line))

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)


def tool_tip(text: str) -> str:
    """Qt reads a tool tip as markup whenever it looks like some."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def caption(text: str) -> str:
    """For tabs and buttons, on which & would mark a shortcut."""
    return text.replace("&", "&&")


class Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Outside dialogs, Qt answers only to the space bar.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    widget = Button(text)
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    # A click leaves no focus ring behind; the keyboard still gets one.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: on_click())  # noqa: PLW0108 (keeps Qt's `checked` from being passed on)
    return widget


def set_tone(widget: QWidget, tone: str) -> None:
    restyle(widget, "tone", tone)


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Change a property that the style sheet selects by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def row(*items: Item, gap: int = 8, grow: QWidget | QLayout | None = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, grow)


def column(*items: Item, gap: int = 8, grow: QWidget | QLayout | None = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, grow)


def _filled(box: BoxT, items: tuple[Item, ...], gap: int, grow: QWidget | QLayout | None) -> BoxT:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(gap)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item, int(item is grow))
        else:
            box.addWidget(item, int(item is grow))
    return box


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def frame(role: str) -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    return widget


class Card(QFrame):
    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self.setProperty("role", "card")
        if layout is not None:
            self.fill(layout)

    def fill(self, layout: QLayout) -> None:
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)


def fill_page(page: QWidget, layout: QLayout) -> None:
    layout.setContentsMargins(20, 14, 20, 16)
    page.setLayout(layout)


class _Scrolled(QScrollArea):
    def follow_range(self, lowest: int, highest: int) -> None:
        """Tab stops here only while there is something to scroll."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if highest > lowest else Qt.FocusPolicy.ClickFocus)


def scrolled(layout: QLayout) -> QScrollArea:
    area = _Scrolled()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.follow_range(0, 0)
    area.verticalScrollBar().rangeChanged.connect(area.follow_range)
    content = holder(layout)
    content.setObjectName("scrolled")
    area.setWidget(content)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()
