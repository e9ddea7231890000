"""Rows that no rule over text can grade: code that is run, and prose that is judged."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.graders import Question
from zxdesk.catalog.files.json_text import value_in_cell
from zxdesk.catalog.files.options import literal_in
from zxdesk.catalog.files.table import Row, Table, is_blank
from zxdesk.core.record import JsonObject, Record


class Reading(NamedTuple):
    kind: str
    fields: Callable[[Question], JsonObject]
    """Raises ValueError or BadInput for a row that can't be used."""


class _HumanEval(Record):
    type: Literal["humaneval"]
    entry_point: str
    test: str
    canonical_solution: str | None = None


def _python(question: Question) -> JsonObject:
    from zxdesk.kinds.code.imported import python_task

    row = question.row
    if is_blank(row.cells.get("tests")) and _asserts(row.cells.get("answer")):
        return python_task(question.text, "\n".join(_items(row, "answer")), row.text("reference"))
    tests = "\n".join(_items(row, "tests"))
    return python_task(question.text, tests, row.text("reference") or row.text("answer"))


def _rubric(question: Question) -> JsonObject:
    from zxdesk.kinds.rubric.criteria import rubric_task

    row = question.row
    name = "answer" if is_blank(row.cells.get("rubric")) else "rubric"
    items = _items(row, name)
    return rubric_task(question.text, items[0] if items == [row.cells[name]] else items)


def _humaneval(question: Question) -> JsonObject:
    from zxdesk.kinds.code.imported import humaneval_task

    given = _HumanEval.model_validate(_specification(question.row))
    return humaneval_task(question.text, given.entry_point, given.test, given.canonical_solution)


NAMED = {"python": Reading("code", _python), "rubric": Reading("rubric", _rubric)}
HUMANEVAL = Reading("code", _humaneval)


def is_humaneval(row: Row) -> bool:
    given = _specification(row)
    return isinstance(given, dict) and given.get("type") == "humaneval"


def inferred_name(row: Row) -> str:
    """Empty for a row that a rule over text can grade."""
    if not is_blank(row.cells.get("tests")):
        return "python"
    return "rubric" if is_blank(row.cells.get("answer")) and not is_blank(row.cells.get("rubric")) else ""


def drop_unused_columns(questions: Sequence[Question], table: Table) -> None:
    """A column of that name may as well say what a question tests, or be a note for whoever marks it."""
    rows = [question.row for question in questions]
    named = {str(row.cells.get("grader")).strip().lower() for row in rows}
    in_use = {
        "tests": "python" in named or any(_asserts(row.cells.get("tests")) for row in rows),
        "rubric": "rubric" in named or any(is_blank(row.cells.get("answer")) for row in rows),
    }
    for name, is_used in in_use.items():
        dropped = [] if is_used else [row.cells.pop(name, None) for row in rows]
        if not all(map(is_blank, dropped)):
            table.notes.append(phrases.IGNORED_COLUMNS(place=table.file, names=name))


def _asserts(cell: object) -> bool:
    return "assert" in str(cell)


def _specification(row: Row) -> object:
    given = row.cells.get("grader")
    return value_in_cell(given, row.place) if isinstance(given, str) else given


def _items(row: Row, name: str) -> list[str]:
    """A list, also where a CSV file has it as JSON or as Python prints it."""
    given = row.cells.get(name)
    if is_blank(given):
        raise row.place.refusal(phrases.MISSING_VALUE, field=name)
    if isinstance(given, str) and (text := given.strip())[0] + text[-1] == "[]":
        given = literal_in(text, row.place) or given
    items = given if isinstance(given, list) else [given]
    if not all(isinstance(item, str) for item in items):
        raise row.place.refusal(phrases.NOT_TEXT, field=name)
    return list(map(str, items))
