"""What an eye or a keyboard would find wrong with what is in view."""

from itertools import pairwise

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QRadioButton,
    QScrollArea,
    QTreeView,
    QWidget,
)

from zxdesk.ui.widgets.basics import ElidedLabel


def name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton | QLabel) else ""
    return (text or widget.accessibleName() or type(widget).__name__)[:40]


def clipped(person):
    """The labels, buttons and column titles that have less room than their words need."""
    found = []
    for each in person.visible(QLabel) + person.visible(QAbstractButton):
        if not each.text() or isinstance(each, ElidedLabel):
            continue
        if isinstance(each, QLabel) and each.wordWrap():
            fits = each.height() >= each.heightForWidth(each.width())
        else:
            fits = each.width() >= each.sizeHint().width() and each.height() >= each.sizeHint().height()
        if not fits or _sticks_out(each):
            found.append(name_of(each))
    for table in person.visible(QTreeView):
        header = table.header()
        if header.isHidden() or header.textElideMode() == Qt.TextElideMode.ElideMiddle:
            continue
        found += [
            f"{name_of(table)}, column {n}"
            for n in range(header.count())
            if 0 < header.sectionSize(n) < _room_for_title(header, n)
        ]
    return found


def _room_for_title(header, section):
    title = header.model().headerData(section, Qt.Orientation.Horizontal)
    return header.fontMetrics().horizontalAdvance(title.strip()) + 14


def _sticks_out(widget):
    box = widget.rect()
    while not widget.isWindow():
        box.translate(widget.pos())
        widget = widget.parentWidget()
        if isinstance(widget.parentWidget(), QScrollArea):
            return box.right() >= widget.width()
        if not widget.rect().contains(box):
            return True
    return False


def tab_stops(person):
    """Once round, beginning where the focus is."""
    front = person.front
    front.activateWindow()
    person.wait_until(front.isActiveWindow)
    stops = []
    while True:
        QTest.keyClick(QApplication.focusWidget() or front, Qt.Key.Key_Tab)
        if (stop := QApplication.focusWidget()) in stops:
            return stops
        stops.append(stop)


def keyboard_faults(person):
    """Controls that Tab misses, and steps that go against the order of reading."""
    stops = tab_stops(person)
    missed = [
        f"misses {name_of(each)}"
        for each in person.visible(QWidget)
        if each.isEnabled()
        and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not (each.focusProxy() or each in stops or _is_reached_by_arrows(each))
    ]
    back = [pair for pair in pairwise([*stops, stops[0]]) if _goes_back(*pair)]
    # One step back is the way round.
    return missed + [f"from {name_of(a)} back to {name_of(b)}" for a, b in back if len(back) > 1]


def _is_reached_by_arrows(widget):
    return isinstance(widget, QRadioButton) or (isinstance(widget, QAbstractButton) and widget.group())


def _box(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _goes_back(first, second):
    """Neither to the right, nor down, nor into a part that scrolls."""
    a, b = _box(first), _box(second)
    return b.left() <= a.right() and b.top() <= a.bottom() and not first.isAncestorOf(second)
