"""Charts, drawn by pyqtgraph. Import this module on first use: pyqtgraph is slow to load."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from zxdesk.core.text import excerpt
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import column

_ROW_HEIGHT = 32
_MOST_BARS = 40


@dataclass(frozen=True)
class Bar:
    name: str
    value: float
    text: str
    interval: tuple[float, float] | None = None
    colour: str | None = None


class BarChart(QWidget):
    """Horizontal bars, each with its figure beside it and its interval across it."""

    clicked = Signal(int)

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._theme = theme
        self._plot = pg.PlotWidget(enableMenu=False)
        self._plot.setAntialiasing(True)
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._plot.setMouseEnabled(x=False, y=False)
        self._plot.hideButtons()
        self._plot.invertY(True)
        self._plot.showAxis("right")
        self._plot.scene().sigMouseClicked.connect(self._on_click)
        self._boxes = pg.BarGraphItem(x0=0, y=[0], height=0.5, width=[0], pen=pg.mkPen(None))
        self._whiskers = pg.ErrorBarItem(beam=0.28)
        self._plot.addItem(self._boxes)
        self._plot.addItem(self._whiskers)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setLayout(column(self._plot))

    def show_bars(self, bars: Sequence[Bar], highest: float, ticks: Sequence[int] = ()) -> None:
        self.bars = bars = bars[:_MOST_BARS]
        colours, rows = self._theme.colours, np.arange(len(bars))
        self._plot.setBackground(colours.card)
        brushes = [bar.colour or colours.bar for bar in bars]
        self._boxes.setOpts(y=rows, width=[bar.value for bar in bars], brushes=brushes)
        spans = np.array([(row, *bar.interval) for row, bar in enumerate(bars) if bar.interval]).reshape(
            -1, 3
        )
        middle, width = spans[:, 1:].mean(axis=1), spans[:, 2] - spans[:, 1]
        self._whiskers.setData(x=middle, y=spans[:, 0], width=width, pen=pg.mkPen(colours.text, width=1.4))
        self._whiskers.setVisible(len(spans) > 0)
        self._label("left", [(row, excerpt(bar.name, 28)) for row, bar in enumerate(bars)], colours.quiet)
        self._label("right", [(row, bar.text) for row, bar in enumerate(bars)], colours.text)
        self._label("bottom", [(tick, str(tick)) for tick in ticks], colours.quiet)
        self._plot.getAxis("bottom").setGrid(255 if ticks else False)
        self._plot.getAxis("bottom").setZValue(-1000)
        self._plot.setRange(
            xRange=(-highest * 0.02, highest * 1.04), yRange=(-0.5, len(bars) - 0.5), padding=0
        )
        self.setFixedHeight(len(bars) * _ROW_HEIGHT + 26)
        self.setAccessibleDescription("; ".join(f"{bar.name}: {bar.text}" for bar in bars))

    def _label(self, side: str, ticks: list[tuple[int, str]], colour: str) -> None:
        axis = self._plot.getAxis(side)
        axis.setTicks([ticks])
        axis.setTextPen(colour)
        axis.setPen(pg.mkPen(None))
        axis.setTickPen(self._theme.colours.line)
        axis.setStyle(tickLength=0, tickFont=self.font(), tickTextOffset=6, hideOverlappingLabels=False)
        if side != "bottom":
            axis.setWidth(max(self.fontMetrics().horizontalAdvance(text) for _, text in ticks) + 14)

    def _on_click(self, event: Any) -> None:
        row = round(self._plot.getViewBox().mapSceneToView(event.scenePos()).y())
        if 0 <= row < len(self.bars):
            self.clicked.emit(row)
