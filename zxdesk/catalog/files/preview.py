"""A look at a question file before it is read, from which the user can choose its columns."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from zxdesk.catalog.files.columns import map_columns
from zxdesk.catalog.files.layouts import QUESTIONS
from zxdesk.catalog.files.question_table import read_question_table

QUESTION_FIELDS = tuple(QUESTIONS.names)


@dataclass(frozen=True)
class FilePreview:
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """The first rows, with one text for each column."""
    mapping: dict[str, str]
    """The column of each field that was found. Option columns are the fields A, B, C…"""


def preview_question_file(
    path: Path, columns: Mapping[str, str] | None = None, rows: int = 20
) -> FilePreview:
    """Fails only if the file can't be read as rows at all; missing columns and bad answers still show."""
    table, layout = read_question_table(path, columns)
    mapping: dict[str, str] = {}
    for column, field in map_columns(table, layout).fields.items():
        mapping.setdefault(field, column)
    return FilePreview(
        columns=tuple(table.columns),
        rows=tuple(tuple(_shown(row.cells.get(name)) for name in table.columns) for row in table.rows[:rows]),
        mapping=mapping,
    )


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)
