"""Any chart in the window: point at a mark, or reach it with the arrow keys, and open it."""

import math
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea, QSizePolicy, QToolTip, QWidget

from zxdesk.core.i18n import _
from zxdesk.reports.charts.painted import PICTURE_WIDTH, measure_in, paint, png
from zxdesk.reports.charts.palette import Palette, palette
from zxdesk.reports.charts.scene import NARROWEST, Chart, Scene, Spot
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, Card, ElidedLabel, button, column, label, row, tool_tip
from zxdesk.ui.widgets.dialogs import choose_save_path
from zxdesk.workbench.writing import refuse_database, write_whole

_Key = Qt.Key
_STEPS: dict[int, int] = {_Key.Key_Right: 1, _Key.Key_Down: 1, _Key.Key_Left: -1, _Key.Key_Up: -1}


class ChartView(QWidget):
    chosen = Signal(str)
    """A mark's key."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.captioned: Callable[[Chart], Chart] = lambda chart: chart
        """Adds whose it is, for a picture that leaves the page."""
        self.scene = Scene("", 0)
        self._session = session
        self._hovered: Spot | None = None
        self._focused: str | None = None
        self._by_keyboard = False
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(NARROWEST)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        for text, act in ((_("Save as PNG…"), self.save_picture), (_("Copy as picture"), self.copy_picture)):
            action = QAction(text, self)
            action.triggered.connect(act)
            self.addAction(action)
        session.theme.changed.connect(self.update)

    @property
    def focused(self) -> Spot | None:
        stops = self._stops()
        return next((spot for spot in stops if spot.key == self._focused), stops[0] if stops else None)

    def show_chart(self, chart: Chart | None) -> None:
        if chart != self.chart:
            self.chart = chart
            self._lay_out()

    def save_picture(self) -> None:
        if (chart := self.chart) is None:
            return
        session, colours, captioned = self._session, self._palette(), self.captioned(chart)

        def write(path: Path) -> None:
            session.prefer(last_folder=str(path.parent))
            picture = png(captioned, PICTURE_WIDTH, colours)
            session.jobs.run(self, partial(_store, picture, path), must_finish=True)

        name = re.sub(r"[^\w-]+", "-", chart.title)[:60].strip("-") or "chart"
        suggestion = Path(session.preferences.last_folder or Path.home()) / f"{name}.png"
        choose_save_path(self, _("Save as PNG"), suggestion, {".png": _("Picture")}, write)

    def copy_picture(self) -> None:
        if self.chart:
            QApplication.clipboard().setImage(
                QImage.fromData(png(self.captioned(self.chart), PICTURE_WIDTH, self._palette()))
            )

    def sizeHint(self) -> QSize:
        return QSize(NARROWEST, math.ceil(self.scene.height))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() != self.scene.width:
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self._palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            focused = self.focused if self.hasFocus() and self._by_keyboard else None
            if self._hovered:
                shade = QColor(colours["accent"])
                shade.setAlphaF(0.14)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(shade)
                painter.drawRoundedRect(self._frame(self._hovered), 5, 5)
            paint(painter, self.scene, colours)
            if pointed := self._hovered or focused:
                paint(painter, Scene("", 0, shapes=list(pointed.emphasis)), colours)
            if focused:
                painter.setPen(QPen(QColor(colours["accent"]), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self._frame(focused), 5, 5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.scene.spot_at(event.position().x(), event.position().y()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = self.scene.spot_at(event.position().x(), event.position().y())
        if spot and event.button() == Qt.MouseButton.LeftButton:
            self._focused, self._by_keyboard = spot.key, False
            self.chosen.emit(spot.key)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keyboard = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        stops, focused, key = self._stops(), self.focused, event.key()
        if focused and key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self.chosen.emit(focused.key)
        elif focused and key in _STEPS:
            self._focus(stops[(stops.index(focused) + _STEPS[key]) % len(stops)])
        elif focused and key in (_Key.Key_Home, _Key.Key_End):
            self._focus(stops[0 if key == _Key.Key_Home else -1])
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        menu.popup(event.globalPos())

    def _lay_out(self) -> None:
        width = max(self.width(), NARROWEST)
        self.scene = self.chart.scene(width, measure_in(self.font())) if self.chart else Scene("", width)
        self._hover(None)
        self.setFixedHeight(math.ceil(self.scene.height))
        self.setAccessibleName(self.scene.title)
        self.setAccessibleDescription(self.scene.description)
        self.update()

    def _stops(self) -> list[Spot]:
        """The keyboard visits a figure once, even where it has both a mark and a name."""
        firsts: dict[str, Spot] = {}
        for spot in self.scene.spots:
            firsts.setdefault(spot.key, spot)
        return list(firsts.values())

    def _hover(self, spot: Spot | None) -> None:
        if spot != self._hovered:
            self._hovered = spot
            self.setToolTip(tool_tip(spot.tip[:600]) if spot else "")
            self.setCursor(Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.ArrowCursor)
            self.update()

    def _focus(self, spot: Spot) -> None:
        self._focused, self._by_keyboard = spot.key, True
        below = QPoint(round(spot.box.centre[0]), round(spot.box.bottom))
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and (content := area.widget()):
            place = self.mapTo(content, below)
            area.ensureVisible(place.x(), place.y())
        QToolTip.showText(self.mapToGlobal(below), tool_tip(spot.tip[:600]), self)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, spot.tip))
        self.update()

    def _frame(self, spot: Spot) -> QRectF:
        return (
            QRectF(*spot.box).adjusted(-2, -1, 2, 1).intersected(QRectF(self.rect()).adjusted(1, 1, -1, -1))
        )

    def _palette(self) -> Palette:
        dark = palette("dark")
        return dark if self._session.theme.colours.card == dark["card"] else palette("light")


def _store(picture: bytes, path: Path) -> None:
    refuse_database(path)
    write_whole(path, [picture])


class ChartCard(Card):
    """A chart under its title. It hides while it has none."""

    def __init__(self, session: Session, hint: str = "") -> None:
        self.view, self._title = ChartView(session), ElidedLabel("strong")
        self._save = button("PNG", self.view.save_picture, "link")
        self._save.setToolTip(_("Save as PNG…"))
        hints = [label(hint, "quiet", wrap=True)] if hint else []
        super().__init__(column(row(self._title, self._save, grow=self._title), self.view, STRETCH, *hints))

    def show_chart(self, chart: Chart | None) -> None:
        self.view.show_chart(chart)
        self._title.setText(chart.title if chart else "")
        self._save.setAccessibleName(_("Save “{chart}” as PNG").format(chart=self._title.text()))
        self.setVisible(chart is not None)
