"""The `project` commands that write, test and check a web project."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from textwrap import indent
from typing import TypeVar, get_args

from zxdesk.cli import calibrating, options
from zxdesk.cli.output import Exit, Result, table
from zxdesk.cli.progress import with_progress
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.text import excerpt
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.web.project import Level
from zxdesk.web.reading import read_project
from zxdesk.web.tester import Tester
from zxdesk.workbench.studio import phrases, task_file, wording
from zxdesk.workbench.studio.checking import check_project
from zxdesk.workbench.studio.creating import TEMPLATE, new_project
from zxdesk.workbench.studio.shelf import folder_named
from zxdesk.workbench.studio.testing import OnProgress, authors_tester, run_tests, stage_failure, task_of

T = TypeVar("T")


def add_actions(add: calibrating.AddAction) -> None:
    def on_folder(name: str, handler: Callable[[Namespace], Result], text: str) -> ArgumentParser:
        parser = add(name, handler, text)
        parser.add_argument("folder", metavar="DIR")
        return parser

    on_folder("new", new, _("start a project from a template that passes as it is")).add_argument(
        "--from", dest="template", default=TEMPLATE, metavar="NAME", help=_("the bundled project to copy")
    )
    on_folder("test", test, _("run the tests against src/")).add_argument(
        "last", nargs="?", type=int, metavar="N", help=_("up to this task (default: all)")
    )
    on_folder("check", check, _("check that the tests are sound and fair"))
    editing = on_folder("tasks", tasks, _("list the tasks, or change one"))
    which = editing.add_mutually_exclusive_group().add_argument
    which("--add", action="store_true", help=_("add one at the end"))
    which("--edit", metavar="ID", help=_("change its description or level"))
    which("--up", metavar="ID", help=_("swap it with the one before"))
    which("--down", metavar="ID", help=_("swap it with the one after"))
    which("--remove", metavar="ID")
    editing.add_argument("--description", metavar="TEXT")
    editing.add_argument("--level", choices=get_args(Level))
    calibrating.add_actions(on_folder)


def new(args: Namespace) -> Result:
    folder = Path(options.absolute(args.folder))
    new_project(folder, args.template)
    return Result({"path": str(folder)}, [_("Made a project in {path}.").format(path=folder)])


def test(args: Namespace) -> Result:
    project = read_project(_folder(args))
    result = _in_browser(lambda tester, on_progress: run_tests(project, args.last, tester, on_progress))
    failure = stage_failure(result)
    document = {
        "ok": result.passed,
        "passed": sum(each.status == "passed" for each in result.tests),
        "failed": len(result.failures),
        "tests": [
            {"task": task_of(project, each.spec)} | each.model_dump(exclude={"screenshot"})
            for each in result.tests
        ],
        "failure": failure and failure.text,
    } | result.model_dump(include={"place", "runtime", "seconds"})
    lines = table([(wording.test_sign(t), wording.spec_name(t.spec), t.title) for t in result.tests])
    for each in result.failures:
        lines += ["", f"{each.spec}:{each.line} › {each.title}", indent(each.error or each.status, "    ")]
    lines += ["", *([failure.text] if failure else []), wording.tests_headline(result)]
    return Result(document, lines, Exit.DONE if result.passed else Exit.INCOMPLETE)


def check(args: Namespace) -> Result:
    folder = _folder(args)
    project = read_project(folder)
    report = _in_browser(lambda tester, on_progress: check_project(project, folder, tester, on_progress))
    lines = table(
        [(wording.remark_sign(each), each.task or "", str(each.message)) for each in report.remarks]
    )
    lines += [wording.project_facts(project, ""), wording.check_headline(report)]
    return Result(report.as_json(), lines, Exit.INCOMPLETE if report.problems else Exit.DONE)


def tasks(args: Namespace) -> Result:
    folder = _folder(args)
    given = {name: value for name in ("description", "level") if (value := getattr(args, name)) is not None}
    if bool(given) != bool(args.add or args.edit):
        raise BadInput(phrases.NOTHING_TO_SAVE())
    if args.add:
        task_file.add_task(folder, args.level or "easy", args.description or "")
    elif args.edit:
        task_file.save_task(folder, task_file.task_named(folder, args.edit), given)
    elif args.up or args.down:
        task_file.move_task(folder, args.up or args.down, -1 if args.up else 1)
    elif args.remove:
        task_file.remove_task(folder, args.remove)
    found, levels = task_file.read_tasks(folder), wording.level_names()
    rows = [(str(each.number), each.id, levels[each.level], excerpt(each.description)) for each in found]
    return Result({"tasks": [each.model_dump() for each in found]}, table(rows))


def _folder(args: Namespace) -> Path:
    return folder_named(options.as_text(args.folder))


def _in_browser(work: Callable[[Tester, OnProgress], T]) -> T:
    with closing(Sandboxes()) as sandboxes:
        return with_progress(lambda on_progress, stop: work(authors_tester(sandboxes, stop), on_progress))
