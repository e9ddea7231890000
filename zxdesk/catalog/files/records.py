"""Rows from JSON and YAML, however the file wraps them."""

from collections.abc import Callable
from typing import Any

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import Layout, listed
from zxdesk.catalog.files.json_text import checked, parse_json
from zxdesk.catalog.files.limits import MAX_COLUMNS
from zxdesk.catalog.files.table import Place, Row, Table, check_row_count
from zxdesk.catalog.files.yaml_text import parse_yaml
from zxdesk.core.errors import BadInput
from zxdesk.core.text import excerpt


def json_table(file: str, text: str, layout: Layout) -> Table:
    table = _table(file, parse_json(file, text), layout, lambda _value: None)
    table.marks_numbers = True
    return table


def yaml_table(file: str, text: str, layout: Layout) -> Table:
    stream = parse_yaml(file, text)
    documents = [
        (Place(file, phrases.LINE, stream.lines.get(id(each), 1)), each) for each in stream.documents
    ]
    return _table(file, documents, layout, lambda value: stream.lines.get(id(value)))


def _table(
    file: str, documents: list[tuple[Place, object]], layout: Layout, line_of: Callable[[object], int | None]
) -> Table:
    table = Table(file, [], [])
    for place, document in documents:
        items = document if isinstance(document, list) else None
        if len(documents) == 1 and isinstance(document, dict) and not _is_row(document, layout):
            items = _unwrapped(document, layout, table)
        if items is None:
            table.rows.append(_row(place, document))
            continue
        check_row_count(file, range(len(table.rows) + len(items)))
        for number, item in enumerate(items, len(table.rows) + 1):
            line = line_of(item)
            where = Place(file, phrases.LINE, line) if line else Place(file, phrases.ROW, number)
            table.rows.append(_row(where, item))
    table.columns = list(dict.fromkeys(name for row in table.rows for name in row.cells))
    if len(table.columns) > MAX_COLUMNS:
        raise BadInput(phrases.TOO_MANY_COLUMNS(place=file, limit=MAX_COLUMNS))
    return table


def _row(place: Place, value: object) -> Row:
    cells = checked(value, place)
    if not isinstance(cells, dict):
        raise place.refusal(phrases.NOT_A_ROW, value=excerpt("null" if cells is None else str(cells), 40))
    return Row(place, cells)


def _is_row(document: dict[str, Any], layout: Layout) -> bool:
    names = [name for name, value in document.items() if isinstance(value, str | bool) or _has_type(value)]
    if "reply" in layout.names:
        names += [name for name, value in document.items() if _is_conversation(value)]
    return layout.is_header([*names, "grader"] if "instruction_id_list" in document else names)


def _is_conversation(value: Any) -> bool:
    return _is_list_of_objects(value) and "role" in value[0]


def _has_type(value: object) -> bool:
    """A grader's specification has a type; a column that pandas saved has only row numbers."""
    return isinstance(value, dict) and "type" in value


def _unwrapped(wrapper: dict[str, Any], layout: Layout, table: Table) -> list[Any] | None:
    """The rows inside an object; None if it holds none, and so must be a row itself."""
    if layout.is_header(list(wrapper)) and (rows := _from_columns(wrapper)) is not None:
        return rows
    if wrapper and all(isinstance(value, dict) and _is_row(value, layout) for value in wrapper.values()):
        return [row if layout.has_id(list(row)) else {"id": key} | row for key, row in wrapper.items()]
    lists = [name for name, value in wrapper.items() if _is_list_of_objects(value)]
    fitting = [name for name in lists if layout.is_header(list(wrapper[name][0]))] or lists
    if len(fitting) > 1:
        raise BadInput(phrases.SEVERAL_LISTS(place=table.file, names=listed(fitting)))
    if not fitting:
        inner = [name for name, value in wrapper.items() if isinstance(value, dict)]
        fitting = [name for name in inner if any(map(_is_list_of_objects, wrapper[name].values()))]
    if len(fitting) != 1:
        return [] if all(value == [] for value in wrapper.values()) else None
    if others := [name for name in wrapper if name != fitting[0]]:
        table.notes.append(phrases.IGNORED_COLUMNS(place=table.file, names=listed(others)))
    content = wrapper[fitting[0]]
    return content if isinstance(content, list) else _unwrapped(content, layout, table)


def _is_list_of_objects(value: object) -> bool:
    return isinstance(value, list) and bool(value) and not isinstance(value[0], str | list | bool | None)


def _from_columns(columns: dict[str, Any]) -> list[Any] | None:
    """A table saved by column: lists of one length, or pandas' objects keyed by row number."""
    values = list(columns.values())
    if all(isinstance(column, dict) and column.keys() == values[0].keys() for column in values):
        values = [[column[key] for key in values[0]] for column in values]
    if not all(isinstance(column, list) and len(column) == len(values[0]) for column in values):
        return None
    return [dict(zip(columns, cells, strict=True)) for cells in zip(*values, strict=True)]
