"""Using the window as a person does: by what is visible, with the mouse and the keyboard."""

import time

from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QTabBar,
    QTextEdit,
    QTreeView,
    QWidget,
)

from zxdesk.ui.app import open_data
from zxdesk.ui.run.grid_layout import Cell
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.diff.pane import DiffPane
from zxdesk.ui.window import MainWindow
from zxdesk.workbench.preferences import apply_language

LEFT = Qt.MouseButton.LeftButton


def idle(milliseconds):
    """Not QTest.qWait, which keeps Python's lock and so starves the engine's threads."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Person:
    def __init__(self, folder, size=(1280, 720)):
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        QApplication.setDoubleClickInterval(1)
        apply_language(folder)
        self.session = Session(QApplication.instance(), folder)
        self.session.discovery_ports = ()
        assert open_data(self.session)
        self.window = MainWindow(self.session)
        if size:
            self.window.resize(*size)
        self.window.show()

    def leave(self):
        self.session.bench.control.stop_all()
        self.wait_until(lambda: not self.session.jobs.under_way, 180)
        self.window.deleteLater()
        self.session.deleteLater()
        self.session.close()
        idle(0)

    @property
    def page(self):
        return self.window.pages.current

    @property
    def front(self):
        """The dialog that is in the way, or else the window."""
        dialogs = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return dialogs[-1] if dialogs else self.window

    def wait_until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            assert time.monotonic() < deadline, f"waited in vain; in view:\n{self.text()}"
            idle(10)
        return found

    def visible(self, kind):
        front = self.front
        return [each for each in front.findChildren(kind) if each.isVisible() and each.window() is front]

    def text(self):
        """All that can be read just now."""
        words = [each.text() for each in self.visible(QLabel) + self.visible(QAbstractButton)]
        words += [each.toPlainText() for each in self.visible(QTextEdit) + self.visible(DiffPane)]
        words += [bar.tabText(index) for bar in self.visible(QTabBar) for index in range(bar.count())]
        words += [" | ".join(row) for table in self.visible(QTreeView) for row in rows_of(table)]
        return "\n".join(filter(None, words))

    def sees(self, text, seconds=30):
        self.wait_until(lambda: text in self.text(), seconds)

    def button(self, text):
        def is_named(button):
            return button.text().replace("&", "").lstrip("+● ") == text

        return next(filter(is_named, reversed(self.visible(QAbstractButton))), None)

    def press(self, text):
        button = self.wait_until(lambda: (found := self.button(text)) and found.isEnabled() and found)
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
        idle(0)

    def field(self, name, kind=QWidget):
        return self.wait_until(
            lambda: next((w for w in self.visible(kind) if w.accessibleName() == name), None)
        )

    def type(self, name, text):
        field = self.field(name)
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)

    def choose(self, name, option):
        box = self.field(name, QComboBox)
        index = next(index for index in range(box.count()) if option in box.itemText(index))
        key = Qt.Key.Key_Down if index > box.currentIndex() else Qt.Key.Key_Up
        for _ in range(abs(index - box.currentIndex())):
            QTest.keyClick(box, key)
        idle(0)

    def open_tab(self, text):
        def find():
            tabs = ((bar, index) for bar in self.visible(QTabBar) for index in range(bar.count()))
            return next(((bar, index) for bar, index in tabs if bar.tabText(index).startswith(text)), None)

        bar, index = self.wait_until(find)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())

    def click_row(self, text, modifier=Qt.KeyboardModifier.NoModifier):
        def find():
            rows = (
                (table, n, row) for table in self.visible(QTreeView) for n, row in enumerate(rows_of(table))
            )
            return next(((table, n) for table, n, row in rows if any(text in cell for cell in row)), None)

        table, number = self.wait_until(find)
        index = table.model().index(number, 0)
        table.scrollTo(index)
        QTest.mouseClick(table.viewport(), LEFT, modifier, table.visualRect(index).center())

    def click_cell(self, instance_id, lane=0):
        grid = self.page.grid
        view = grid.lanes[lane].view
        trial = next(trial for trial in view.ledger.trials() if view.instance(trial).id == instance_id)
        QTest.mouseClick(grid.viewport(), LEFT, pos=grid.cell_rect(Cell(lane, trial)).center())

    def click_mark(self, chart, tip):
        spot = self.wait_until(lambda: next((each for each in chart.scene.spots if tip in each.tip), None))
        QTest.mouseClick(chart, LEFT, pos=QPointF(*spot.box.centre).toPoint())

    def labels_that_read_markup(self):
        labels = self.window.findChildren(QLabel)
        return [label.text() for label in labels if label.textFormat() != Qt.TextFormat.PlainText]

    def pick_file(self, path):
        dialog = self.wait_until(lambda: isinstance(self.front, QFileDialog) and self.front)
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)
        idle(0)

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        rest = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(400, 300), *rest))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(400, 300), *rest))


def rows_of(table, most=200):
    model = table.model()
    columns = range(model.columnCount())
    return [
        [str(model.index(row, n).data() or "") for n in columns] for row in range(min(model.rowCount(), most))
    ]
