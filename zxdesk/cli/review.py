"""judge and review."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing

from zxdesk.cli import phrases
from zxdesk.cli.judge_options import judge_from
from zxdesk.cli.output import Result
from zxdesk.cli.progress import RunProgress
from zxdesk.cli.running import see_through
from zxdesk.cli.signals import stop_signal
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.paths import data_folder
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels
from zxdesk.reports.as_json import overview_json, result_json
from zxdesk.workbench.review import Case, failing_score, one_trial
from zxdesk.workbench.workbench import Workbench


def add_review_options(parser: ArgumentParser) -> None:
    parser.add_argument("run", nargs="?", metavar="RUN", help=_("a run's id, or `last` (default: all runs)"))
    parser.add_argument("--id", help=_("the answer to decide on, whether or not it is in review"))
    parser.add_argument("--repeat", type=int, metavar="N", help=_("which of its repeats, from 1"))
    add = parser.add_mutually_exclusive_group().add_argument
    add("--pass", dest="score", action="store_const", const=100.0, help=_("give it 100"))
    add("--fail", action="store_true", help=_("give it 0, or the partial credit that the rules gave"))
    add("--score", type=float, metavar="N", help=_("give it a score from 0 to 100"))
    add("--undo", action="store_true", help=_("take the decision back"))
    parser.add_argument("--reason", metavar="TEXT", help=_("why; it is kept with the evidence"))


def judge(args: Namespace) -> Result:
    progress = RunProgress()
    with closing(Workbench(data_folder(), progress)) as bench:
        chosen = judge_from(args, bench)
        with stop_signal() as cancelled:
            runner = bench.judging.start(args.run, chosen, cancelled)
        return see_through(bench, [runner], progress, as_list=False)


def review(args: Namespace) -> Result:
    is_decision = args.score is not None or args.fail or args.undo
    if args.id is None and (is_decision or args.reason or args.repeat):
        raise BadInput(phrases.NEEDS_OPTION(option=_("A decision"), other="--id"))
    if args.id is not None and not (is_decision and args.run):
        needed = "--pass, --fail, --score, --undo" if args.run else "RUN"
        raise BadInput(phrases.NEEDS_OPTION(option="--id", other=needed))
    with closing(Workbench(data_folder())) as bench:
        if is_decision:
            return _decide(args, bench)
        cases = bench.review.queue(args.run)
        return Result({"queue": [_case_json(bench, case) for case in cases]}, list(_queue_lines(cases)))


def _decide(args: Namespace, bench: Workbench) -> Result:
    view = bench.history.view(args.run)
    trial = one_trial(view, args.id, args.repeat)
    score = failing_score(view.ledger.shown(trial)) if args.fail else args.score
    bench.review.decide(view.run.id, trial, score, args.reason or "")
    view = bench.history.view(view.run.id)
    result = result_json(view, trial)
    lines = [
        f"{result['id']}: {labels.points(result['score'])}  {result['reason']}",
        conclusion.headline(view.run, view.summary),
        *conclusion.caveats(view.run, view.summary),
    ]
    return Result(overview_json(view.run, view.summary) | {"results": [result]}, lines)


def _case_json(bench: Workbench, case: Case) -> JsonObject:
    run = case.view.run
    return {"run": run.id, "model": run.plan.label} | bench.history.evidence_json(
        case.view, case.attempt.trial
    )


def _queue_lines(cases: Sequence[Case]) -> Iterator[str]:
    for view, attempt in cases:
        instance, number = view.instance(attempt.trial), attempt.trial.repeat + 1
        repeat = _("repeat {number}").format(number=number) if view.ledger.repeats > 1 else None
        yield labels.joined(
            view.run.id, view.run.plan.label, instance.id, repeat, excerpt(instance.title, 50)
        )
        yield f"  {attempt.reason.text if attempt.reason else ''}"
    if cases:
        yield ""
        yield _("To read one: zxdesk show RUN --id ID")
        yield _("To decide: zxdesk review RUN --id ID --pass|--fail --reason TEXT")
    else:
        yield _("Nothing needs review.")
