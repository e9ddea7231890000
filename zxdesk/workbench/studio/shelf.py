"""The projects that the studio lists, and noticing that one's files have changed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from zxdesk.core.errors import BadInput
from zxdesk.web.files import Files, under
from zxdesk.web.project import Project
from zxdesk.web.reading import project_folders
from zxdesk.web.walking import MOST_FILES
from zxdesk.workbench.studio import phrases
from zxdesk.workbench.studio.creating import bundled_projects, is_bundled
from zxdesk.workbench.studio.task_file import read_tasks

MOST_RECENT = 12
_NOT_WATCHED = {"node_modules", "test-results", "playwright-report", "eval", "dist"}

Stamp: TypeAlias = frozenset[tuple[str, int, int]]


@dataclass(frozen=True)
class Entry:
    folder: Path
    is_bundled: bool
    tasks: int | None = None
    """None where they can't be read."""
    projects: int = 1
    """More in a checkout, and none in a folder that is gone."""


def shelf(recent: Sequence[str]) -> list[Entry]:
    return [entry_of(folder) for folder in (*map(Path, recent), *bundled_projects().values())]


def entry_of(folder: Path) -> Entry:
    try:
        if (found := project_folders(folder)) != [folder]:
            return Entry(folder, is_bundled(folder), projects=len(found))
        tasks = read_tasks(folder)
    except BadInput:
        return Entry(folder, is_bundled(folder))
    return Entry(folder, is_bundled(folder), sum(task.number > 0 for task in tasks))


def entries_at(path: Path) -> list[Entry]:
    """One project, or those of a checkout."""
    if folders := project_folders(path):
        return [entry_of(folder) for folder in folders]
    raise BadInput(phrases.NO_PROJECT(path=path))


def folder_named(name: str) -> Path:
    """Of one project. Reading it will say what it lacks."""
    path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111 (Path's raises on `~draft`)
    found = project_folders(path)
    if len(found) > 1:
        raise BadInput(phrases.SEVERAL_PROJECTS(path=path, count=len(found), example=found[0]))
    return found[0] if found and path.is_file() else path


def with_recent(recent: Sequence[str], folder: Path) -> tuple[str, ...]:
    return tuple(dict.fromkeys((str(folder), *recent)))[:MOST_RECENT]


def stamp_of(folder: Path) -> Stamp:
    """Looking again and again also notices editors that save by renaming, and works on network drives."""
    return frozenset(islice(_stamps(folder), MOST_FILES))


def _stamps(folder: Path) -> Iterator[tuple[str, int, int]]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name not in _NOT_WATCHED and not name.startswith(".")]
        for name in files:
            with suppress(OSError):
                facts = Path(parent, name).stat()
                yield f"{parent}/{name}", facts.st_mtime_ns, facts.st_size


def files_of(project: Project) -> Files:
    """All but the tasks, by their paths in the folder. The reference comes first."""
    trees = {"src": project.reference, "src-init": project.start, "assets": project.assets}
    files = {path: each for name, tree in trees.items() for path, each in under(name, tree).items()}
    numbers = {path: number for number, path in project.specs.items()}
    order = sorted(project.harness, key=lambda path: (path not in numbers, numbers.get(path, 0), path))
    return files | {path: project.harness[path] for path in order}
