"""The charts of a comparison. A mark's key is an entry's index, `dimension:NAME` or `total`."""

from zxdesk.core.i18n import _
from zxdesk.reports import labels
from zxdesk.reports.charts import forest
from zxdesk.reports.charts.scatter import Dot, Scatter
from zxdesk.reports.comparison.costs import measures
from zxdesk.reports.comparison.model import Comparison, Pair
from zxdesk.scoring.paired import Difference

DIMENSION = "dimension:"


def totals(comparison: Comparison) -> forest.Forest:
    rows = [_row(str(pair.other.index), pair.other.short_name, pair.total) for pair in comparison.pairs]
    return forest.Forest(_("Difference from {base}").format(base=comparison.base.short_name), rows)


def dimensions(pair: Pair) -> forest.Forest:
    rows = [_row(DIMENSION + name, labels.dimension(name), each) for name, each in pair.dimensions.items()]
    total = _row("total", _("Total"), pair.total)
    return forest.Forest(_("Difference by dimension"), [total, *rows] if len(rows) > 1 else rows)


def trade_offs(comparison: Comparison) -> dict[str, Scatter]:
    """Those of `speed`, `tokens`, `cost` and `size` that are known for two runs or more."""
    charts = {}
    for key, measure in measures().items():
        dots = [
            Dot(
                str(entry.index),
                entry.short_name,
                value / measure.unit_size,
                entry.score,
                entry.total.interval,
                measure.text(value),
                entry.index,
            )
            for entry in comparison.entries
            if (value := measure.of(entry.costs)) is not None
        ]
        if len(dots) > 1:
            charts[key] = Scatter(measure.chart_title, measure.unit, dots)
    return charts


def _row(key: str, name: str, each: Difference) -> forest.Difference:
    return forest.Difference(key, name, each.difference, each.interval, each.decided)
