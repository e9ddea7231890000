"""bank list and bank check."""

from argparse import Namespace

from zxdesk.cli import options
from zxdesk.cli.output import Exit, Result, table, tell
from zxdesk.core.i18n import _
from zxdesk.core.settings import Selection
from zxdesk.reports.as_json import message_json
from zxdesk.workbench.bank_check import check_pack
from zxdesk.workbench.questions import instance_json, read_sources, select


def list_questions(args: Namespace) -> Result:
    selection = options.selection_from(args, Selection())
    source = read_sources(selection.files)
    for note in source.notes:
        tell(str(note))
    instances = select(source, selection).instances
    rows = [(each.id, each.dimension, each.difficulty or "", each.locale, each.title) for each in instances]
    total = _("Questions: {questions:,}. Instances: {instances:,}.")
    count = total.format(questions=len({each.question for each in instances}), instances=len(instances))
    return Result({"instances": [instance_json(each) for each in instances]}, [*table(rows), count])


def check(args: Namespace) -> Result:
    source = read_sources([options.absolute(args.path)] if args.path else [])
    report = check_pack(source)
    problems = [{"id": problem.id} | message_json(problem.message) for problem in report.problems]
    counts = {"instances": len(source.instances), "answers": report.answers_graded}
    total = _("Instances: {instances:,}. Answers graded: {answers:,}. Problems: {problems:,}.")
    return Result(
        {"ok": not problems, **counts, "problems": problems},
        [
            *(f"✕ {each.id}: {each.message}" for each in report.problems),
            total.format(**counts, problems=len(problems)),
        ],
        Exit.INCOMPLETE if problems else Exit.DONE,
    )
