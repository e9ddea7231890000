"""One run's chapter."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.core.summary import Mark
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels
from zxdesk.reports.contamination import contamination_of
from zxdesk.reports.document import (
    Answers,
    Cell,
    Drawn,
    Folded,
    Heading,
    Link,
    Notice,
    Paragraph,
    Part,
    Table,
)
from zxdesk.reports.figures import Fact, trials_behind
from zxdesk.reports.result import Result, result_of
from zxdesk.reports.view import RunView
from zxdesk.store.store import Store

_LONGEST_TITLE, _LONGEST_REASON = 160, 400


def run_subtitle(view: RunView) -> str:
    run = view.run
    said = (conclusion.paper_name(run), labels.moment(run.created_at), labels.status(run.status))
    return labels.joined(*dict.fromkeys((*said, *conclusion.badges(run, view.summary))))


def run_parts(store: Store, view: RunView, rows_on_paper: int) -> Iterator[Part]:
    run, result = view.run, result_of([view])
    yield from (Paragraph(result.headline, "lead"), Paragraph(result.explanation, "quiet"))
    yield from map(Notice, result.caveats)
    if found := contamination_of(store, view):
        yield Notice(found.text)
    yield from _figures(view, result)
    yield Heading(_("Conditions"))
    yield Table((), conclusion.condition_rows(run, view.equipment))
    yield Answers(run.id, list(_not_passed(view, rows_on_paper)))


def link_behind(view: RunView, key: str) -> Link | None:
    label, trials = trials_behind(view, key)
    return Link(view.run.id, label, trials) if trials else None


def trial_title(view: RunView, trial: Trial) -> str:
    repeat = _("repeat {number}").format(number=trial.repeat + 1) if view.ledger.repeats > 1 else None
    instance = view.instance(trial)
    return labels.joined(
        instance.dimension if instance.stage else None, labels.instance_title(instance), repeat
    )


def _figures(view: RunView, result: Result) -> Iterator[Part]:
    charts, link_of = result.charts, partial(link_behind, view)
    groups = {group.key: group for group in result.groups[0]}
    losses = groups.pop("losses", None)
    counts = [(labels.mark(mark), labels.count(count)) for mark, count in view.summary.marks.items() if count]
    figures = {
        "scores": _dimensions(view, link_of),
        "losses": losses and _facts(losses.facts, link_of),
        "outcomes": Table((), counts, (1,)),
    }
    for name, chart in charts.items():
        # Alone, the bars take the whole width.
        yield Heading(chart.title, half=name != "scores" or "radar" in charts)
        if name == "scores" and "radar" in charts:
            yield Drawn(chart, None, link_of)
        else:
            yield Drawn(chart, figures.get(name), link_of, has_figures=name != "scores")
        if name == "radar":
            yield from (Heading(_("Dimensions")), _dimensions(view, link_of))
    for group in groups.values():
        yield from (Heading(group.title, half=True), _facts(group.facts, link_of))


def _dimensions(view: RunView, link_of: Callable[[str], Link | None]) -> Table:
    named = [
        (f"dimension:{name}", labels.dimension(name), each) for name, each in view.summary.dimensions.items()
    ]
    rows = [
        (
            Cell(name, link=link_of(key)),
            labels.score(figure.score),
            labels.interval(figure),
            _("{part:,} of {whole:,}").format(part=figure.counted, whole=figure.questions),
        )
        for key, name, figure in (*named, ("total", _("Total"), view.summary.total))
    ]
    return Table((_("Dimension"), _("Score"), _("95% interval"), _("Questions counted")), rows, (1, 2, 3))


def _facts(facts: Sequence[Fact], link_of: Callable[[str], Link | None]) -> Table:
    rows = [(fact.label, Cell(fact.note, "quiet"), Cell(fact.text, link=link_of(fact.key))) for fact in facts]
    return Table((), rows if any(fact.note for fact in facts) else [row[::2] for row in rows], (1, 2))


def _not_passed(view: RunView, rows_on_paper: int) -> Iterator[Part]:
    """Where a list will be cut, the dimensions take turns, so that it has some of each."""
    ledger, listed = view.ledger, list[Part]()
    header = (_("Question"), "ID", _("Dimension"), _("Score"), _("Why"))
    for title, marks in (
        (_("Not graded, at no cost to the model"), (Mark.ENVIRONMENT, Mark.REVIEW)),
        (_("Did not pass"), (Mark.FAIL, Mark.PARTIAL)),
    ):
        turns = [
            (turn, trial)
            for trials in view.by_dimension.values()
            for turn, trial in enumerate(each for each in trials if Mark.of(ledger.shown(each)) in marks)
        ]
        rows = [
            (
                excerpt(trial_title(view, trial), _LONGEST_TITLE),
                Cell(excerpt(view.instance(trial).id, _LONGEST_TITLE), "quiet"),
                labels.dimension(view.instance(trial).dimension),
                labels.points(attempt.score if (attempt := ledger.shown(trial)) else None),
                excerpt(conclusion.reason_of(ledger, trial), _LONGEST_REASON),
            )
            for _turn, trial in sorted(turns, key=lambda each: each[0] if len(turns) > rows_on_paper else 0)
        ]
        if rows:
            listed.append(
                Folded(
                    labels.joined(title, labels.count(len(rows))), Table(header, rows, (3,)), rows_on_paper
                )
            )
    if listed:
        yield from (Heading(_("Questions")), *listed)
