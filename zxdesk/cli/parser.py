"""The commands and their options."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, get_args

from zxdesk import __version__
from zxdesk.cli import options, phrases, reading, running
from zxdesk.cli.judge_options import add_judge_options
from zxdesk.cli.output import Result
from zxdesk.cli.project_run import add_consent, add_web_options
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.settings import SandboxChoice
from zxdesk.core.targets import Api
from zxdesk.workbench.export import ExportFormat


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # No abbreviations: one that works today would break when an option is added.
        super().__init__(**settings, allow_abbrev=False)
        self.add_argument("--json", action="store_true", default=SUPPRESS, help=_("print one JSON document"))

    def error(self, message: str) -> NoReturn:
        raise BadInput(phrases.USAGE(detail=message, command=self.prog))


def build_parser(command: str | None = None) -> ArgumentParser:
    """Given the command that will be parsed, the groups after its own are neither imported nor added."""
    parser = _Parser(
        prog="zxdesk",
        description=_("Which language model to use, with evidence. With no command, the window opens."),
        epilog=_("Exit status: 0 done, 1 incomplete or a check failed, 2 bad input."),
    )
    parser.add_argument("--version", action="version", version=f"ZxDesk {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for add_group in (
        _add_run_commands,
        _add_history_commands,
        _add_comparing_commands,
        _add_review_commands,
        _add_audit_commands,
        _add_bank_commands,
        _add_project_commands,
        _add_model_commands,
        _add_runtime_commands,
        _add_diagnosing_commands,
    ):
        if command not in commands.choices:
            add_group(commands)
    return parser


def _command(
    commands: Any, name: str, handler: Callable[[Namespace], Result] | None, text: str
) -> ArgumentParser:
    parser: ArgumentParser = commands.add_parser(name, help=text, description=text)
    parser.set_defaults(handler=handler)
    return parser


def _takes_run(parser: ArgumentParser, many: bool = False) -> ArgumentParser:
    count: dict[str, Any] = {"nargs": "+"} if many else {}
    parser.add_argument("runs" if many else "run", **count, metavar="RUN", help=_("a run's id, or `last`"))
    return parser


def _add_run_commands(commands: Any) -> None:
    _add_run_options(_command(commands, "run", running.run, _("put questions to one or more models")))
    resume = _takes_run(_command(commands, "resume", running.resume, _("go on with an unfinished run")))
    resume.add_argument("--batch", action="store_true", help=_("also the other runs of its batch"))
    resume.add_argument(
        "--to-the-end", action="store_true", help=_("ask the whole paper, even if the batch is decided")
    )
    resume.add_argument(
        "--use-my-models", action="store_true", help=_("for an imported run: ask your saved models instead")
    )
    add_consent(resume.add_argument)
    retry = _takes_run(_command(commands, "retry", running.retry, _("ask again after environment errors")))
    retry.add_argument(
        "--id", action="append", help=_("ask this question again instead, whatever its outcome")
    )


def _add_run_options(run: ArgumentParser) -> None:
    run.add_argument("--name", help=_("a name for the run"))
    run.add_argument(
        "--again", metavar="RUN", help=_("start from an earlier run's models, questions and settings")
    )
    run.add_argument(
        "--extend",
        metavar="RUN",
        help=_("like --again, with more questions or another seed, reusing its answers"),
    )
    run.add_argument("--check-only", action="store_true", help=_("only check that the run would work"))
    options.add_model_options(run)
    options.add_answer_options(run)
    options.add_selection_options(run)
    options.add_settings_options(run)
    options.add_stopping_options(run)
    options.add_execution_options(run)
    add_judge_options(run)
    add_web_options(run)


def _add_history_commands(commands: Any) -> None:
    runs = _command(commands, "runs", reading.runs, _("list the runs, newest first"))
    runs.add_argument("search", nargs="?", help=_("words of the name, model or questions"))
    show = _takes_run(_command(commands, "show", reading.show, _("show a run's result")))
    show.add_argument("--id", action="append", help=_("show this question's evidence"))
    show.add_argument(
        "--against",
        metavar="WHAT",
        help=_(
            "with --id: compare its files with original, reference, attempt:N, repeat:N, a run or a model"
        ),
    )
    export = _takes_run(_command(commands, "export", reading.export, _("write a report")), many=True)
    export.add_argument("--format", choices=get_args(ExportFormat), help=_("default: from the file's name"))
    export.add_argument("--output", required=True, metavar="FILE")
    export.add_argument("--chart", metavar="NAME", help=_("for PNG: which chart (default: scores)"))
    _takes_run(_command(commands, "rename", reading.rename, _("rename a run and its batch"))).add_argument(
        "name"
    )
    delete = _takes_run(_command(commands, "delete", reading.delete, _("delete runs for good")), many=True)
    delete.add_argument("--yes", action="store_true", help=_("confirm it"))


def _add_comparing_commands(commands: Any) -> None:
    from zxdesk.cli import comparing

    compare = _command(commands, "compare", comparing.compare, _("compare 2 to 8 runs, question by question"))
    comparing.add_compare_options(_takes_run(compare, many=True))
    comparing.add_leaderboard_options(
        _command(commands, "leaderboard", comparing.leaderboard, _("rank the complete runs"))
    )
    comparing.add_items_options(
        _command(commands, "items", comparing.items, _("find questions that don't tell models apart"))
    )


def _add_review_commands(commands: Any) -> None:
    from zxdesk.cli import review

    judge = _command(commands, "judge", review.judge, _("put a run's saved replies to a judge"))
    add_judge_options(_takes_run(judge))
    review.add_review_options(
        _command(commands, "review", review.review, _("list what needs review, or give your own verdict"))
    )


def _add_audit_commands(commands: Any) -> None:
    from zxdesk.cli import auditing

    auditing.add_commands(partial(_command, commands))


def _add_bank_commands(commands: Any) -> None:
    from zxdesk.cli import bank, play

    parser = _command(commands, "bank", None, _("list, check, import and write questions"))
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    listing = _command(actions, "list", bank.list_questions, _("list questions"))
    listing.add_argument("--search", metavar="WORDS", help=_("only questions that hold these words"))
    options.add_selection_options(listing)
    trying = _command(actions, "try", bank.try_reply, _("see the verdict that a reply would get"))
    trying.add_argument("id", metavar="ID")
    trying.add_argument("--questions", metavar="PATH", help=_("a pack or question file (default: the bank)"))
    trying.add_argument("--reply", metavar="TEXT", help=_("default: standard input"))
    playing = _command(actions, "play", play.play, _("take the model's seat in a question"))
    playing.add_argument("id", metavar="ID")
    playing.add_argument("--questions", metavar="PATH", help=_("a pack or question file (default: the bank)"))
    playing.add_argument(
        "--sandbox", choices=get_args(SandboxChoice), help=_("where the model's code runs (default: auto)")
    )
    playing.add_argument("--evidence", action="store_true", help=_("end with the trace and the reference"))
    _command(actions, "presets", bank.presets, _("show what each preset needs"))
    release = _command(actions, "release", bank.release, _("record a pack's files and questions by hash"))
    release.add_argument("path", metavar="FOLDER")
    _add_pack_commands(actions)
    check = _command(actions, "check", bank.check, _("prove that right answers pass and wrong ones fail"))
    check.add_argument(
        "path", nargs="?", metavar="PATH", help=_("a pack or question file (default: the bank)")
    )
    check.add_argument("--dimension", action="append", metavar="D", help=_("only these dimensions"))
    check.add_argument(
        "--seed",
        action="extend",
        nargs="+",
        type=int,
        metavar="N",
        help=_("only the generated questions, for these seeds"),
    )
    check.add_argument("--id", action="append", help=_("only these questions"))
    check.add_argument(
        "--sandbox",
        choices=get_args(SandboxChoice),
        default="auto",
        help=_("where the model's code runs (default: auto)"),
    )


def _add_pack_commands(actions: Any) -> None:
    from zxdesk.cli import packs
    from zxdesk.workbench.library import OWN_PACK

    _command(actions, "packs", packs.list_packs, _("list your own packs"))
    importing = _command(actions, "import", packs.import_file, _("keep a question file as a pack"))
    importing.add_argument("path", metavar="PATH")
    importing.add_argument("--name", help=_("default: the file's name"))
    importing.add_argument(
        "--column", action="append", metavar="FIELD=COLUMN", help=_("where a field is in the file")
    )
    adding = _command(
        actions, "add", packs.add_question, _("write a question, or replace the one with its id")
    )
    adding.add_argument("--pack", default=OWN_PACK, help=_("default: my-questions"))
    for field in packs.ROW_FIELDS:
        adding.add_argument(f"--{field}", required=field == "question")
    adding.add_argument("--choice", action="append", metavar="TEXT", help=_("an option; repeat it for each"))
    removing = _command(actions, "remove", packs.remove, _("delete a pack, or one of its questions"))
    removing.add_argument("pack", metavar="PACK")
    removing.add_argument("--id")
    removing.add_argument("--yes", action="store_true", help=_("confirm it"))


def _add_project_commands(commands: Any) -> None:
    from zxdesk.cli import project

    parser = _command(commands, "project", None, _("write, test, run and calibrate web projects"))
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    project.add_actions(partial(_command, actions))
    run = _command(actions, "run", running.run_project, _("put a project's tasks to one or more models"))
    run.add_argument("folder", metavar="DIR", help=_("a project, a Web-Bench checkout, or a bundled name"))
    _add_run_options(run)


def _add_model_commands(commands: Any) -> None:
    from zxdesk.cli import models

    parser = _command(commands, "models", models.list_saved, _("list, add and find models"))
    actions = parser.add_subparsers(metavar="ACTION")
    add = _command(actions, "add", models.add, _("save a model"))
    add.add_argument(
        "--ask-key", action="store_true", help=_("read an API key, and keep it in the system keyring")
    )
    options.add_model_options(add)
    _command(actions, "remove", models.remove, _("forget a saved model")).add_argument("name")
    test = _command(actions, "test", models.test, _("test a connection, and list the server's models"))
    test.add_argument("--url", required=True)
    test.add_argument("--model", metavar="NAME")
    test.add_argument("--api", choices=[api.value for api in Api])
    test.add_argument("--api-key-env", metavar="VAR")
    find = _command(actions, "find", models.find, _("look for model servers on this computer"))
    find.add_argument("--port", action="append", type=int, help=_("look here instead of at the usual ports"))
    fetch = _command(commands, "fetch", models.fetch, _("download llama.cpp, or a small model to start with"))
    fetch.add_argument("what", choices=("llama.cpp", "starter"))


def _add_diagnosing_commands(commands: Any) -> None:
    from zxdesk.cli import diagnosing
    from zxdesk.workbench.self_test import PARTS

    testing = _command(
        commands, "self-test", diagnosing.run_self_test, _("prove that this installation works")
    )
    testing.add_argument("--skip", nargs="+", choices=PARTS, default=[], help=_("leave these parts out"))
    testing.add_argument(
        "--output", type=Path, metavar="FOLDER", help=_("keep the reports and a picture of the window here")
    )
    _command(commands, "doctor", diagnosing.doctor, _("look this installation over")).add_argument(
        "--diagnostics", action="store_true", help=_("print only what is safe to put in a bug report")
    )


def _add_runtime_commands(commands: Any) -> None:
    from zxdesk.cli import runtimes

    parser = _command(commands, "runtimes", None, _("list, build and move the sandboxes' images"))
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    listing = _command(actions, "list", runtimes.list_runtimes, _("show what the chosen questions need"))
    options.add_selection_options(listing)
    build = _command(actions, "build", runtimes.build, _("build images from their recipes"))
    build.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=_("runtimes, or `embedded` (default: those that are missing)"),
    )
    options.add_selection_options(build)
    export = _command(actions, "export", runtimes.export, _("write images into an archive"))
    export.add_argument("names", nargs="*", metavar="NAME", help=_("default: all that are built"))
    export.add_argument("--output", required=True, metavar="FILE")
    importing = _command(
        actions, "import", runtimes.import_archive, _("check an archive and load its images")
    )
    importing.add_argument("path", metavar="FILE")
    removing = _command(actions, "remove", runtimes.remove, _("remove images from Docker"))
    removing.add_argument("names", nargs="+", metavar="NAME")
