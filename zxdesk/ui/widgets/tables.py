"""Lists, as Qt model and view."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeView

from zxdesk.ui.widgets.basics import tool_tip

T = TypeVar("T")
Index: TypeAlias = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_PADDING = 24
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    text: Callable[[T], str]
    width: int | None = None
    """None shares out the room that is left."""
    colour: Callable[[T], str | None] = lambda item: None


class _Model(QAbstractTableModel, Generic[T]):
    ticked = Signal()

    def __init__(self, columns: Sequence[Column[T]], tickable: bool, parent: QTreeView) -> None:
        super().__init__(parent)
        self.items: Sequence[T] = ()
        self.ticks: set[int] = set()
        self._columns = list(columns)
        self._tickable = tickable

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        return self._columns[section].title if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role in (_Role.DisplayRole, _Role.ToolTipRole):
            text = self._columns[index.column()].text(self.items[index.row()])
            return text if role == _Role.DisplayRole else tool_tip(text)
        if role == _Role.ForegroundRole:
            colour = self._columns[index.column()].colour(self.items[index.row()])
            return QColor(colour) if colour else None
        if role == _Role.CheckStateRole and self._tickable and index.column() == 0:
            return Qt.CheckState.Checked if index.row() in self.ticks else Qt.CheckState.Unchecked
        return None

    def retitle(self, section: int, title: str) -> None:
        self._columns[section] = replace(self._columns[section], title=title)
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, section, section)

    def toggle(self, index: Index) -> None:
        if index.isValid():
            self.ticks ^= {index.row()}
            first = self.index(index.row(), 0)
            self.dataChanged.emit(first, first)
            self.ticked.emit()


class Table(QTreeView, Generic[T]):
    """With `tickable`, a click or the space bar ticks a row."""

    chosen = Signal()
    """The selection or the ticks have changed."""

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[T]],
        *,
        tickable: bool = False,
        many: bool = False,
        dense: bool = False,
    ) -> None:
        super().__init__()
        self._model = _Model(columns, tickable, self)
        self._tickable = tickable
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setProperty("dense", dense)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHeaderHidden(not any(column.title for column in columns))
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(20)
        for section, column in enumerate(columns):
            if column.width is None:
                self.header().setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
            else:
                self.header().resizeSection(section, column.width)
        if many:
            self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        if tickable:
            self.clicked.connect(self._model.toggle)
            self._model.ticked.connect(self.chosen)
        else:
            self.selectionModel().selectionChanged.connect(self.chosen)

    @property
    def items(self) -> Sequence[T]:
        return self._model.items

    def show_items(self, items: Sequence[T], ticked: Collection[T] = ()) -> None:
        self._model.beginResetModel()
        self._model.items = items
        self._model.ticks = {index for index, item in enumerate(items) if item in ticked} if ticked else set()
        self._model.endResetModel()

    def retitle(self, section: int, title: str) -> None:
        self._model.retitle(section, title)

    def fit(self, section: int, texts: Iterable[str], widest: int) -> None:
        """Make a column as wide as these texts and its title need."""
        title = self._model.headerData(section, Qt.Orientation.Horizontal)
        needed = max(map(self.fontMetrics().horizontalAdvance, {title, *texts}))
        self.header().resizeSection(section, min(needed + _PADDING, widest))

    def fit_height(self) -> None:
        """Show every row, so that a page that scrolls has no list in it that scrolls too."""
        self.ensurePolished()
        self.setFixedHeight(self.header().sizeHint().height() + self.sizeHintForRow(0) * len(self.items) + 4)

    def selected(self) -> list[T]:
        return [self.items[index.row()] for index in self.selectionModel().selectedRows()]

    def ticked(self) -> list[T]:
        return [self.items[index] for index in sorted(self._model.ticks)]

    def select_where(self, wanted: Callable[[T], bool]) -> None:
        selection, flag = self.selectionModel(), QItemSelectionModel.SelectionFlag
        for position, item in enumerate(self.items):
            if wanted(item):
                selection.setCurrentIndex(self._model.index(position, 0), flag.Select | flag.Rows)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._tickable and event.reason() in _BY_TAB:
            # Shows which row the space bar would tick.
            self.setCurrentIndex(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._tickable and event.key() == Qt.Key.Key_Space:
            self._model.toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)
