"""Tokens a second, over the last minutes."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import column

_FEWEST_STEPS = 20


class Sparkline(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._values: Sequence[int] = ()
        self._plot: Any = None
        self._column = column()
        self.setLayout(self._column)
        self.setAccessibleName(_("Tokens a second"))
        self.setFixedHeight(40)
        theme.changed.connect(self._draw)

    def show_values(self, values: Sequence[int]) -> None:
        if values != self._values:
            self._values = values
            self._draw()

    def _draw(self) -> None:
        if self._plot is None and not self._values:
            return
        self.prepare()
        colours = self._theme.colours
        self._plot.setBackground(colours.card)
        self._floor.setPen(colours.line)
        self._curve.setData(list(self._values))
        self._curve.setPen(colours.accent, width=1.5)
        highest = max([1, *self._values])
        steps = max(len(self._values) - 1, _FEWEST_STEPS)
        self._plot.setRange(xRange=(0, steps), yRange=(-0.04 * highest, 1.1 * highest), padding=0)

    def prepare(self) -> None:
        if self._plot is not None:
            return
        import pyqtgraph as pg  # Slow to load, and only a live run needs it.

        self._plot = pg.PlotWidget(enableMenu=False)
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._plot.setMouseEnabled(x=False, y=False)
        self._plot.hideButtons()
        for side in ("left", "bottom"):
            self._plot.hideAxis(side)
        self._floor = self._plot.addLine(y=0)
        self._curve = pg.PlotCurveItem(antialias=True)
        self._plot.addItem(self._curve)
        self._column.addWidget(self._plot)
