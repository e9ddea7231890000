"""The options of web projects, which `run` and `project run` share."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from pydantic import ValidationError

from zxdesk.cli import phrases
from zxdesk.cli.options import question_path
from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _
from zxdesk.core.settings import MAX_TRIES, WebOptions
from zxdesk.core.targets import Target
from zxdesk.workbench.projects import agent_at, projects_at
from zxdesk.workbench.questions import Source
from zxdesk.workbench.studio.creating import bundled_projects


def add_web_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(_("web projects")).add_argument
    add("--agent", action="extend", nargs="+", metavar="URL", help=_("an outside agent in a model's place"))
    add("--attempts", type=int, metavar="N", help=_("at each task, 1 to 5 (default: 2)"))
    add("--go-on", action="store_true", default=None, help=_("ask the later tasks even when one has failed"))
    add("--tasks", metavar="A-B", help=_("only these tasks, such as 5-10, 5-, 1-3 or 7"))
    add(
        "--state",
        metavar="RUN",
        help=_("the run whose code --tasks starts from, or `src` (default: the newest that got that far)"),
    )
    add_consent(add)


def add_consent(add: Callable[..., object]) -> None:
    add(
        "--allow-host",
        action="store_true",
        help=_("without Docker, let the model's code run on this computer with no sandbox"),
    )


def web_options_from(args: Namespace, base: WebOptions) -> WebOptions:
    given = {"attempts": args.attempts, "go_on": args.go_on, "state": args.state}
    if args.tasks is not None:
        base = base.but(**_range_in(args.tasks), state=None)
    try:
        return base.but(**{name: value for name, value in given.items() if value is not None})
    except ValidationError:
        raise BadInput(phrases.BAD_ATTEMPTS(most=MAX_TRIES)) from None


def agents_from(args: Namespace) -> list[Target]:
    return [agent_at(url) for url in args.agent or ()]


def project_path(folder_or_name: str) -> str:
    path = question_path(folder_or_name)
    if not projects_at(Path(path)):
        raise BadInput(phrases.NO_PROJECT(path=path, names=", ".join(bundled_projects())))
    return path


def require_projects(args: Namespace, source: Source) -> None:
    """An option that would do nothing is refused."""
    given = [name for name in ("attempts", "go_on", "tasks", "state") if getattr(args, name) is not None]
    if given and all(each.in_total for each in source.instances):
        raise BadInput(phrases.ONLY_FOR_PROJECTS(option=f"--{given[0].replace('_', '-')}"))


def _range_in(text: str) -> dict[str, int | None]:
    number = r"(?:task-)?([1-9][0-9]{0,5})"
    found = re.fullmatch(rf"(?:{number})?(-|–|\.\.|:)?(?(2)(?:{number})?)", text.strip())
    if not (found and (found[1] or found[3])):
        raise BadInput(phrases.BAD_RANGE(text=text))
    first, last = found[1], found[3] if found[2] else found[1]
    return {"first": int(first) if first and first != "1" else None, "last": int(last) if last else None}
