"""The charts of a result, for one run or for several."""

from collections import Counter
from collections.abc import Sequence

from zxdesk.core.i18n import _
from zxdesk.core.summary import Figure, Mark
from zxdesk.core.targets import BaselineTarget
from zxdesk.reports import conclusion, labels
from zxdesk.reports.charts.bars import Bar, Bars
from zxdesk.reports.charts.of_projects import projects_chart
from zxdesk.reports.charts.radar import Axis, Radar, Series
from zxdesk.reports.charts.scene import Chart
from zxdesk.reports.charts.stacked import Part, Stack, Stacked
from zxdesk.reports.figures import loss_facts
from zxdesk.reports.view import RunView

_LOSS_COLOURS = ("failed", "partial", "review", "environment")
_MARK_COLOURS = {Mark.PASS: "passed", Mark.FAIL: "failed", Mark.PENDING: "quiet", Mark.UNREACHED: "edge"}


def charts_of(views: Sequence[RunView]) -> dict[str, Chart]:
    """Those that apply, of `scores`, `radar`, `projects`, `losses` and `outcomes`.

    A mark's key is one that `figures.trials_behind` knows. Among several runs it has `RUN/` before it.
    """
    is_one = len(views) == 1
    owned = [("" if is_one else f"{view.run.id}/", view) for view in views]
    dimensions = dict.fromkeys(name for view in views for name in view.summary.dimensions)
    charts: dict[str, Chart] = {}
    if any(view.summary.total.score is not None for view in views):
        charts["scores"] = _by_dimension(views[0]) if is_one else _by_model(owned)
        axes = [Axis(f"dimension:{name}", labels.dimension(name)) for name in dimensions]
        series = [
            Series(owner, _name(view), [_score(view.summary.dimensions.get(name)) for name in dimensions])
            for owner, view in owned
        ]
        radar = Radar(_("Profile") if is_one else _("Score by dimension"), axes, series)
        # As rows, one run's radar would only repeat its bars.
        if radar.is_round or (not is_one and len(axes) > 1):
            charts["radar"] = radar
    if projects := projects_chart(views):
        charts["projects"] = projects
    if losses := [stack for owner, view in owned if (stack := _losses(owner, view)).parts]:
        charts["losses"] = Stacked(_("Why points were lost"), losses, named=not is_one)
    marks = [
        m for m in Mark if m in (Mark.PASS, Mark.FAIL) or any(view.summary.marks.get(m) for view in views)
    ]
    charts["outcomes"] = Stacked(_("Outcomes"), [_outcomes(*each, marks) for each in owned], named=not is_one)
    return charts


def split_key(views: Sequence[RunView], key: str) -> tuple[RunView, str]:
    """The run that a mark of `charts_of` belongs to, and its key within that run."""
    if len(views) == 1:
        return views[0], key
    run_id, _slash, own = key.partition("/")
    return next(view for view in views if view.run.id == run_id), own or "total"


def _name(view: RunView) -> str:
    return conclusion.model_name(view.run)


def _score(figure: Figure | None) -> float | None:
    return figure.score if figure else None


def _by_dimension(view: RunView) -> Bars:
    bars = [
        Bar(f"dimension:{name}", labels.dimension(name), each.score, labels.score(each.score), each.interval)
        for name, each in view.summary.dimensions.items()
    ]
    return Bars(_("Score by dimension"), bars)


def _by_model(owned: Sequence[tuple[str, RunView]]) -> Bars:
    bars = []
    for owner, view in owned:
        total, text = view.summary.total, conclusion.qualified_score(view.summary, view.run)
        bars.append(Bar(f"{owner}total", _name(view), total.score, text, total.interval))
    is_final = all(
        view.summary.scoring_complete and not isinstance(view.run.plan.target, BaselineTarget)
        for _owner, view in owned
    )
    return Bars(_("Score by model"), bars, ranked=is_final)


def _losses(owner: str, view: RunView) -> Stack:
    losses = view.breakdown.losses.values()
    parts = [
        Part(owner + fact.key, fact.label, loss.points, fact.text, colour, fact.note)
        for fact, loss, colour in zip(loss_facts(view), losses, _LOSS_COLOURS, strict=False)
    ]
    return Stack(_name(view), parts, labels.score(100 - round(view.summary.total.score or 0, 1)))


def _outcomes(owner: str, view: RunView, marks: Sequence[Mark]) -> Stack:
    counts = Counter(view.summary.marks)
    parts = [
        Part(f"{owner}mark:{m}", labels.mark(m), counts[m], f"{counts[m]:,}", _MARK_COLOURS.get(m, m.value))
        for m in marks
    ]
    return Stack(_name(view), parts, f"{view.summary.trials:,}")
