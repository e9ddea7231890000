"""project rounds, mark, continue and export."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeAlias, get_args

from zxdesk.cli import options
from zxdesk.cli.output import Result, table, tell
from zxdesk.cli.progress import RunProgress
from zxdesk.cli.project_run import add_consent
from zxdesk.cli.running import see_through
from zxdesk.cli.signals import stop_signal
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.i18n import _
from zxdesk.core.paths import data_folder
from zxdesk.providers.keys import withhold_keys
from zxdesk.reports.document import Code, Heading, Paragraph, Table
from zxdesk.web.reading import read_project
from zxdesk.workbench.studio import phrases
from zxdesk.workbench.studio.calibration import round_numbered
from zxdesk.workbench.studio.document import header, round_json, round_parts, row_of
from zxdesk.workbench.studio.rounds import Cause, Round
from zxdesk.workbench.studio.shelf import folder_named
from zxdesk.workbench.studio.studio import DocumentFormat
from zxdesk.workbench.workbench import Workbench

AddAction: TypeAlias = Callable[[str, Callable[[Namespace], Result], str], ArgumentParser]


def add_actions(add: AddAction) -> None:
    add("rounds", rounds, _("list the rounds of calibration")).add_argument(
        "--round", type=int, metavar="N", help=_("show this round's failure and diffs")
    )
    marking = add("mark", mark, _("record the cause of a round's failure"))
    marking.add_argument("cause", choices=(*get_args(Cause), "none"))
    marking.add_argument("--note", metavar="TEXT", help=_("a note for the document"))
    going_on = add("continue", go_on, _("run a round's model again from the task that it failed"))
    add_consent(going_on.add_argument)
    for parser in (marking, going_on):
        parser.add_argument("--round", type=int, metavar="N", help=_("default: the last"))
    exporting = add("export", export, _("write the calibration document"))
    exporting.add_argument("--output", required=True, metavar="FILE")
    exporting.add_argument(
        "--format", choices=get_args(DocumentFormat), help=_("default: from the file's name")
    )
    exporting.add_argument("--run", action="append", help=_("for a zip: the runs of its evaluation report"))


def rounds(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        found = _rounds(bench, args)
    if args.round is not None:
        chosen = round_numbered(found, args.round)
        return Result(round_json(chosen), _in_full(chosen))
    lines = table([header(), *map(row_of, found)]) if found else [str(phrases.NO_ROUNDS())]
    return Result({"rounds": [round_json(each) for each in found]}, lines)


def mark(args: Namespace) -> Result:
    with closing(Workbench(data_folder())) as bench:
        chosen = round_numbered(_rounds(bench, args), args.round)
        kept = chosen.diagnosis.note if chosen.diagnosis else ""
        cause = None if args.cause == "none" else args.cause
        bench.studio.calibration.mark(chosen, cause, kept if args.note is None else args.note)
        marked = round_numbered(_rounds(bench, args), chosen.number)
    return Result(round_json(marked), table([header(), row_of(marked)]))


def go_on(args: Namespace) -> Result:
    progress = RunProgress()
    with closing(Workbench(data_folder(), progress)) as bench:
        chosen = round_numbered(_rounds(bench, args), args.round)
        batch = bench.studio.calibration.going_on(
            folder_named(args.folder), chosen, allow_host=args.allow_host
        )
        withhold_keys(batch.targets)
        with stop_signal() as cancelled:
            obstacle, _wants_consent = bench.obstacle(batch, cancelled)
        if obstacle:
            raise EnvironmentFault(obstacle)
        return see_through(bench, bench.control.start(batch), progress, as_list=False)


def export(args: Namespace) -> Result:
    path = Path(options.absolute(args.output))
    with closing(Workbench(data_folder())) as bench:
        warnings = list(
            map(str, bench.studio.export(folder_named(args.folder), path, args.format, args.run or ()))
        )
    for warning in warnings:
        tell(warning)
    return Result({"path": str(path), "warnings": warnings}, [str(path)])


def _rounds(bench: Workbench, args: Namespace) -> list[Round]:
    folder = folder_named(args.folder)
    return bench.studio.calibration.rounds(folder, read_project(folder))


def _in_full(chosen: Round) -> list[str]:
    lines: list[str] = []
    for part in round_parts(chosen):
        if isinstance(part, Table):
            lines += table([[cell.text for cell in row] for row in part.cells()], "  ")
        elif isinstance(part, Heading):
            lines += ["", part.text]
        elif isinstance(part, Code | Paragraph):
            lines += [f"  {line}" for line in part.text.splitlines()]
    return lines[1:]
