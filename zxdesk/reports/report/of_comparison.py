"""The chapter that compares the runs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import PASS_MARK
from zxdesk.reports import conclusion, labels
from zxdesk.reports.charts.of_runs import charts_of, split_key
from zxdesk.reports.comparison import charts, conditions, tables, wording
from zxdesk.reports.comparison.changes import Shift
from zxdesk.reports.comparison.model import Comparison, Entry, Pair
from zxdesk.reports.comparison.names import full_names
from zxdesk.reports.document import (
    Cell,
    Contents,
    Drawn,
    Folded,
    Heading,
    Link,
    Notice,
    Paragraph,
    Part,
    Table,
    Tone,
)
from zxdesk.reports.view import RunView
from zxdesk.reports.web import ranked_figure

Rows: TypeAlias = list[Sequence[str | Cell]]

_SCORE_COLUMNS = 6
_LONGEST_CELL = 300
_ROWS_FOR_ONE_PAIR, _ROWS_FOR_EACH_OF_SEVERAL = 25, 3


def comparison_parts(comparison: Comparison) -> Iterator[Part]:
    yield Paragraph(wording.headline(comparison), "lead")
    yield Paragraph(wording.explanation(comparison), "quiet")
    yield from map(Notice, conditions.caveats(comparison))
    yield from (Heading(_("Score by model")), *_bars(comparison))
    yield _run_table(comparison, slice(1, _SCORE_COLUMNS), words=1)
    yield from _of_two(comparison) if len(comparison.entries) == 2 else _of_many(comparison)


def uncompared_parts(views: Sequence[RunView], why: Message) -> Iterator[Part]:
    yield Paragraph(_("These runs are not compared."), "lead")
    yield Notice(why.text)
    rows = [
        (
            Cell(name, link=Link(view.run.id)),
            conclusion.paper_name(view.run),
            conclusion.qualified_score(view.summary, view.run),
            labels.interval(view.summary.total),
        )
        for view, name in zip(views, full_names([view.run for view in views]), strict=True)
    ]
    yield Table((_("Model"), _("Questions"), _("Score"), _("95% interval")), rows, (2, 3))


def _of_two(comparison: Comparison) -> Iterator[Part]:
    (pair,) = comparison.pairs
    drawn = _difference(pair)
    yield from (Heading(drawn.chart.title), drawn, *_trade_offs(comparison))
    if any(pair.changes.values()):
        yield Heading(_("Questions"))
    for number, shift in enumerate(shift for shift in Shift if pair.changes[shift]):
        yield _changes(pair, shift, _ROWS_FOR_ONE_PAIR, is_open=number == 0)


def _of_many(comparison: Comparison) -> Iterator[Part]:
    totals = charts.totals(comparison)
    yield from (Heading(totals.title), Drawn(totals, None, partial(_run_link, comparison)))
    if len(comparison.base.dimensions) > 1:
        yield from (Heading(_("Score by dimension")), _dimensions(comparison))
    yield from _trade_offs(comparison)
    yield Contents()
    for pair in comparison.pairs:
        names = {"other": pair.other.short_name, "base": pair.base.short_name}
        yield Heading(_("{other} against {base}").format(**names))
        yield Paragraph(wording.pair_headline(pair))
        yield Paragraph(wording.pair_explanation(pair), "quiet")
        # The scores are in the table above, and without them a pair fits one page.
        yield replace(_difference(pair), has_figures=True)
        for shift in (shift for shift in Shift if pair.changes[shift]):
            yield _changes(pair, shift, 0 if shift is Shift.BOTH_FAIL else _ROWS_FOR_EACH_OF_SEVERAL)


def _bars(comparison: Comparison) -> Iterator[Part]:
    """They show whole runs, so only where that is what is compared."""
    views = [entry.view for entry in comparison.entries]
    if len(views) > 2 and all(
        entry.total == ranked_figure(entry.view.summary) for entry in comparison.entries
    ):
        drawn = charts_of(views)
        yield Drawn(
            drawn.get("scores") or drawn["projects"], None, lambda key: Link(split_key(views, key)[0].run.id)
        )


def _run_table(comparison: Comparison, columns: slice, words: int = 0) -> Table:
    """All but the last `words` of the columns are numbers."""
    header, *rows = tables.run_rows(comparison)
    own: Rows = [
        (_name(entry, row[0]), *row[columns]) for entry, row in zip(comparison.entries, rows, strict=True)
    ]
    return Table((header[0], *header[columns]), own, range(1, len(own[0]) - words))


def _trade_offs(comparison: Comparison) -> Iterator[Part]:
    costs = _run_table(comparison, slice(_SCORE_COLUMNS, None))
    if len(costs.header) > 1:
        has_web = any(entry.view.summary.web for entry in comparison.entries)
        yield from (Heading(_("Other figures") if has_web else _("Tokens, speed and cost")), costs)
    for chart in charts.trade_offs(comparison).values():
        yield from (Heading(chart.title, half=True), Drawn(chart, None, partial(_run_link, comparison)))


def _name(entry: Entry, name: str) -> Cell:
    """A baseline's name says that it is one."""
    badges = [each for each in conclusion.badges(entry.run, entry.view.summary) if each != _("baseline")]
    return Cell(labels.joined(name, *badges), link=Link(entry.run.id))


def _dimensions(comparison: Comparison) -> Table:
    entries = comparison.entries
    rows: Rows = [
        (
            labels.dimension(name),
            *(
                Cell(labels.score(each.dimensions[name].score), link=_dimension_link(each, name))
                for each in entries
            ),
        )
        for name in comparison.base.dimensions
    ]
    return Table((_("Dimension"), *(each.short_name for each in entries)), rows, range(1, len(entries) + 1))


def _difference(pair: Pair) -> Drawn:
    header, *rows = tables.dimension_rows(pair)
    return Drawn(charts.dimensions(pair), Table(header, rows, (1, 2, 3, 4)), partial(_difference_link, pair))


def _changes(pair: Pair, shift: Shift, rows_on_paper: int, *, is_open: bool = False) -> Folded:
    def tone(score: float) -> Tone:
        return "good" if score >= PASS_MARK else "bad"

    changes = pair.changes[shift]
    header, *rows = tables.change_rows(pair, changes)
    cells = [
        (
            Cell(
                excerpt(title, _LONGEST_CELL),
                link=Link(pair.other.run.id, "", [change.other.trial], beside=pair.base.run.id),
            ),
            dimension,
            Cell(base, tone(change.base.score)),
            Cell(other, tone(change.other.score)),
            excerpt(why, _LONGEST_CELL),
        )
        for change, (title, dimension, base, other, why) in zip(changes, rows, strict=True)
    ]
    title = labels.joined(wording.shift(shift), labels.count(len(changes)))
    return Folded(title, Table(header, cells, (2, 3)), rows_on_paper, is_open)


def _run_link(comparison: Comparison, key: str) -> Link:
    return Link(comparison.entries[int(key)].run.id)


def _dimension_link(entry: Entry, name: str) -> Link:
    return Link(entry.run.id, labels.dimension(name), entry.view.by_dimension.get(name, ()))


def _difference_link(pair: Pair, key: str) -> Link:
    """The questions that the difference comes from, or else all that it rests on."""
    name = key.removeprefix(charts.DIMENSION) if key.startswith(charts.DIMENSION) else None
    trials = [
        change.other.trial
        for changes in pair.changes.values()
        for change in changes
        if name in (None, change.question.dimension) and change.base.score != change.other.score
    ]
    if not trials:
        return Link(pair.other.run.id) if name is None else _dimension_link(pair.other, name)
    label = _("Scored differently from {base}").format(base=pair.base.short_name)
    return Link(pair.other.run.id, labels.joined(name and labels.dimension(name), label), trials)
