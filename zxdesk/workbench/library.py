"""The user's own packs: imported files and questions written in the form.

Each is an ordinary question file, or pack folder, in the data folder. Runs freeze their own copies,
so nothing here can change one.
"""

import json
import re
import shutil
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from zxdesk.catalog.files.prompts import without_options
from zxdesk.catalog.files.questions import read_question_file
from zxdesk.catalog.files.single_row import question_row, read_question_row
from zxdesk.catalog.packs import is_pack, pack_files, read_pack
from zxdesk.catalog.source import Source
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Instance
from zxdesk.core.record import JsonObject
from zxdesk.workbench import phrases
from zxdesk.workbench.writing import write_whole

OWN_PACK = "my-questions"
_SUFFIX = ".jsonl"
_LONGEST_NAME = 60
_writing = threading.Lock()


@dataclass(frozen=True)
class Pack:
    name: str
    path: Path

    @property
    def is_editable(self) -> bool:
        return not self.path.is_dir()


class Library:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "questions"

    def packs(self) -> list[Pack]:
        paths = sorted(self._folder.glob("[!.]*"), key=lambda path: path.name.casefold())
        return [
            Pack(path.name.removesuffix(_SUFFIX), path)
            for path in paths
            if path.is_dir() or path.suffix == _SUFFIX
        ]

    def pack(self, name: str) -> Pack:
        found = self._find(name)
        if found is None:
            raise BadInput(phrases.NO_SUCH_PACK(name=name))
        return found

    def locate(self, path_or_name: str) -> str:
        """A pack's name may stand for its path, where no file has that name."""
        found = self._find(path_or_name)
        return str(found.path) if found and not Path(path_or_name).exists() else path_or_name

    def import_file(
        self, path: Path, columns: Mapping[str, str] | None = None, name: str | None = None
    ) -> tuple[Pack, Source]:
        """Keep a copy, as it was read, under a name that no other pack has."""
        as_pack = is_pack(path)
        source = read_pack(path) if as_pack else read_question_file(path, columns)
        with _writing:
            free_name = self._free_name(name or source.name)
            if as_pack:
                return self._copy_pack(path, free_name), source
            rows = [_row_of(each, source) | {"dimension": each.dimension} for each in source.instances]
            return self._write(free_name, rows), source

    def row(self, name: str, question_id: str) -> JsonObject:
        """As a form edits it."""
        rows = self._rows(self.pack(name))
        return _with_options_apart(rows[_index_of(rows, name, question_id)])

    def save_question(self, name: str, row: JsonObject) -> tuple[Pack, Instance]:
        """Add a question, or replace the one with its id. The pack is made if there is none."""
        with _writing:
            pack = self._find(name)
            name = pack.name if pack else self._free_name(name)
            rows = self._rows(pack) if pack else []
            ids = [str(each.get("id")) for each in rows]
            numbers = (int(each) for each in ids if each.isdecimal() and len(each) < 16)
            row = {"id": str(max(numbers, default=0) + 1), "dimension": name} | row
            instance = read_question_row(row, name)
            # What was inferred is written down, so that other rows can never change it.
            row.setdefault("grader", grader_of(instance))
            at = ids.index(instance.id) if instance.id in ids else len(rows)
            rows[at : at + 1] = [row]
            return self._write(name, rows), instance

    def delete_question(self, name: str, question_id: str) -> None:
        """A pack goes with its last question."""
        with _writing:
            rows = self._rows(self.pack(name))
            del rows[_index_of(rows, name, question_id)]
            if rows:
                self._write(name, rows)
        if not rows:
            self.remove(name)

    def remove(self, name: str) -> None:
        path = self.pack(name).path
        try:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        except OSError as error:
            raise BadInput(phrases.CANNOT_WRITE(path=path, detail=error.strerror)) from error

    def _find(self, name: str) -> Pack | None:
        return next((pack for pack in self.packs() if pack.name.casefold() == name.casefold()), None)

    def _free_name(self, wanted: str) -> str:
        base = re.sub(r"[^\w -]+", "-", wanted)[:_LONGEST_NAME].strip(" -") or "questions"
        candidates = (base if number == 1 else f"{base} {number}" for number in count(1))
        return next(name for name in candidates if self._find(name) is None)

    def _rows(self, pack: Pack) -> list[JsonObject]:
        if not pack.is_editable:
            raise BadInput(phrases.NOT_EDITABLE(name=pack.name, path=pack.path))
        try:
            lines = pack.path.read_text(encoding="utf-8-sig").split("\n")
            return [dict(json.loads(line)) for line in lines if line.strip()]
        except (OSError, ValueError, TypeError, RecursionError) as error:
            raise BadInput(phrases.NOT_ROWS(path=pack.path)) from error

    def _write(self, name: str, rows: Sequence[JsonObject]) -> Pack:
        path = self._folder / f"{name}{_SUFFIX}"
        self._make_folder(self._folder)
        write_whole(path, (json.dumps(row, ensure_ascii=False) + "\n" for row in rows))
        return Pack(name, path)

    def _copy_pack(self, original: Path, name: str) -> Pack:
        # Hidden until it is whole.
        partial, path = self._folder / f".{name}", self._folder / name
        root = original if original.is_dir() else original.parent
        try:
            shutil.rmtree(partial, ignore_errors=True)
            for file in pack_files(original):
                self._make_folder((partial / file.relative_to(root)).parent)
                shutil.copyfile(file, partial / file.relative_to(root))
            partial.rename(path)
        except OSError as error:
            raise BadInput(phrases.CANNOT_WRITE(path=path, detail=error.strerror)) from error
        return Pack(name, path)

    def _make_folder(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(phrases.CANNOT_WRITE(path=folder, detail=error.strerror)) from error


def grader_of(instance: Instance) -> str:
    """The name of the rule that grades it, or of its kind where that has several."""
    task = json.loads(instance.task)
    if isinstance(task.get("grader"), dict):
        return str(task["grader"]["type"])
    return "python" if task.get("asserts") else instance.kind


def _row_of(instance: Instance, source: Source) -> JsonObject:
    if instance.id not in source.rows:
        return question_row(instance)
    written = {name: value for name, value in source.rows[instance.id].items() if value}
    return {"grader": grader_of(instance)} | written | {"id": instance.id}


def _with_options_apart(row: JsonObject) -> JsonObject:
    """An imported choice question has its options in both prompt and grader, which must change together."""
    grader = row.get("grader")
    options = list(grader.get("choices", {}).values()) if isinstance(grader, dict) else []
    question = without_options(str(row.get("question"))) if options else None
    if not isinstance(grader, dict) or question is None or any("\n" in option for option in options):
        return row
    return row | {"question": question, "choices": options, "grader": "choice", "answer": grader["answer"]}


def _index_of(rows: Sequence[JsonObject], name: str, question_id: str) -> int:
    for index, row in enumerate(rows):
        if str(row.get("id")) == question_id:
            return index
    raise BadInput(phrases.NO_SUCH_QUESTION(name=name, id=question_id))
