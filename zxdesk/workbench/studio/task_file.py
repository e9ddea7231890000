"""Editing a project's tasks. Each edit reads the file afresh, so what was changed elsewhere is kept."""

import re
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from zxdesk.core.errors import BadInput
from zxdesk.core.text import well_formed
from zxdesk.web.project import Level, Task
from zxdesk.web.reading import tasks_path
from zxdesk.web.tasks import decoded, parse_tasks
from zxdesk.web.walking import Walker
from zxdesk.workbench.studio import phrases
from zxdesk.workbench.studio.creating import require_own
from zxdesk.workbench.studio.task_text import JsonLines, TaskText, Yaml
from zxdesk.workbench.writing import write_whole

_ONE_EDIT_AT_A_TIME = threading.Lock()
_IMPORTS = {
    True: "import { test, expect } from '@playwright/test'",
    False: "const { test, expect } = require('@playwright/test')",
}
_NEW_SPEC = """

test('what task {number} adds', async ({{ page }}) => {{
  await page.goto('/')
  expect(false, 'Replace this line with what the description asks for.').toBe(true)
}})
"""


def read_tasks(folder: Path) -> list[Task]:
    return _TaskFile(folder).tasks


def task_named(folder: Path, task_id: str) -> Task:
    file = _TaskFile(folder)
    return file.tasks[file.index_of(task_id)]


def save_task(folder: Path, opened: Task, changes: Mapping[str, str], *, overwrite: bool = False) -> None:
    """`opened` is the task as its editor saw it. A field that differs from that by now needs `overwrite`."""
    with _ONE_EDIT_AT_A_TIME:
        file = _TaskFile(folder)
        index = file.index_of(opened.id)
        for name, typed in changes.items():
            now, value = getattr(file.tasks[index], name), _tidied(typed)
            if now.rstrip() == value:
                continue
            if now.rstrip() != getattr(opened, name).rstrip() and not overwrite:
                raise BadInput(phrases.CHANGED_MEANWHILE(path=file.path, task=opened.id))
            # A YAML block ends its text with a newline, and should stay that kind of block.
            file.set_field(index, name, value + "\n" * now.endswith("\n"))
        file.write()


def add_task(folder: Path, level: Level, description: str) -> Task:
    """At the end, with a spec that fails until it is written."""
    with _ONE_EDIT_AT_A_TIME:
        file = _TaskFile(folder)
        number, taken = file.tasks[-1].number + 1, {task.id for task in file.tasks}
        name = next(name for name in (f"task-{each}" for each in count(number)) if name not in taken)
        today = datetime.now().astimezone().date().isoformat()
        task = Task(number=number, id=name, date=today, level=level, description=_tidied(description))
        head, pieces = file.pieces()
        fields = {field: getattr(task, field) for field in ("id", "date", "level", "description")}
        file.change(
            [file.form.joined(head, [*pieces, file.form.piece(fields, pieces[-1])])], [*file.tasks, task]
        )
        file.write()
        if not _specs(folder, number):
            _start_spec(folder, number)
        return task


def move_task(folder: Path, task_id: str, step: int) -> Task:
    """Swap it with a neighbour. Returns it under its new number."""
    with _ONE_EDIT_AT_A_TIME:
        file = _TaskFile(folder)
        order, here = list(range(len(file.tasks))), file.index_of(task_id)
        there = here + step
        if there not in order or not (file.tasks[here].number and file.tasks[there].number):
            raise BadInput(phrases.CANNOT_MOVE(task=task_id))
        order[here], order[there] = there, here
        _rearrange(file, order)
        return file.tasks[there]


def remove_task(folder: Path, task_id: str) -> None:
    """Its spec is set aside under a name that Playwright passes over."""
    with _ONE_EDIT_AT_A_TIME:
        file = _TaskFile(folder)
        gone = file.index_of(task_id)
        if not any(task.number and task.id != task_id for task in file.tasks):
            raise BadInput(phrases.LAST_TASK(task=task_id))
        _rearrange(file, [index for index in range(len(file.tasks)) if index != gone])


class _TaskFile:
    def __init__(self, folder: Path) -> None:
        self.path = tasks_path(folder)
        self.form: TaskText = JsonLines() if self.path.suffix == ".jsonl" else Yaml()
        self._data = Walker(folder, Path(self.path.anchor)).read(self.path)
        self.tasks = list(parse_tasks(str(self.path), self._data))
        self.text = self._as_read = decoded(str(self.path), self._data)

    def index_of(self, task_id: str) -> int:
        for index, task in enumerate(self.tasks):
            if task.id == task_id:
                return index
        raise BadInput(phrases.TASK_GONE(path=self.path, task=task_id))

    def pieces(self) -> tuple[str, list[str]]:
        try:
            return self.form.pieces(self.text)
        except ValueError as error:
            raise BadInput(phrases.CANNOT_EDIT(path=self.path)) from error

    def set_field(self, index: int, name: str, value: str) -> None:
        wanted = [task.but(**{name: value}) if at == index else task for at, task in enumerate(self.tasks)]
        self.change(self.form.with_field(self.text, index, name, value), wanted)

    def change(self, spellings: Iterable[str], wanted: Sequence[Task]) -> None:
        """Only to text that reads back as wanted, so that no layout can make an edit say something else."""
        for text in spellings:
            with suppress(BadInput):
                if _said(parse_tasks(str(self.path), text.encode())) == _said(wanted):
                    self.text, self.tasks = text, list(wanted)
                    return
        raise BadInput(phrases.CANNOT_EDIT(path=self.path))

    def write(self) -> None:
        require_own(self.path.parent)
        if self.text != self._as_read:
            has_crlf = b"\r\n" in self._data.replace(b"\0", b"")
            write_whole(self.path, [self.text.replace("\n", "\r\n") if has_crlf else self.text])


def _said(tasks: Sequence[Task]) -> list[Task]:
    """A block at the end of the file gains a newline once something follows it."""
    return [task.but(description=task.description.rstrip()) for task in tasks]


def _tidied(typed: str) -> str:
    if not typed.strip():
        raise BadInput(phrases.EMPTY_DESCRIPTION())
    return re.sub(r"\r\n?", "\n", well_formed(typed)).rstrip()


def _rearrange(file: _TaskFile, order: Sequence[int]) -> None:
    """A task's number is its position, so its spec's name and an id such as task-3 follow it."""
    require_own(file.path.parent)
    before, (head, pieces) = file.tasks, file.pieces()
    first = 1 if before[order[0]].number else 0
    text, wanted = _reordered(file.form, head, pieces, order), []
    for index, old in enumerate(order):
        task = before[old].but(number=first + index)
        if task.id == f"task-{before[old].number}" != f"task-{task.number}":
            task = task.but(id=f"task-{task.number}")
            text = next(file.form.with_field(text, index, "id", task.id))
        wanted.append(task)
    file.change([text], wanted)
    numbers = {before[old].number: task.number for old, task in zip(order, wanted, strict=True)}
    moved = {task.number: numbers.get(task.number) for task in before if task.number}
    with ExitStack() as undo:
        try:
            _rename_specs(file.path.parent, {old: new for old, new in moved.items() if old != new}, undo)
        except OSError as error:
            raise BadInput(phrases.CANNOT_RENAME(path=error.filename, detail=error.strerror)) from error
        file.write()
        undo.pop_all()


def _reordered(form: TaskText, head: str, pieces: Sequence[str], order: Sequence[int]) -> str:
    parts, coming, places = [form.parted(piece) for piece in pieces], iter(order), []
    for at, (_own, below) in enumerate(parts):
        own = parts[next(coming)][0] if at in order else ""
        places.append(f"{own.rstrip()}\n{below}".lstrip("\n") if below else own)
    return form.joined(head, [each for each in places if each])


def _rename_specs(folder: Path, moves: Mapping[int, int | None], undo: ExitStack) -> None:
    def rename(old: Path, new: Path) -> Path:
        old.rename(new)
        undo.callback(new.rename, old)
        return new

    # All step aside first, since one may need another's name.
    aside = [
        (spec, new, rename(spec, _unused(spec))) for old, new in moves.items() for spec in _specs(folder, old)
    ]
    for spec, new, parked in aside:
        if new is not None:
            rename(parked, spec.with_name(f"task-{new}.{spec.name.partition('.')[2]}"))


def _unused(spec: Path) -> Path:
    names = (spec.with_name(f"{spec.name}.removed{each or ''}") for each in count())
    return next(name for name in names if not name.exists())


def _specs(folder: Path, number: int) -> list[Path]:
    return [each for each in (folder / "test").glob(f"task-{number}.spec.*") if ".removed" not in each.name]


def _start_spec(folder: Path, number: int) -> None:
    """In the language and module style of the one before."""
    ending, is_module = "spec.js", False
    with suppress(OSError, IndexError):
        (folder / "test").mkdir(exist_ok=True)
        earlier = _specs(folder, number - 1)[0]
        ending = earlier.name.partition(".")[2]
        is_module = re.search(rb"(?m)^import ", earlier.read_bytes()) is not None
    write_whole(
        folder / "test" / f"task-{number}.{ending}", [_IMPORTS[is_module], _NEW_SPEC.format(number=number)]
    )
