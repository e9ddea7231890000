"""A comparison as rows of text, each table with its heading first."""

from collections.abc import Callable, Sequence

from zxdesk.core.i18n import _
from zxdesk.reports import labels
from zxdesk.reports.comparison import wording
from zxdesk.reports.comparison.changes import Change
from zxdesk.reports.comparison.costs import Costs
from zxdesk.reports.comparison.model import Comparison, Pair

Rows = list[tuple[str, ...]]


def run_rows(comparison: Comparison) -> Rows:
    """A row for each entry, in order. A measure that no run has gets no column."""
    measures: list[tuple[str, Callable[[Costs], str | None]]] = [
        (_("Speed"), lambda own: labels.speed(own.tokens_per_s) if own.tokens_per_s else None),
        (_("Tokens written"), lambda own: None if own.tokens is None else f"{own.tokens:,.0f}"),
        (_("Cost"), lambda own: None if own.cost is None else f"{own.cost:,.4f}"),
        (_("File size"), lambda own: labels.size(own.file_size) if own.file_size else None),
    ]
    known = [(name, text) for name, text in measures if any(text(e.costs) for e in comparison.entries)]
    totals = {pair.other.index: pair.total for pair in comparison.pairs}
    heading = (_("Model"), _("Score"), _("95% interval"), _("Difference"), _("Its interval"), _("Verdict"))
    rows: Rows = [(*heading, *(name for name, _text in known))]
    for entry in comparison.entries:
        against = ("", "", _("base"))
        if total := totals.get(entry.index):
            against = (wording.signed(total.difference), wording.span(total), wording.verdict(total))
        costs = (text(entry.costs) or labels.UNKNOWN for _name, text in known)
        rows.append((entry.name, labels.score(entry.score), labels.interval(entry.total), *against, *costs))
    return rows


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
    return [(_("Question"), _("Dimension"), pair.base.short_name, pair.other.short_name, _("Why"))] + [
        (
            change.question.title,
            labels.dimension(change.question.dimension),
            labels.points(change.base.score),
            labels.points(change.other.score),
            change.why,
        )
        for change in changes
    ]
