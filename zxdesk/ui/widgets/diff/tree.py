"""The files of a diff, in their folders."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeView

from zxdesk.core.i18n import _
from zxdesk.reports import labels
from zxdesk.reports.diff.files import FileDiff, Status
from zxdesk.reports.diff.pieces import visible
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import tool_tip

_NUMBER = Qt.ItemDataRole.UserRole
_DEEPEST = 8


class FileTree(QTreeView):
    file_chosen = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._model = QStandardItemModel(0, 2, self)
        self._leaves: list[tuple[QStandardItem, QStandardItem, Status]] = []
        self._is_putting = False
        self.setModel(self._model)
        self.setAccessibleName(_("Files"))
        self.setProperty("role", "bare")
        self.setProperty("dense", True)
        self.setHeaderHidden(True)
        self.setIndentation(14)
        self.setUniformRowHeights(True)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.selectionModel().currentRowChanged.connect(self._on_current)
        theme.changed.connect(self._colour)

    def show_files(self, files: Sequence[FileDiff]) -> None:
        self._is_putting, self._leaves = True, []
        self._model.setRowCount(0)
        folders = {"": self._model.invisibleRootItem()}
        for number, file in enumerate(files):
            *names, name = visible(file.path).split("/", _DEEPEST)
            place = ""
            for folder in names:
                parent, place = folders[place], f"{place}{folder}/"
                if place not in folders:
                    folders[place] = QStandardItem(folder)
                    parent.appendRow([folders[place], QStandardItem()])
            leaf, counts = QStandardItem(f"{file.sign} {name}"), QStandardItem(file.counts)
            described = labels.joined(visible(file.path), file.status_word, file.counts)
            leaf.setData(number, _NUMBER)
            leaf.setToolTip(tool_tip(described))
            leaf.setAccessibleText(described)
            counts.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            folders[place].appendRow([leaf, counts])
            self._leaves.append((leaf, counts, file.status))
        self.setRootIsDecorated(len(folders) > 1)
        self.expandAll()
        self._colour()
        self._is_putting = False

    def put(self, number: int) -> None:
        self._is_putting = True
        self.setCurrentIndex(self._leaves[number][0].index())
        self._is_putting = False

    def _on_current(self, index: QModelIndex) -> None:
        number = index.siblingAtColumn(0).data(_NUMBER)
        if number is not None and not self._is_putting:
            self.file_chosen.emit(number)

    def _colour(self) -> None:
        colours = self._theme.colours
        of = {Status.ADDED: colours.passed, Status.REMOVED: colours.failed, Status.SAME: colours.quiet}
        for leaf, counts, status in self._leaves:
            leaf.setForeground(QColor(of.get(status, colours.text)))
            counts.setForeground(QColor(colours.quiet))
