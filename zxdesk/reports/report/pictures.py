"""The charts that can be saved alone. A picture travels without its report, so it says whose it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.reports import conclusion, labels, web
from zxdesk.reports.charts.lettering import elided, estimate
from zxdesk.reports.charts.of_runs import charts_of
from zxdesk.reports.charts.scene import LINE, Chart, Measure, Scene, Text
from zxdesk.reports.comparison import charts, conditions
from zxdesk.reports.comparison.model import Comparison, Pair
from zxdesk.reports.comparison.names import full_names
from zxdesk.reports.comparison.wording import pair_title
from zxdesk.reports.report.of_run import run_subtitle
from zxdesk.reports.report.whole import comparison_of
from zxdesk.reports.view import RunView


@dataclass(frozen=True)
class Captioned:
    title: str
    chart: Chart
    lines: Sequence[tuple[str, str]]
    """Each a name and what is said of it, on one line where they fit."""

    def scene(self, width: float, measure: Measure = estimate) -> Scene:
        scene = self.chart.scene(width, measure)
        scene.height += LINE / 2
        for name, said in self.lines:
            both = labels.joined(name, said)
            for line in (both,) if measure(both) <= width - 8 else filter(None, (name, said)):
                scene.add(Text(4, scene.height + LINE / 2, elided(line, width - 8, measure)))
                scene.height += LINE + 2
        return scene


def pictures_of(views: Sequence[RunView]) -> dict[str, Captioned]:
    """By the names that `--chart` takes. The first is the default."""
    pictures = {name: of_runs(views, chart) for name, chart in charts_of(views).items()}
    if len(views) == 1 or isinstance(comparison := comparison_of(views), Message):
        return pictures
    compared: dict[str, Chart] = {"totals": charts.totals(comparison), **charts.trade_offs(comparison)}
    for name, chart in compared.items():
        pictures[name] = of_comparison(comparison, None, chart)
    for number, pair in enumerate(comparison.pairs, 2):
        name = "difference" if len(views) == 2 else f"difference-{number}"
        pictures[name] = of_comparison(comparison, pair, charts.dimensions(pair))
    return pictures


def of_runs(views: Sequence[RunView], chart: Chart) -> Captioned:
    if len(views) == 1:
        (view,) = views
        said = labels.joined(_score(view), run_subtitle(view))
        return Captioned(chart.title, chart, [(conclusion.model_name(view.run), said)])
    papers = labels.joined(*dict.fromkeys(conclusion.paper_name(view.run) for view in views))
    differ = len({view.run.paper for view in views}) > 1
    warning = _("The papers differ, so these scores can't be compared directly.") if differ else ""
    return Captioned(chart.title, chart, [(papers, warning), *_labelled(views)])


def of_comparison(comparison: Comparison, pair: Pair | None, chart: Chart) -> Captioned:
    """`pair` is for a chart of those two alone."""
    who = pair_title(pair) if pair else None
    lines = [(conditions.subtitle(comparison), ""), *_labelled([each.view for each in comparison.entries])]
    return Captioned(labels.joined(chart.title, who), chart, lines)


def _labelled(views: Sequence[RunView]) -> list[tuple[str, str]]:
    return [
        (name, labels.joined(*badges))
        for name, view in zip(full_names([view.run for view in views]), views, strict=True)
        if (badges := conclusion.badges(view.run, view.summary))
    ]


def _score(view: RunView) -> str:
    if projects := web.only_web(view.summary):
        return web.in_brief(projects.total)
    total = view.summary.total
    return f"{labels.score(total.score)} ({labels.interval(total)})" if total.interval else ""
