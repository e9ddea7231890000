"""Web projects as questions: a chain for each project, and a question for each task."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from zxdesk.catalog import phrases
from zxdesk.catalog.source import Source
from zxdesk.core.errors import BadInput
from zxdesk.core.hashing import fingerprint
from zxdesk.core.messages import Message
from zxdesk.core.paper import Heading, Instance, Stage
from zxdesk.core.settings import WebOptions
from zxdesk.core.text import excerpt, locale_of, well_formed
from zxdesk.kinds.registry import freeze_instance
from zxdesk.kinds.web.task import KIND, Opening, WebTask
from zxdesk.providers.tokens import estimate_tokens
from zxdesk.web.files import Files, as_json
from zxdesk.web.project import Project, Task
from zxdesk.web.reading import read_project

_DIFFICULTIES = {"easy": "easy", "moderate": "medium", "challenging": "hard"}


class SavedState(NamedTuple):
    code: Files
    run: str


FindState: TypeAlias = Callable[[Project, int], SavedState | None]
"""Given a project and a task's number, the code that this task left in an earlier run."""


def no_state(project: Project, number: int) -> None:
    return None


def read_projects(path: Path, folders: Sequence[Path], options: WebOptions, find_state: FindState) -> Source:
    """Of several, one that can't be read is left out with a note, so that it doesn't hold up the others."""
    instances: list[Instance] = []
    notes: list[Message] = []
    refusals, is_stable = [], {}
    for folder in folders:
        try:
            project = read_project(folder)
            own = list(_instances(project, options, find_state, notes.append))
        except BadInput as error:
            refusals.append(error)
            notes.append(phrases.PROJECT_LEFT_OUT(name=folder.name, cause=error.message))
        else:
            instances += own
            is_stable[project.name] = project.stable
    if not instances:
        raise refusals[0]
    if any(is_stable.values()) and (drafts := [name for name in is_stable if not is_stable[name]]):
        notes.append(phrases.NOT_STABLE(names=", ".join(drafts)))
    name = instances[0].dimension if len(folders) == 1 else well_formed(path.resolve().name)
    return Source(name, tuple(instances), {}, tuple(notes), is_pack=True)


def _instances(
    project: Project, options: WebOptions, find_state: FindState, note: Callable[[Message], None]
) -> Iterator[Instance]:
    tasks = _in_range(project, options)
    opening = _opening(project, tasks[0].number, find_state, note)
    snapshot = fingerprint([project.fingerprint(), opening.origin, as_json(opening.saved or {})])
    at_start, at_end = (_tokens_of(project, code) for code in (project.start, project.reference))
    for task in tasks:
        # A second try shows the task's own work too.
        share = task.number / len(project.scored_tasks) if opening.origin != "reference" else 1
        fields = WebTask(
            number=task.number,
            description=task.description,
            tries=options.attempts,
            go_on=options.go_on,
            snapshot=snapshot,
            code_tokens=round(at_start + max(0, at_end - at_start) * share),
            opening=opening if task is tasks[0] else None,
        )
        is_scored = task.number > 0 and opening.origin != "reference"
        stage = Stage(
            number=task.number, of=len(project.scored_tasks), is_scored=is_scored, tries=options.attempts
        )
        yield freeze_instance(_heading(project, task, stage), KIND, dict(fields))


def _in_range(project: Project, options: WebOptions) -> list[Task]:
    """A range that starts at 1 starts at the very start, with `init` if there is one."""
    count, first = len(project.scored_tasks), options.first or 1
    last = min(options.last or count, count)
    if first > count:
        raise BadInput(phrases.NO_SUCH_TASK(name=project.name, number=first, count=count))
    if first > last:
        raise BadInput(phrases.EMPTY_RANGE(first=first, last=last))
    return [task for task in project.tasks if (first if first > 1 else 0) <= task.number <= last]


def _opening(project: Project, first: int, find_state: FindState, note: Callable[[Message], None]) -> Opening:
    if first <= 1:
        return Opening(packed=project.packed())
    if saved := find_state(project, first - 1):
        note(phrases.FROM_SAVED_STATE(name=project.name, number=first - 1, run=saved.run))
        return Opening(packed=project.packed(), origin="saved", saved=saved.code)
    note(phrases.FROM_REFERENCE(name=project.name, number=first - 1))
    return Opening(packed=project.packed(), origin="reference")


def _heading(project: Project, task: Task, stage: Stage) -> Heading:
    name = f"{project.name}/{task.id}"
    return Heading(
        id=name,
        question=name,
        family=project.name,
        dimension=project.name,
        title=f"{excerpt(task.id, 30)}: {excerpt(task.description)}",
        locale=locale_of(task.description),
        difficulty=_DIFFICULTIES[task.level],
        chain=f"web:{project.name}",
        stage=stage,
    )


def _tokens_of(project: Project, code: Files) -> int:
    return sum(estimate_tokens(each) for each in project.visible(code).values() if isinstance(each, str))
