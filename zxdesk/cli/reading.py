"""runs, show, export, rename and delete."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from zxdesk.cli import options, phrases
from zxdesk.cli.output import Exit, Result, checks_table, table, tell
from zxdesk.core.blocks import TableBlock
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.paths import data_folder
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels
from zxdesk.reports.as_json import diff_json, message_json, overview_json, run_chunks
from zxdesk.reports.evidence import TrialView
from zxdesk.reports.figures import figure_groups
from zxdesk.reports.findings import conclusion_of_batch, findings
from zxdesk.reports.plain import diff_lines, plain_blocks
from zxdesk.reports.stopping import decision_explanation, decision_headline, outdated_headline
from zxdesk.reports.view import RunView
from zxdesk.workbench.export import SUFFIXES, format_of
from zxdesk.workbench.history import matches, trials_of
from zxdesk.workbench.workbench import Workbench

_MISSES_LISTED = 10


def runs(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        found = [(run, summary) for run, summary in bench.history.runs() if matches(run, args.search or "")]
    rows = [
        (
            run.id,
            labels.moment(run.created_at),
            labels.status(run.status),
            conclusion.qualified_score(summary, run),
            excerpt(run.plan.label, 40),
            run.name,
        )
        for run, summary in found
    ]
    heading = (_("Run"), _("Started"), _("Status"), _("Score"), _("Model"), _("Name"))
    return Result(
        [overview_json(*each) for each in found], table([heading, *rows]) if rows else [_("No runs.")]
    )


def show(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        view = bench.history.view(args.run)
        if args.against is not None:
            return _compared(bench, view, args.id, args.against)
        if not args.id:
            return runs_result(bench, [view], as_list=False)
        trials = trials_of(view.run, view.paper, args.id)
        results = [bench.history.evidence_json(view, trial) for trial in trials]
        lines = [line for trial in trials for line in _evidence_lines(bench.history.evidence(view, trial))]
        return Result(overview_json(view.run, view.summary) | {"results": results}, lines)


def _compared(bench: Workbench, view: RunView, ids: Sequence[str] | None, wanted: str) -> Result:
    if not ids:
        raise BadInput(phrases.AGAINST_WHAT())
    documents, lines = [], []
    for trial in trials_of(view.run, view.paper, ids):
        attempt = bench.history.evidence(view, trial).shown
        for block in bench.history.versions.against(wanted, view, trial, attempt):
            where = {"id": view.instance(trial).id, "repeat": trial.repeat + 1, "attempt": attempt.number}
            documents.append(where | diff_json(block))
            lines += [
                f"== {labels.joined(attempt.details, attempt.label, block.label)} ==",
                *diff_lines(block),
                "",
            ]
    return Result({"run": view.run.id, "diffs": documents}, lines)


def export(args: Namespace) -> Result:
    path = Path(options.absolute(args.output))
    export_format = args.format or format_of(path)
    if export_format is None:
        raise BadInput(phrases.UNKNOWN_FORMAT(path=path, formats=", ".join(SUFFIXES)))
    if args.chart is not None and export_format != "png":
        raise BadInput(phrases.CHART_NEEDS_PNG())
    with closing(Workbench(data_folder())) as bench:
        warnings = bench.export(args.runs, export_format, path, args.chart)
    for warning in warnings:
        tell(str(warning))
    document = {"output": str(path), "format": export_format, "warnings": list(map(message_json, warnings))}
    return Result(document, [_("Wrote {path}").format(path=path)])


def rename(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        bench.history.rename(args.run, args.name)
        run = bench.history.run(args.run)
    return Result({"run": run.id, "name": run.name}, [f"{run.id}  {run.name}"])


def delete(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        ids = list(dict.fromkeys(bench.history.run(reference).id for reference in args.runs))
        if not args.yes:
            raise BadInput(phrases.UNCONFIRMED())
        for run_id in ids:
            bench.history.delete(run_id)
    return Result({"deleted": ids}, [_("Deleted {run}").format(run=run_id) for run_id in ids])


def runs_result(bench: Workbench, views: Sequence[RunView], *, as_list: bool) -> Result:
    documents, lines = [], list[str]()
    for view in views:
        found = bench.history.contamination(view)
        stands = bench.history.decision_stands(view.run)
        documents.append(
            run_chunks(view, {"contamination": found and found.as_json, "decision_stands": stands})
        )
        lines += [*_run_lines(view), *([found.text] if found else [])]
    if len(views) > 1:
        lines += ["", *conclusion_of_batch(views)]
    elif views[0].run.stopping_critical and (decision := views[0].run.plan.decision):
        in_full = decision_headline(decision), decision_explanation(decision)
        lines += ["", *(in_full if stands else [outdated_headline(decision)])]
    done = all(
        view.run.status is RunStatus.DECIDED or (view.summary.scoring_complete and not view.ledger.has_work())
        for view in views
    )
    return Result(
        _listed(documents) if as_list else documents[0], lines, Exit.DONE if done else Exit.INCOMPLETE
    )


def _listed(documents: Sequence[Iterator[str]]) -> Iterator[str]:
    for index, chunks in enumerate(documents):
        yield ", " if index else "["
        yield from chunks
    yield "]"


def _run_lines(view: RunView) -> Iterator[str]:
    run, summary = view.run, view.summary
    yield labels.joined(run.id, run.name, labels.status(run.status))
    yield conclusion.headline(run, summary)
    yield conclusion.explanation(summary)
    yield from findings(view)
    yield from conclusion.caveats(run, summary)
    yield ""
    if figures := summary.dimensions.items():
        rows = [(labels.dimension(n), labels.score(f.score), labels.interval(f)) for n, f in figures]
        yield from (*table(rows, "  "), "")
    for group in figure_groups(view):
        yield group.title
        yield from table([(fact.label, fact.text, fact.note) for fact in group.facts], "  ")
        yield ""
    shown = [
        attempt for trial in view.ledger.trials() if (attempt := view.ledger.shown(trial)) and attempt.reason
    ]
    faults = Counter(str(attempt.reason) for attempt in shown if Mark.of(attempt) is Mark.ENVIRONMENT)
    for cause, count in faults.most_common(_MISSES_LISTED):
        yield f"{labels.MARK_SIGNS[Mark.ENVIRONMENT]} {count} × {cause}"
    misses = [attempt for attempt in shown if Mark.of(attempt) in (Mark.FAIL, Mark.PARTIAL)]
    for attempt in misses[:_MISSES_LISTED]:
        yield f"{labels.MARK_SIGNS[Mark.of(attempt)]} {view.instance(attempt.trial).id}: {attempt.reason}"
    if len(misses) > _MISSES_LISTED:
        yield _("…and {count:,} more; --json lists them.").format(count=len(misses) - _MISSES_LISTED)
    if misses or faults:
        yield _("The evidence for one question: zxdesk show {run} --id ID").format(run=run.id)


def _evidence_lines(view: TrialView) -> Iterator[str]:
    yield view.instance.title
    for attempt in view.attempts or (view.shown,):
        yield from ("", f"== {attempt.label} ==", attempt.details)
        yield f"{labels.points(attempt.score)}  {attempt.reason} {attempt.remedy}".rstrip()
        yield from checks_table(attempt.checks)
        for section in attempt.sections:
            yield from ("", f"-- {section.title} --")
            for block in plain_blocks(section.blocks):
                yield from [f"[{block.label}]"] if block.label else []
                yield from table(block.rows) if isinstance(block, TableBlock) else [block.text]
