"""A question file as a table, with the layout that fits its rows."""

from collections.abc import Mapping
from pathlib import Path

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import Layout, plain_name
from zxdesk.catalog.files.formats import read_table
from zxdesk.catalog.files.layouts import QUESTIONS, SPECIFIED_QUESTIONS
from zxdesk.catalog.files.table import Row, Table, is_specification

_IFEVAL_COLUMNS = ("instruction_id_list", "kwargs")
_HUMANEVAL_COLUMNS = ("entry_point", "test", "canonical_solution")


def read_question_table(path: Path, columns: Mapping[str, str] | None) -> tuple[Table, Layout]:
    chosen = dict(columns or {})
    table = read_table(path, QUESTIONS.choosing(chosen))
    if set(_IFEVAL_COLUMNS) <= set(table.columns) and "grader" not in table.columns:
        _specify_ifeval(table)
        if "key" in table.columns and "key" not in chosen.values():
            chosen.setdefault("id", "key")
    elif {"prompt", "entry_point", "test"} <= set(table.columns) and "grader" not in table.columns:
        _specify_humaneval(table)
    layout = SPECIFIED_QUESTIONS if _specifies_graders(table, chosen) else QUESTIONS
    return table, layout.choosing(chosen)


def _specifies_graders(table: Table, chosen: Mapping[str, str]) -> bool:
    names = plain_name(chosen["grader"]) if "grader" in chosen else " ".join(QUESTIONS.names["grader"])
    columns = [column for column in table.columns if plain_name(column) in names.split()]
    cells = (row.cells.get(column) for column in columns for row in table.rows)
    return any(map(is_specification, cells))


def _specify_humaneval(table: Table) -> None:
    for row in table.rows:
        given = {column: row.cells.pop(column) for column in _HUMANEVAL_COLUMNS if column in row.cells}
        row.cells["grader"] = {"type": "humaneval"} | given
    table.columns = [*(column for column in table.columns if column not in _HUMANEVAL_COLUMNS), "grader"]
    table.notes.append(phrases.HUMANEVAL_ROWS(place=table.file))


def _specify_ifeval(table: Table) -> None:
    """Put one `grader` column in place of IFEval's two."""
    for row in table.rows:
        row.cells["grader"] = _ifeval_grader(row)
    table.columns = [*(column for column in table.columns if column not in _IFEVAL_COLUMNS), "grader"]
    table.notes.append(phrases.IFEVAL_ROWS(place=table.file))


def _ifeval_grader(row: Row) -> dict[str, object]:
    names, parameters = (row.cells.pop(column, None) for column in _IFEVAL_COLUMNS)
    if (
        not isinstance(names, list)
        or not isinstance(parameters, list)
        or len(names) != len(parameters)
        or not all(isinstance(each, dict) for each in parameters)
    ):
        raise row.place.refusal(phrases.UNEVEN_INSTRUCTIONS)
    # Hugging Face's copy gives every instruction all parameters, with null for those that it doesn't take.
    constraints = [
        {key: value for key, value in given.items() if value is not None} | {"type": name}
        for name, given in zip(names, parameters, strict=True)
    ]
    return {"type": "instructions", "all_or_nothing": "true", "constraints": constraints}
