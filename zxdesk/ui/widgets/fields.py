"""Fields for forms."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QDoubleSpinBox,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from zxdesk.ui.widgets.basics import label, tool_tip

T = TypeVar("T")

_NUMBER_WIDTH = 130


class Number(QDoubleSpinBox):
    """With `unset`, its lowest value is shown as that text and stands for no value."""

    def __init__(self, lowest: float, highest: float, decimals: int = 0, unset: str = "") -> None:
        super().__init__()
        self.setDecimals(decimals)
        self.setRange(lowest, highest)
        self.setSingleStep(0.05 if decimals else 1)
        self.setSpecialValueText(unset)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(_NUMBER_WIDTH)

    def get(self) -> Any:
        self.interpretText()
        if self.specialValueText() and self.value() == self.minimum():
            return None
        return self.value() if self.decimals() else int(self.value())

    def put(self, value: float | None) -> None:
        self.setValue(self.minimum() if value is None else value)

    def textFromValue(self, value: float) -> str:
        text = super().textFromValue(value)
        return text.rstrip("0").rstrip(self.locale().decimalPoint()) if self.decimals() else text

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.text() == self.specialValueText():
            # Typing into the middle of a word would be refused. Later, because the click itself deselects.
            QTimer.singleShot(0, self, self.selectAll)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a form must not change what is in it.
        event.ignore()


class Choice(QComboBox, Generic[T]):
    def __init__(self, options: Mapping[T, str] | None = None) -> None:
        super().__init__()
        self._values: list[T] = []
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.offer(options or {})

    def offer(self, options: Mapping[T, str]) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))

    def get(self) -> T:
        return self._values[self.currentIndex()]

    def put(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class SlimChoice(Choice[T]):
    """For a row of tools: as wide as what it shows, if there is room, and its list as wide as it needs."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "slim")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.currentTextChanged.connect(self._on_text)

    def sizeHint(self) -> QSize:
        return QSize(min(self._room_for(self.currentText()), 360), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(70, super().minimumSizeHint().height())

    def showPopup(self) -> None:
        widest = max((self._room_for(self.itemText(index)) for index in range(self.count())), default=0)
        self.view().setMinimumWidth(min(widest, 700))
        super().showPopup()

    def _on_text(self, text: str) -> None:
        self.setToolTip(tool_tip(text))
        self.updateGeometry()

    def _room_for(self, text: str) -> int:
        return self.fontMetrics().horizontalAdvance(text) + 60


def line_edit(hint: str = "", name: str = "") -> QLineEdit:
    field = QLineEdit()
    field.setPlaceholderText(hint)
    field.setAccessibleName(name or hint)
    return field


def text_box(hint: str, height: int = 64) -> QPlainTextEdit:
    field = QPlainTextEdit()
    field.setPlaceholderText(hint)
    field.setTabChangesFocus(True)
    field.setFixedHeight(height)
    return field


class Form(QGridLayout):
    """Rows of a name, a field and a few words of help beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setHorizontalSpacing(12)
        self.setVerticalSpacing(8)
        self.setColumnMinimumWidth(0, 124)
        self.setColumnStretch(2, 1)

    def add(self, name: str, field: QWidget, help_text: str = "") -> None:
        at = self.rowCount()
        field.setAccessibleName(name)
        field.setAccessibleDescription(help_text)
        self.addWidget(label(name), at, 0)
        is_narrow = bool(help_text) or isinstance(field, Number)
        if is_narrow:
            field.setFixedWidth(_NUMBER_WIDTH)
        self.addWidget(field, at, 1, 1, 1 if is_narrow else 2)
        if help_text:
            self.addWidget(label(help_text, "quiet", wrap=True), at, 2)

    def show_row(self, field: QWidget, shown: bool) -> None:
        for index in range(self.count()):
            item = self.itemAt(index)
            if (
                item
                and (widget := item.widget())
                and self._row_of(index) == self._row_of(self.indexOf(field))
            ):
                widget.setVisible(shown)

    def _row_of(self, index: int) -> int:
        return cast("tuple[int, ...]", self.getItemPosition(index))[0]
