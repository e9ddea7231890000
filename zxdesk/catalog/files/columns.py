"""Which column of a file holds which field."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_uppercase
from typing import Self

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.table import Row, Spoilt, Table, is_blank
from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt

_SEPARATORS = deferred(r"[\s_\-*:.#\ufeff\u200b]+")
_OPTION = deferred(r"(?:option|choice|opt|answer|选项)?([a-z])(?:选项)?|(?:option|choice|选项)([1-9])")


def plain_name(name: str) -> str:
    """A column's name without its letter case, width, spaces and decoration."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).casefold())


def listed(names: Iterable[str]) -> str:
    return excerpt(", ".join(excerpt(name, 40) for name in names), 300)


@dataclass(frozen=True)
class Layout:
    """The fields of one sort of file."""

    names: Mapping[str, Sequence[str]]
    """For each field, its plain names in falling ranks. Names of one rank are joined by spaces."""
    required: tuple[tuple[str, ...], ...]
    """A file needs one field of each group. The first of a group is the one to ask for."""
    has_options: bool = False
    """Columns A, B, C… are options. Each becomes a field named by its label."""
    incidental: frozenset[str] = frozenset()
    """Fields whose names often mean something else, so that nothing in their columns stops the reading."""
    chosen: Mapping[str, str] = field(default_factory=dict)
    """The user's own choice of a column for a field; an empty name means none."""

    def choosing(self, chosen: Mapping[str, str] | None) -> Self:
        return replace(self, chosen=chosen or {})

    def is_header(self, cells: Sequence[str]) -> bool:
        plain = {plain_name(cell) for cell in cells if len(cell) < 200}
        return all(any(plain & self._names_of(name) for name in group) for group in self.required)

    def has_id(self, cells: Sequence[str]) -> bool:
        return not self._names_of("id").isdisjoint(map(plain_name, cells))

    def _names_of(self, field_name: str) -> set[str]:
        usual = " ".join(self.names[field_name]).split()
        return {*usual, plain_name(self.chosen.get(field_name, "")) or field_name}


@dataclass
class ColumnMap:
    fields: dict[str, str] = field(default_factory=dict)
    """The field of each column in use. Rows of JSON may spell one field in several ways."""
    problems: list[BadInput] = field(default_factory=list)
    """Kept, not raised, so that a preview can still show the file."""
    ignored: list[str] = field(default_factory=list)


def map_columns(table: Table, layout: Layout) -> ColumnMap:
    filled = _filled_columns(table)
    found = ColumnMap()
    _map_chosen(table, layout, found)
    if layout.has_options and "choices" not in layout.chosen:
        free = [name for name in filled if name not in found.fields and name not in table.twins]
        found.fields |= _option_columns(free, table.columns, layout)
    for field_name, ranks in layout.names.items():
        if field_name not in layout.chosen:
            free = [name for name in filled if name not in found.fields and name not in table.twins]
            doubts = ColumnMap() if field_name in layout.incidental else found
            found.fields |= dict.fromkeys(_best_columns(table, field_name, ranks, free, doubts), field_name)
    essential = {name for name, field_name in found.fields.items() if field_name not in layout.incidental}
    for twin, first in table.twins.items():
        if twin in filled and twin not in found.fields and first in essential:
            found.problems.append(BadInput(phrases.DUPLICATE_COLUMN(place=table.file, name=first)))
    found.ignored = [name for name in filled if name not in found.fields]
    return found


def rows_by_field(table: Table, layout: Layout) -> list[Row]:
    """The table's rows with fields in place of columns. What is ignored goes into the table's notes."""
    found = map_columns(table, layout)
    if found.problems:
        raise found.problems[0]
    for group in layout.required:
        if set(group).isdisjoint(found.fields.values()):
            _claim_empty_column(table, layout, group[0], found)
    if found.ignored:
        table.notes.append(phrases.IGNORED_COLUMNS(place=table.file, names=listed(found.ignored)))
    return [_renamed(row, found.fields, layout.incidental) for row in table.rows]


def _claim_empty_column(table: Table, layout: Layout, name: str, found: ColumnMap) -> None:
    """A required column that is there but empty is for its rows to judge: empty replies are replies."""
    usual = " ".join(layout.names[name]).split()
    for column in table.columns:
        if plain_name(column) in usual and column not in found.fields and name not in layout.chosen:
            found.fields[column] = name
            return
    raise BadInput(phrases.NO_COLUMN(place=table.file, field=name, names=listed(table.columns)))


def _renamed(row: Row, fields: Mapping[str, str], incidental: frozenset[str]) -> Row:
    cells: dict[str, object] = {}
    for column, value in row.cells.items():
        name = fields.get(column)
        if name is None or (name in incidental and (name in cells or isinstance(value, Spoilt))):
            continue
        if isinstance(value, Spoilt):
            raise row.place.refusal(value.phrase, value=value.shown)
        if is_blank(cells.get(name)):
            cells[name] = value
        elif not is_blank(value):
            raise row.place.refusal(phrases.DUPLICATE_KEY, name=name)
    return Row(row.place, cells)


def _filled_columns(table: Table) -> list[str]:
    filled: set[str] = set()
    for row in table.rows:
        filled.update(name for name in row.cells.keys() - filled if not is_blank(row.cells[name]))
        if len(filled) == len(table.columns):
            break
    return [name for name in table.columns if name in filled]


def _map_chosen(table: Table, layout: Layout, found: ColumnMap) -> None:
    for field_name, wanted in layout.chosen.items():
        alike = [name for name in table.columns if plain_name(name) == plain_name(wanted)]
        column = wanted if wanted in table.columns else next(iter(alike), None)
        if field_name not in layout.names and not (layout.has_options and is_option_label(field_name)):
            problem = phrases.NO_SUCH_FIELD(place=table.file, name=field_name, names=listed(layout.names))
        elif not wanted:
            continue
        elif column is None:
            problem = phrases.NO_SUCH_COLUMN(place=table.file, name=wanted, names=listed(table.columns))
        elif column in found.fields:
            problem = phrases.COLUMN_CHOSEN_TWICE(place=table.file, name=column)
        else:
            found.fields[column] = field_name
            continue
        found.problems.append(BadInput(problem))


def is_option_label(field_name: str) -> bool:
    return len(field_name) == 1 and field_name in ascii_uppercase + "123456789"


def _option_columns(free: Sequence[str], columns: Sequence[str], layout: Layout) -> dict[str, str]:
    """Labels count only in an unbroken run from A or 1, so that columns named Q and A are no options."""
    labels = {}
    for name in columns:
        if match := _OPTION.fullmatch(plain_name(name)):
            labels[name] = (match[1] or match[2]).upper()
    present = {*labels.values(), *layout.chosen}
    for alphabet in (ascii_uppercase, "123456789"):
        length = next((i for i, label in enumerate(alphabet) if label not in present), len(alphabet))
        wanted = set(alphabet[:length]) - set(layout.chosen)
        if length >= 2:
            return {name: labels[name] for name in free if labels.get(name) in wanted}
    return {}


def _best_columns(
    table: Table, field_name: str, ranks: Sequence[str], free: Sequence[str], found: ColumnMap
) -> list[str]:
    by_rank = [[name for name in free if plain_name(name) in rank.split()] for rank in ranks]
    best = next((names for names in by_rank if names), [])
    for rival in best[1:]:
        if plain_name(rival) == plain_name(best[0]) and table.is_grid:
            found.problems.append(BadInput(phrases.DUPLICATE_COLUMN(place=table.file, name=best[0])))
        elif plain_name(rival) != plain_name(best[0]) and (table.is_grid or _meet(table, best[0], rival)):
            problem = phrases.RIVAL_COLUMNS(place=table.file, first=best[0], second=rival, field=field_name)
            found.problems.append(BadInput(problem))
    if table.is_grid or not best:
        return best
    # Files that were joined together may call one field by its own name here and by a usual one there.
    return best + [name for name in by_rank[1] if name not in best and not _meet(table, best[0], name)]


def _meet(table: Table, first: str, second: str) -> bool:
    return any(first in row.cells and second in row.cells for row in table.rows)
