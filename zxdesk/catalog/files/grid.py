"""Rows from a grid of cells, as CSV and spreadsheets give: finding the header and naming the columns."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import Layout, plain_name
from zxdesk.catalog.files.limits import MAX_COLUMNS
from zxdesk.catalog.files.table import Place, Row, Spoilt, Table, check_row_count
from zxdesk.core.errors import BadInput

HEADER_SEARCH_ROWS = 30
_MMLU_WIDTH = 6


class Line(NamedTuple):
    """A row of a grid that is not wholly blank."""

    place: Place
    cells: list[str | Spoilt]

    @property
    def texts(self) -> list[str]:
        """Without padding, and without the empty cells at its end."""
        texts = [str(cell).strip() for cell in self.cells]
        while texts and not texts[-1]:
            texts.pop()
        return texts


def find_header(lines: Sequence[Line], layout: Layout) -> int | None:
    top = lines[:HEADER_SEARCH_ROWS]
    return next((index for index, line in enumerate(top) if _is_header(line, layout)), None)


def is_headerless_quiz(lines: Sequence[Line], layout: Layout) -> bool:
    """MMLU's form: a question, its options and the right letter. Later rows are checked as any others."""
    top = [line.texts for line in lines[:HEADER_SEARCH_ROWS]]
    width = len(top[0]) if top else 0
    if not layout.has_options or not 4 <= width <= 12 or any(len(texts) != width for texts in top):
        return False
    letters = set(ascii_uppercase[: width - 2])
    lengths = [sum(map(len, column)) for column in zip(*top, strict=True)]
    # With an id or a subject in front, every column would be taken for its neighbour.
    asks = sum(texts[0].endswith(("?", "？", ".", "。", ":", "=")) for texts in top) * 2 >= len(top)
    starts_with_question = lengths[0] >= max(lengths) or (width == _MMLU_WIDTH and asks)
    return starts_with_question and all(texts[-1].upper() in letters for texts in top)


def grid_table(file: str, lines: Sequence[Line], layout: Layout, separator: str = "") -> Table:
    """`separator` is that of a text file. Only there can a cell slip into its neighbour's column."""
    table = Table(file, [], [], is_grid=True, separator=separator)
    if not lines:
        return table
    header, body = _split(lines, layout, table)
    check_row_count(file, body)
    if separator:
        _check_widths(header, body, table)
    width = max(len(line.cells) for line in (header, *body))
    if width > MAX_COLUMNS:
        raise BadInput(phrases.TOO_MANY_COLUMNS(place=file, limit=MAX_COLUMNS))
    _name_columns(header.texts, width, table)
    table.rows = [
        Row(line.place, dict(zip(table.columns, line.cells, strict=False)))
        for line in body
        # Files that were joined, or printed page by page, repeat their header.
        if line.cells != header.cells
    ]
    return table


def _is_header(line: Line, layout: Layout) -> bool:
    texts = line.texts
    return sum(map(bool, texts)) >= 2 and layout.is_header(texts)


def _split(lines: Sequence[Line], layout: Layout, table: Table) -> tuple[Line, Sequence[Line]]:
    index = find_header(lines, layout)
    if index is None and is_headerless_quiz(lines, layout):
        table.notes.append(phrases.HEADERLESS(place=table.file))
        first = lines[0]
        names: list[str | Spoilt] = ["question", *ascii_uppercase[: len(first.texts) - 2], "answer"]
        return Line(first.place, names + [""] * (len(first.cells) - len(names))), lines
    if index is None:
        # Unknown names still make a preview, from which the user can choose the columns.
        top = lines[:HEADER_SEARCH_ROWS]
        index = next((i for i, line in enumerate(top) if sum(map(bool, line.texts)) >= 2), 0)
    if index:
        table.notes.append(phrases.SKIPPED_TITLE(place=lines[index].place.said))
    return lines[index], lines[index + 1 :]


def _check_widths(header: Line, body: Sequence[Line], table: Table) -> None:
    expected, named = len(header.cells), len(header.texts)
    widths = Counter(len(line.cells) for line in body)
    # One more cell, even an empty one, means a stray separator, unless every row ends with a separator.
    widest = max(expected, min(widths, default=0))
    short = []
    full = [line.cells for line in body if len(line.cells) >= named]
    last_column = {cells[named - 1] for cells in full if named}
    last_but_one = {cells[named - 2] for cells in full if named > 1}
    # A short row that ends with a word of the last column has lost a cell from its middle.
    slipped = {
        cell for cell in last_column - last_but_one if str(cell).strip().isalpha() and len(str(cell)) > 1
    }
    for line in body:
        found = len(line.cells)
        too_long = found > widest or (found > named and _overflows(line, named, expected))
        if too_long or (found < named and line.cells[-1] in slipped):
            raise line.place.refusal(phrases.RAGGED, found=found, expected=named)
        if found < named:
            short.append(line.place)
    if short:
        table.notes.append(phrases.SHORT_ROWS(place=short[0].said, count=len(short)))


def _overflows(line: Line, named: int, expected: int) -> bool:
    """Text under a header cell with no name is a remark, unless a sentence has been cut at its comma."""
    filled = len(line.texts)
    is_cut = any(str(cell).startswith(" ") for cell in line.cells[1:named])
    return filled > expected or (filled > named and is_cut)


def _name_columns(names: list[str], width: int, table: Table) -> None:
    for number, name in enumerate(names + [""] * (width - len(names)), 1):
        unique = name if plain_name(name) or name == "#" else f"({number})"
        while unique in table.columns:
            unique = f"{unique} ({number})"
            table.twins[unique] = name
        table.columns.append(unique)
