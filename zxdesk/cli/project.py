"""The `project` commands: writing, testing and checking a web project."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from zxdesk.cli import options
from zxdesk.cli.output import Result
from zxdesk.core.i18n import _
from zxdesk.workbench.studio.creating import TEMPLATE, new_project

AddAction = Callable[[str, Callable[[Namespace], Result], str], ArgumentParser]


def add_actions(add: AddAction) -> None:
    making = add("new", new, _("start a project from a template that passes as it is"))
    making.add_argument("folder", metavar="DIR")
    making.add_argument(
        "--from", dest="template", default=TEMPLATE, metavar="NAME", help=_("the bundled project to copy")
    )


def new(args: Namespace) -> Result:
    folder = Path(options.absolute(args.folder))
    new_project(folder, args.template)
    return Result({"path": str(folder)}, [_("Made a project in {path}.").format(path=folder)])
