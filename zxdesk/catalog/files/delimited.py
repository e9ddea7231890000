"""CSV and TSV, with the separator found from the header."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import Layout
from zxdesk.catalog.files.grid import HEADER_SEARCH_ROWS, Line, find_header, grid_table, is_headerless_quiz
from zxdesk.catalog.files.limits import MAX_BYTES, MAX_VALUES
from zxdesk.catalog.files.table import Place, Spoilt, Table, check_row_count
from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred

_SEPARATORS = ",;\t|"
_SAMPLE_LENGTH = 1_000_000
_DECLARATION = deferred(r'"?sep=([^\w"\r\n])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_TEXT_FORMULA = deferred(r'="([^"]*)"')
_ROUNDED_NUMBER = deferred(r"\d[.,]\d{5}E\+1[1-9]")


def delimited_table(file: str, text: str, layout: Layout) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    candidates = _SEPARATORS
    if declared := _DECLARATION.match(text):
        candidates, text = declared[1], text[declared.end() :]
    samples = {separator: _sample(file, text, separator) for separator in candidates}
    separator = max(samples, key=lambda each: _fit(samples[each], layout))
    if text.count(separator) + text.count("\n") + text.count("\r") > MAX_VALUES:
        raise BadInput(phrases.TOO_MANY_VALUES(place=file, limit=MAX_VALUES))
    padded = _is_padded(samples[separator], layout)
    try:
        lines = list(_lines(file, text, separator, padded=padded))
    except BadInput:
        lines = list(_lines(file, text, separator, padded=padded, quoted=False))
        if not _quotes_are_text(lines, layout):
            raise
    table = grid_table(file, lines, layout, separator)
    # Saved replies may well hold tables of their own.
    if "question" in layout.names:
        _refuse_swallowed_rows(lines, separator)
    return table


def _lines(
    file: str, text: str, separator: str, *, padded: bool = False, quoted: bool = True, strict: bool = True
) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=padded,
        strict=strict,
    )
    number, count = 1, 0
    try:
        for cells in reader:
            if "".join(cells).strip():
                count += 1
                check_row_count(file, range(count), HEADER_SEARCH_ROWS)
                yield Line(Place(file, phrases.LINE, number), [_cell(cell) for cell in cells])
            number = reader.line_num + 1
    except csv.Error as error:
        raise Place(file, phrases.LINE, number).refusal(phrases.BAD_QUOTE) from error


def _cell(text: str) -> str | Spoilt:
    """Undo what passing through Excel does: ="007" protects text, and 1.23457E+18 has lost its digits."""
    if text.startswith('="') and (formula := _TEXT_FORMULA.fullmatch(text)):
        return formula[1]
    if "E+" in text and _ROUNDED_NUMBER.fullmatch(text):
        return Spoilt(phrases.DIGITS_LOST, text)
    return text


def _sample(file: str, text: str, separator: str) -> list[Line]:
    lines: list[Line] = []
    with suppress(BadInput):
        top = _lines(file, text[:_SAMPLE_LENGTH], separator, strict=False)
        lines.extend(islice(top, HEADER_SEARCH_ROWS))
    return lines


def _fit(lines: list[Line], layout: Layout) -> tuple[bool, bool, int]:
    """A known header decides. Failing that, the separator that splits the most rows alike."""
    widths = [len(line.cells) for line in lines if len(line.cells) > 1]
    alike = max(map(widths.count, widths), default=0)
    return find_header(lines, layout) is not None, is_headerless_quiz(lines, layout), alike


def _is_padded(lines: list[Line], layout: Layout) -> bool:
    """A space after each separator is layout only if the header has it too; else it is part of the cell."""
    header = lines[find_header(lines, layout) or 0].cells if lines else []
    return len(header) > 1 and all(str(cell).startswith(" ") for cell in header[1:] if cell)


def _quotes_are_text(lines: list[Line], layout: Layout) -> bool:
    """Whether the file was written with no quoting at all, as in: "Hello" in French?,Bonjour."""
    rows = lines[find_header(lines, layout) or 0 :]
    cells = (str(cell).strip() for line in rows for cell in line.cells)
    return len({len(line.cells) for line in rows}) == 1 and all(
        cell.count('"') % 2 == 0 and not cell.endswith('"') for cell in cells if cell.startswith('"')
    )


def _refuse_swallowed_rows(lines: list[Line], separator: str) -> None:
    """An unclosed quote that a later inch mark closes is valid CSV. It shows as a cell made of whole rows."""
    # Prose puts a space after its commas.
    bare_separator = re.compile(re.escape(separator) + "(?! )")
    for line in lines:
        for column, cell in enumerate(line.cells):
            if isinstance(cell, str) and "\n" in cell and cell[-1].isdigit():
                counts = [len(bare_separator.findall(part)) for part in cell.split("\n")]
                last = len(line.cells) - 1
                fits_rows = counts == [last - column, *[last] * (len(counts) - 2), column]
                # In the last column, this is also the shape of an answer that ends with a small table.
                if fits_rows and 0 < last != column:
                    raise line.place.refusal(phrases.BAD_QUOTE)
