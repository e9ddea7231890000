"""A comparison: the conclusion, the charts, the questions that changed, and each run's figures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from operator import itemgetter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.reports.charts.scatter import Scatter
from zxdesk.reports.comparison import charts, conditions, tables, wording
from zxdesk.reports.comparison.costs import measures
from zxdesk.reports.comparison.model import Comparison, Entry
from zxdesk.reports.report import pictures
from zxdesk.ui.compare.changes import ChangesCard
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, clear, column, label, row, scrolled
from zxdesk.ui.widgets.chart_view import ChartCard, ChartView
from zxdesk.ui.widgets.fields import SlimChoice
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.widgets.tabs import Tabs

_LOWEST_CHART = 200


class TradeOffCard(Card):
    def __init__(self, session: Session) -> None:
        self._charts: dict[str, Scatter] = {}
        self._entries: Sequence[Entry] = ()
        self._wanted = "speed"
        self.view, self._tabs = ChartView(session), Tabs(_("Score against"))
        self._tabs.currentChanged.connect(self._on_tab)
        self._missing = label(role="quiet", wrap=True)
        top = row(
            label(_("Score against"), "strong"),
            self._tabs,
            button("PNG", self.view.save_picture, "link"),
            gap=12,
            grow=self._tabs,
        )
        super().__init__(column(top, self.view, self._missing, STRETCH, gap=4))

    def show_comparison(self, comparison: Comparison, height: float) -> None:
        found, self._entries = charts.trade_offs(comparison), comparison.entries
        self._charts = {
            key: replace(chart, height=max(height, _LOWEST_CHART)) for key, chart in found.items()
        }
        keys = list(self._charts)
        self.setVisible(bool(keys))
        if keys:
            self._tabs.offer(measures()[key].name for key in keys)
            self._tabs.put(keys.index(self._wanted) if self._wanted in keys else 0)
            self._on_tab()

    def _on_tab(self) -> None:
        self._wanted = list(self._charts)[self._tabs.currentIndex()]
        chart = self._charts[self._wanted]
        self.view.show_chart(chart)
        drawn = {dot.series for dot in chart.dots}
        missing = [entry.short_name for entry in self._entries if entry.index not in drawn]
        self._missing.setText(
            _("Unknown for {models}.").format(models=wording.listed(missing)) if missing else ""
        )
        self._missing.setVisible(bool(missing))


class ComparisonView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._comparison: Comparison | None = None
        self._other: str | None = None
        self.headline = label(role="headline", wrap=True, selectable=True)
        self._explanation = label(role="quiet", wrap=True, selectable=True)
        self._caveats = label(wrap=True, selectable=True)
        self.differences, self.trade_offs = ChartCard(session), TradeOffCard(session)
        self.changes = ChangesCard(session)

        self._pair_choice = SlimChoice[int](_("Run to look at"))
        self._pair_choice.activated.connect(self._show_pair)
        self._pair_headline, self._pair_explanation = (
            label(role="strong", wrap=True),
            label(role="quiet", wrap=True),
        )
        self.pair_chart = ChartView(session)
        top = row(self._pair_headline, self._pair_choice, gap=GAP, grow=self._pair_headline)
        self._pair_card = Card(column(top, self._pair_explanation, self.pair_chart, gap=4))
        side_by_side = row(gap=GAP)
        side_by_side.addWidget(self.differences, 54)
        side_by_side.addWidget(self.trade_offs, 46)

        for view in (self.differences.view, self.pair_chart):
            view.chosen.connect(self._on_difference)
        self.trade_offs.view.chosen.connect(lambda key: self._open_run(int(key)))
        self._figures = column()
        content = column(
            Card(column(self.headline, self._explanation, self._caveats, gap=4)),
            side_by_side,
            self._pair_card,
            self.changes,
            Card(column(label(_("On the common questions"), "strong"), self._figures, gap=2)),
            gap=GAP,
            grow=self.changes,
        )
        self._area = scrolled(content)
        self.setLayout(column(self._area))

    def show_comparison(self, comparison: Comparison) -> None:
        was, self._comparison = self._comparison, comparison
        if was and [each.run.id for each in was.entries] != [each.run.id for each in comparison.entries]:
            self._area.verticalScrollBar().setValue(0)
        self.headline.setText(wording.headline(comparison))
        self._explanation.setText(wording.explanation(comparison))
        self._caveats.setText("\n".join(f"!  {line}" for line in conditions.caveats(comparison)))
        self._caveats.setVisible(bool(self._caveats.text()))
        pairs = comparison.pairs
        self.differences.show_chart(
            charts.totals(comparison) if len(pairs) > 1 else charts.dimensions(pairs[0])
        )
        self.trade_offs.show_comparison(comparison, self.differences.view.scene.height - 8)
        only_pair = pairs[0] if len(pairs) == 1 else None
        self.differences.view.captioned = partial(pictures.of_comparison, comparison, only_pair)
        self.trade_offs.view.captioned = partial(pictures.of_comparison, comparison, None)
        self._pair_card.setVisible(len(pairs) > 1)
        self._pair_choice.offer({at: wording.pair_title(pair) for at, pair in enumerate(pairs)})
        self._pair_choice.put(
            next((at for at, pair in enumerate(pairs) if pair.other.run.id == self._other), 0)
        )
        self._show_pair()
        self._show_figures(comparison)

    def _show_pair(self) -> None:
        if self._comparison:
            pair = self._comparison.pairs[self._pair_choice.get()]
            self._other = pair.other.run.id
            self._pair_headline.setText(wording.pair_headline(pair))
            self._pair_explanation.setText(wording.pair_explanation(pair))
            self.pair_chart.show_chart(charts.dimensions(pair))
            self.pair_chart.captioned = partial(pictures.of_comparison, self._comparison, pair)
            self.changes.show_pair(pair)

    def _show_figures(self, comparison: Comparison) -> None:
        heading, *rows = tables.run_rows(comparison)
        columns = [
            Column[tuple[str, ...]](title, itemgetter(at), 100 if at else None)
            for at, title in enumerate(heading)
        ]
        table = Table(_("Figures"), columns)
        table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        table.show_items(rows)
        table.activated.connect(lambda index: self._open_run(index.row()))
        clear(self._figures)
        self._figures.addWidget(table)
        table.ensurePolished()
        for at in range(1, len(heading)):
            table.fit(at, map(itemgetter(at), rows), 160)
        table.fit_height()

    def _on_difference(self, key: str) -> None:
        if self._comparison and key.isdigit():
            self._pair_choice.put([pair.other.index for pair in self._comparison.pairs].index(int(key)))
            self._show_pair()
            self._area.verticalScrollBar().setValue(self._pair_card.y())
            self.pair_chart.setFocus()
        else:
            self.changes.show_dimension(None if key == "total" else key.removeprefix(charts.DIMENSION))
            self._area.ensureWidgetVisible(self.changes, 0, 0)
            self.changes.table.setFocus()

    def _open_run(self, index: int) -> None:
        if self._comparison:
            self._session.run_wanted.emit(self._comparison.entries[index].run.id)
