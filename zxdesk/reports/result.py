"""All that the result page shows, worked out away from the window's thread."""

from collections.abc import Sequence
from dataclasses import dataclass

from zxdesk.core.i18n import N_, _, sentences
from zxdesk.reports import conclusion, labels
from zxdesk.reports.charts.of_runs import charts_of
from zxdesk.reports.charts.scene import Chart
from zxdesk.reports.comparison.wording import listed
from zxdesk.reports.figures import Fact, Group, figure_groups
from zxdesk.reports.findings import conclusion_of_batch, findings
from zxdesk.reports.view import RunView

_KEY_FIGURES = ("pass_rate", "content_accuracy", "format_slips", "retried", "speed")
_SIDE_BY_SIDE = {
    "pass_rate": N_("Pass rate"),
    "content_accuracy": N_("Content"),
    "violations": N_("Violations"),
    "over_refusal": N_("Over-refusal"),
    "consistency": N_("Consistency"),
    "speed": N_("Speed"),
    "tokens:spent": N_("Tokens out"),
    "cost": N_("Cost"),
}


@dataclass(frozen=True)
class Result:
    views: Sequence[RunView]
    headline: str
    explanation: str
    badges: Sequence[str]
    caveats: Sequence[str]
    charts: dict[str, Chart]
    groups: Sequence[Sequence[Group]]
    """By run."""

    def facts(self, index: int) -> dict[str, Fact]:
        return {fact.key: fact for group in self.groups[index] for fact in group.facts}

    @property
    def key_figures(self) -> list[Fact]:
        """The first run's."""
        total, facts = self.views[0].summary.total, self.facts(0)
        if "speed" in facts and facts["first_token"].text != labels.UNKNOWN:
            note = _("first token {time}").format(time=facts["first_token"].text)
            facts["speed"] = facts["speed"]._replace(note=note)
        score = Fact("total", _("Score"), labels.score(total.score), labels.interval(total))
        projects = [fact for key, fact in facts.items() if key.startswith("web:") and not total.questions]
        chosen = [score, *projects, *(facts[key] for key in _KEY_FIGURES if key in facts)]
        return [fact for fact in chosen if fact.text != labels.UNKNOWN]

    @property
    def columns(self) -> dict[str, str]:
        """A short heading for each figure that is worth setting side by side, and that any run has."""
        known = {key for index in range(len(self.views)) for key in self.facts(index)}
        projects = {
            key: key.removeprefix("web:") for key in sorted(known, key=_errors_last) if key.startswith("web:")
        }
        return projects | {key: _(heading) for key, heading in _SIDE_BY_SIDE.items() if key in known}

    def cells(self, index: int) -> dict[str, str]:
        texts, spent = (
            {key: fact.text for key, fact in self.facts(index).items()},
            self.views[index].summary.spent,
        )
        if "tokens:spent" in texts and spent.reported:
            texts["tokens:spent"] = f"{'≥ ' if spent.unreported else ''}{spent.completion:,}"
        return {key: texts.get(key, labels.UNKNOWN) for key in self.columns}


def _errors_last(key: str) -> tuple[bool, str]:
    return "Error" in key, key


def result_of(views: Sequence[RunView]) -> Result:
    charts, groups = charts_of(views), [figure_groups(view) for view in views]
    if len(views) > 1:
        return Result(views, *conclusion_of_batch(views), (), _caveats_of_several(views), charts, groups)
    run, summary = views[0].run, views[0].summary
    return Result(
        views,
        conclusion.headline(run, summary),
        sentences(conclusion.explanation(summary), *findings(views[0])),
        conclusion.badges(run, summary),
        conclusion.caveats(run, summary),
        charts,
        groups,
    )


def _caveats_of_several(views: Sequence[RunView]) -> list[str]:
    concerned: dict[str, list[str]] = {}
    for view in views:
        for line in conclusion.caveats(view.run, view.summary):
            concerned.setdefault(line, []).append(conclusion.model_name(view.run))
    return [
        line
        if len(names) == len(views)
        else _("{models}: {caveat}").format(models=listed(names), caveat=line)
        for line, names in concerned.items()
    ]
