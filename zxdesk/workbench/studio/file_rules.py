"""The rules that can be checked by reading a project's files."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from zxdesk.core.patterns import deferred
from zxdesk.web.files import Content
from zxdesk.web.project import Project
from zxdesk.web.tasks import TASK_FILES
from zxdesk.workbench.studio import phrases
from zxdesk.workbench.studio.report import ADVISED_LINES, Remark
from zxdesk.workbench.studio.selectors import selectors_in
from zxdesk.workbench.studio.testing import no_spec, task_of

_SCRIPT = deferred(r"test/.*\.[cm]?[jt]sx?")


def line_count(project: Project) -> int:
    """Of the reference's text files that a model would be shown."""
    texts = (each for path, each in project.reference.items() if not project.is_ignored(path))
    return sum(len(each.rstrip().split("\n")) for each in texts if isinstance(each, str) and each.strip())


def file_remarks(project: Project, folder: Path) -> Iterator[Remark]:
    yield from _missing_parts(project)
    yield from _unmentioned_selectors(project)
    yield from _task_file_traps(project, folder)
    lines, (least, most) = line_count(project), ADVISED_LINES
    if not least <= lines <= most:
        yield Remark(None, phrases.SIZE(lines=lines, least=least, most=most), is_problem=False)


def _missing_parts(project: Project) -> Iterator[Remark]:
    if not project.scored_tasks:
        yield Remark(None, phrases.NO_TASKS(), file=project.tasks_file)
    if not project.reference:
        yield Remark(None, phrases.NO_REFERENCE())
    attainable = project.attainable({} if project.init_task else project.start)
    for path, content in project.reference.items():
        if attainable.get(path) != content and not project.is_ignored(path):
            yield Remark(None, phrases.OUT_OF_REACH(path=path), False, f"src/{path}")
    if 0 not in project.specs:
        yield Remark(None, phrases.NO_INIT_SPEC(), is_problem=False)
    for task in project.scored_tasks:
        if task.number not in project.specs:
            yield Remark(task.id, no_spec(task.number))
        if re.fullmatch(r"task-\d+", task.id) and task.id != f"task-{task.number}":
            yield Remark(task.id, phrases.ID_IS_NOT_POSITION(number=task.number), False, project.tasks_file)
    for spec in project.specs.values():
        if task_of(project, spec) is None:
            yield Remark(None, phrases.SPEC_WITHOUT_TASK(spec=spec), False, spec)


def _unmentioned_selectors(project: Project) -> Iterator[Remark]:
    """A model knows a name from this description or an earlier one, or from the files that it starts with."""
    # With an `init` task it writes those files itself. Names are often made from data, in lower case.
    assets = _text(project.assets)
    known = "\n".join(["" if project.init_task else _text(project.start), assets, assets.lower()])
    everything = "\n".join([known, *(task.description for task in project.tasks)])
    reference, flagged = _text(project.reference), set()
    helpers = [path for path in project.harness if _SCRIPT.fullmatch(path) and ".spec." not in path]
    for number, spec in [*project.specs.items(), *((len(project.tasks), path) for path in helpers)]:
        told = "\n".join([known, *(task.description for task in project.tasks if task.number <= number)])
        for selector in selectors_in(_text({spec: project.harness[spec]}), reference):
            if str(selector) not in flagged and not selector.is_mentioned_in(told):
                flagged.add(str(selector))
                phrase = (
                    phrases.MENTIONED_LATER if selector.is_mentioned_in(everything) else phrases.UNMENTIONED
                )
                message = phrase(selector=selector, spec=spec, line=selector.line)
                yield Remark(task_of(project, spec), message, file=spec)


def _task_file_traps(project: Project, folder: Path) -> Iterator[Remark]:
    for name in TASK_FILES:
        if name != project.tasks_file and (folder / name).exists():
            yield Remark(None, phrases.TWO_TASK_FILES(used=project.tasks_file, unused=name), False, name)
    with suppress(OSError):
        lines = (folder / project.tasks_file).read_bytes().split(b"\n")
        if project.tasks_file.endswith(".jsonl") and not all(
            line.lstrip().startswith(b"{") for line in lines
        ):
            yield Remark(None, phrases.UPSETS_WEB_BENCH(), False, project.tasks_file)


def _text(files: Mapping[str, Content]) -> str:
    return "\n".join(each for each in files.values() if isinstance(each, str))
