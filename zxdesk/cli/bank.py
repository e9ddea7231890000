"""bank list, presets, check, release and try."""

import sys
from argparse import Namespace
from dataclasses import asdict, astuple
from pathlib import Path

from zxdesk.cli import options
from zxdesk.cli.output import Exit, Result, checks_table, table, tell
from zxdesk.cli.progress import with_progress
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.settings import Selection
from zxdesk.core.text import well_formed
from zxdesk.engine.preflight import ASSUMED_REPLY_TOKENS, ASSUMED_TOKENS_PER_S
from zxdesk.reports import labels
from zxdesk.reports.as_json import message_json
from zxdesk.workbench.bank_check import check_pack, drawn_again, narrowed, read_for_checking
from zxdesk.workbench.phrases import NO_SUCH_QUESTION
from zxdesk.workbench.questions import instance_json, read_sources, search, select, try_answer
from zxdesk.workbench.releasing import demands_of_presets, release_pack


def list_questions(args: Namespace) -> Result:
    selection = options.selection_from(args, Selection())
    source = read_sources(selection.files, selection.seed)
    for note in source.notes:
        tell(str(note))
    instances = search(select(source, selection).instances, args.search or "")
    rows = [(each.id, each.dimension, each.difficulty or "", each.locale, each.title) for each in instances]
    total = _("Questions: {questions:,}. Instances: {instances:,}.")
    count = total.format(questions=len({each.question for each in instances}), instances=len(instances))
    return Result({"instances": [instance_json(each) for each in instances]}, [*table(rows), count])


def check(args: Namespace) -> Result:
    files = [options.question_path(args.path)] if args.path else []
    source, departures = read_for_checking(files)
    if args.id or args.dimension:
        source = narrowed(source, Selection(ids=args.id or (), dimensions=args.dimension or ()))
    if args.seed:
        source = drawn_again(source, files, args.seed)
    report = with_progress(
        lambda on_progress, cancelled: check_pack(
            source,
            args.sandbox,
            cancelled,
            lambda graded, total: on_progress(graded / total, f"{graded:,} / {total:,}"),
        )
    )
    found = [*departures, *report.problems]
    problems = [{"id": problem.id} | message_json(problem.message) for problem in found]
    counts = {"instances": len(source.instances), "answers": report.answers_graded}
    total = _("Instances: {instances:,}. Answers graded: {answers:,}. Problems: {problems:,}.")
    return Result(
        {"ok": not problems, **counts, "problems": problems},
        [
            *(f"✕ {each.id}: {each.message}" for each in found),
            total.format(**counts, problems=len(problems)),
        ],
        Exit.INCOMPLETE if problems else Exit.DONE,
    )


def presets(args: Namespace) -> Result:
    demands = demands_of_presets(read_sources(()))
    header = (_("Preset"), _("Questions"), _("Instances"), _("Need Docker"), _("Requests"))
    rows = [
        (*header, _("Prompt tokens"), _("Reply tokens"), _("Minutes")),
        *((name, *(f"{figure:,}" for figure in astuple(demand))) for name, demand in demands.items()),
    ]
    basis = _(
        "Estimated at {length} tokens a reply and {speed} a second. Thinking takes several times as many."
    )
    return Result(
        {name: asdict(demand) for name, demand in demands.items()},
        [*table(rows), basis.format(length=ASSUMED_REPLY_TOKENS, speed=ASSUMED_TOKENS_PER_S)],
    )


def release(args: Namespace) -> Result:
    families = release_pack(Path(options.question_path(args.path))).families.values()
    counts = {"families": len(families), "instances": sum(len(each.instances) for each in families)}
    return Result(counts, [_("Released. Families: {families:,}. Instances: {instances:,}.").format(**counts)])


def try_reply(args: Namespace) -> Result:
    source = read_sources([options.question_path(args.questions)] if args.questions else [])
    instance = next((each for each in source.instances if args.id in (each.id, each.question)), None)
    if instance is None:
        raise BadInput(NO_SUCH_QUESTION(name=source.name, id=args.id))
    reply = sys.stdin.read() if args.reply is None else args.reply
    verdict = try_answer(instance, well_formed(reply))
    checks = [check.model_dump() | {"name": check.name.text} for check in verdict.checks]
    document = {"id": instance.id} | verdict.model_dump() | {"reason": str(verdict.reason), "checks": checks}
    lines = [f"{labels.points(verdict.score)}  {verdict.reason}", *checks_table(verdict.checks)]
    return Result(document, lines, Exit.INCOMPLETE if verdict.score is None else Exit.DONE)
