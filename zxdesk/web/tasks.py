"""Reading `tasks.yml` and `tasks.jsonl`."""

import codecs
import difflib
import functools
import json
from collections.abc import Iterator
from typing import Any, cast, get_args

from zxdesk.core.errors import BadInput
from zxdesk.core.text import excerpt, well_formed
from zxdesk.web import phrases
from zxdesk.web.project import INIT, Level, Task

TASK_FILES = ("tasks.yml", "tasks.yaml", "tasks.jsonl")
"""The first that exists is the one that counts."""
MOST_TASKS = 200
MOST_TASK_BYTES = 2 * 2**20
_DEEPEST = 20
_OTHER_LEVELS = {"medium": "moderate", "hard": "challenging", "difficult": "challenging", "": "moderate"}


@functools.lru_cache(maxsize=128)
def parse_tasks(file: str, data: bytes) -> tuple[Task, ...]:
    """`file` names the format by its ending, and the place in errors."""
    if len(data) > MOST_TASK_BYTES:
        raise BadInput(phrases.FILE_TOO_LARGE(path=file, limit=MOST_TASK_BYTES // 2**20))
    text = decoded(file, data)
    tasks: list[Task] = []
    for line, row in _jsonl_rows(file, text) if file.endswith(".jsonl") else _yaml_rows(file, text):
        if len(tasks) == MOST_TASKS:
            raise BadInput(phrases.TOO_MANY_TASKS(path=file, limit=MOST_TASKS))
        tasks.append(_task(file, line, row, tasks))
    if not tasks:
        raise BadInput(phrases.NO_TASKS(path=file))
    return tuple(tasks)


def decoded(file: str, data: bytes) -> str:
    """Windows' editors and shells may add a byte order mark, or write UTF-16."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        raise BadInput(phrases.NOT_UTF8(path=file, line=data.count(b"\n", 0, error.start) + 1)) from error


def _task(file: str, line: int, row: object, earlier: list[Task]) -> Task:
    if not isinstance(row, dict):
        raise BadInput(phrases.NOT_A_TASK(path=file, line=line))

    def field(name: str, *, required: bool = False) -> str:
        value = row.get(name)
        if isinstance(value, dict | list | bool) or (required and (value is None or not str(value).strip())):
            raise BadInput(phrases.TASK_LACKS(path=file, line=line, field=name))
        return "" if value is None else well_formed(str(value))

    name = field("id", required=True).strip()
    if any(task.id == name for task in earlier):
        raise BadInput(phrases.TASK_TWICE(path=file, line=line, id=excerpt(name)))
    if name == INIT and earlier:
        raise BadInput(phrases.INIT_NOT_FIRST(path=file, line=line))
    written = excerpt(field("level")).lower()
    levels = difflib.get_close_matches(_OTHER_LEVELS.get(written, written), get_args(Level), 1, 0.7)
    if not levels:
        raise BadInput(phrases.UNKNOWN_LEVEL(path=file, line=line, level=written))
    return Task(
        number=0 if name == INIT else (earlier[-1].number if earlier else 0) + 1,
        id=name,
        level=cast("Level", levels[0]),
        description=field("description", required=True),
        date=field("date"),
    )


def _jsonl_rows(file: str, text: str) -> Iterator[tuple[int, object]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                yield number, json.loads(line)
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", None) or excerpt(str(error))
                raise BadInput(phrases.BAD_SYNTAX(path=file, line=number, cause=cause)) from error


def _yaml_rows(file: str, text: str) -> list[tuple[int, object]]:
    """Made from the parser's nodes, so that no tag builds an object and `2025-05-12` stays text."""
    from ruamel.yaml import YAML, MappingNode, SequenceNode
    from ruamel.yaml.error import YAMLError

    try:
        _check_depth(file, text)
        root = YAML(typ="safe", pure=True).compose(text)
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or excerpt(str(error))
        raise BadInput(
            phrases.BAD_SYNTAX(path=file, line=mark.line + 1 if mark else 1, cause=cause)
        ) from error
    if root is None:
        return []
    if not isinstance(root, SequenceNode):
        raise BadInput(phrases.NOT_A_TASK(path=file, line=root.start_mark.line + 1))
    return [
        (node.start_mark.line + 1, _fields(file, node) if isinstance(node, MappingNode) else None)
        for node in root.value[: MOST_TASKS + 1]
    ]


def _fields(file: str, node: Any) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in node.value:
        if not isinstance(key.value, str):
            continue
        if key.value in fields:
            raise BadInput(
                phrases.FIELD_TWICE(path=file, line=key.start_mark.line + 1, field=excerpt(key.value))
            )
        fields[key.value] = None if str(value.tag).endswith(":null") else value.value
    return fields


def _check_depth(file: str, text: str) -> None:
    from ruamel.yaml import YAML, events

    depth = 0
    for event in YAML(typ="safe", pure=True).parse(text):
        depth += isinstance(event, events.CollectionStartEvent) - isinstance(event, events.CollectionEndEvent)
        if depth > _DEEPEST:
            raise BadInput(phrases.TOO_DEEP(path=file, line=event.start_mark.line + 1, limit=_DEEPEST))
