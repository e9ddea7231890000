"""The chart of web projects: how far each got, or how far each model did."""

from collections.abc import Sequence

from zxdesk.core.i18n import _
from zxdesk.core.summary import ProjectFigures
from zxdesk.reports import conclusion, web
from zxdesk.reports.charts.bars import Bar, Bars
from zxdesk.reports.view import RunView


def projects_chart(views: Sequence[RunView]) -> Bars | None:
    """None until a project counts, and where it would have one bar."""
    having = [(view, view.summary.web) for view in views if view.summary.web]
    if not any(figures.total.counted for _view, figures in having):
        return None
    name = web.leading(having[0][1].total)[0]
    if len(views) == 1 and len(having[0][1].projects) == 1:
        return None
    if len(views) == 1:
        bars = [
            _bar(f"dimension:{project}", project, each) for project, each in having[0][1].projects.items()
        ]
        return Bars(_("{figure} by project").format(figure=name), bars)
    bars = [
        _bar(f"{view.run.id}/total", conclusion.model_name(view.run), figures.total)._replace(
            text=web.in_brief(figures.total), interval=figures.intervals[-1] if figures.intervals else None
        )
        for view, figures in having
    ]
    return Bars(_("Web projects by model"), bars, ranked=False)


def _bar(key: str, name: str, figures: ProjectFigures) -> Bar:
    return Bar(key, name, figures.pass_at(len(figures.stretches)), web.leading(figures)[1])
