"""A comparison as rows of text, each table with its heading first."""

from collections.abc import Sequence

from zxdesk.core.i18n import _
from zxdesk.reports import labels, web
from zxdesk.reports.comparison import wording
from zxdesk.reports.comparison.changes import Change, Shift
from zxdesk.reports.comparison.costs import measures
from zxdesk.reports.comparison.model import Comparison, Entry, Pair

Rows = list[tuple[str, ...]]


def run_rows(comparison: Comparison) -> Rows:
    """A row for each entry, in order. A measure that no run has gets no column."""
    costs = [entry.costs for entry in comparison.entries]
    known = [each for each in measures().values() if any(each.of(own) is not None for own in costs)]
    totals = {pair.other.index: pair.total for pair in comparison.pairs}
    heading = (_("Model"), _("Score"), _("95% interval"), _("Difference"), _("Its interval"), _("Verdict"))
    of_projects = [_web_measures(entry) for entry in comparison.entries]
    names = list(dict.fromkeys(name for own in of_projects for name in own))
    rows: Rows = [(*heading, *names, *(each.name for each in known))]
    for entry in comparison.entries:
        against = ("", "", _("base"))
        if total := totals.get(entry.index):
            against = (wording.signed(total.difference), wording.span(total), wording.verdict(total))
        own = (
            labels.UNKNOWN if (value := each.of(entry.costs)) is None else each.text(value) for each in known
        )
        shares = (web.percent(of_projects[entry.index].get(name)) for name in names)
        score = (labels.score(entry.score), labels.interval(entry.total))
        rows.append((entry.name, *score, *against, *shares, *own))
    return rows


def _web_measures(entry: Entry) -> dict[str, float | None]:
    figures = entry.view.summary.web
    return web.measures(figures.total) if figures else {}


def dimension_rows(pair: Pair) -> Rows:
    names = (pair.base.short_name, pair.other.short_name)
    return [(_("Dimension"), *names, _("Difference"), _("Its interval"), _("Verdict"))] + [
        (
            labels.dimension(name),
            *(labels.score(entry.dimensions[name].score) for entry in (pair.base, pair.other)),
            wording.signed(each.difference),
            wording.span(each),
            wording.verdict(each),
        )
        for name, each in pair.dimensions.items()
    ]


def change_rows(pair: Pair, changes: Sequence[Change]) -> Rows:
    why = wording.why_heading(pair, changes[0].shift if changes else Shift.WORSE)
    rows: Rows = [(_("Question"), _("Dimension"), pair.base.short_name, pair.other.short_name, why)]
    return rows + [
        (
            change.question.title,
            labels.dimension(change.question.dimension),
            labels.points(change.base.score),
            labels.points(change.other.score),
            change.why,
        )
        for change in changes
    ]
