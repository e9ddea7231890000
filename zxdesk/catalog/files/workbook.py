"""XLSX workbooks. A cell is read as its author sees it: 50% and 04109, not 0.5 and 4109."""

import datetime
import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from fractions import Fraction
from typing import Any

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.cell_values import float_text, moment_text
from zxdesk.catalog.files.columns import Layout, listed
from zxdesk.catalog.files.content import check_size
from zxdesk.catalog.files.grid import HEADER_SEARCH_ROWS, Line, find_header, grid_table
from zxdesk.catalog.files.limits import MAX_VALUES
from zxdesk.catalog.files.table import Place, Spoilt, Table, check_row_count, is_blank
from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt, well_formed
from zxdesk.core.written import Number

_EXCEL_DIGITS = 15
_ESCAPED_CONTROL = deferred("_x(00[01][0-9A-Fa-f])_")
_FORMAT_DECORATION = deferred(r'"[^"]*"|\[[^\]]*\]|\\.|_.')
_BARE_FORMULA = re.compile(
    rb'<c r="([A-Z]{1,3})(\d{1,7})"(?![^<>]*t="str")[^<>]*+><f[^<>]*+>(?:[^<]*+</f>)?(?:<v ?/>|<v></v>)?</c>'
)
_MERGED_CELLS = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')


def workbook_table(file: str, data: bytes, layout: Layout) -> Table:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # openpyxl warns of every feature that it would drop on saving.
            warnings.filterwarnings("ignore", module="openpyxl")
            if "[Content_Types].xml" not in archive.namelist():
                raise BadInput(phrases.BINARY(place=file))
            # zipfile unpacks no more than a member declares.
            check_size(file, sum(member.file_size for member in archive.infolist()))
            sheets = _sheets(file, data, archive)
    except BadInput:
        raise
    # A damaged workbook fails in zipfile, zlib, expat or anywhere in openpyxl, with no common error type.
    except Exception as error:
        raise BadInput(phrases.DAMAGED(place=file, format="XLSX", cause=excerpt(str(error)))) from error
    with_header = [name for name, lines in sheets.items() if find_header(lines, layout) is not None]
    chosen = next(iter(with_header or sheets), "")
    table = grid_table(file, sheets.get(chosen, []), layout)
    if others := [name for name in sheets if name != chosen]:
        table.notes.append(phrases.SKIPPED_SHEETS(place=file, name=chosen, names=listed(others)))
    return table


def _sheets(file: str, data: bytes, archive: zipfile.ZipFile) -> dict[str, list[Line]]:
    """The visible sheets that hold anything, in order."""
    import openpyxl

    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets: dict[str, list[Line]] = {}
    values = 0
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        # Some writers declare a smaller sheet than they fill.
        sheet.reset_dimensions()
        # openpyxl's streaming mode shows neither merged cells nor formulas that have no value yet.
        sheet_xml = archive.read(sheet._worksheet_path)
        uncalculated = _uncalculated(sheet_xml)
        lines = []
        for number, row in enumerate(sheet.iter_rows(), 1):
            values += len(row) or 1
            if values > MAX_VALUES:
                raise BadInput(phrases.TOO_MANY_VALUES(place=file, limit=MAX_VALUES))
            spoilt = uncalculated.get(number, ())
            cells = [
                Spoilt(phrases.UNCALCULATED, "=…") if column in spoilt else _cell(cell)
                for column, cell in enumerate(row)
            ]
            while cells and cells[-1] == "":
                cells.pop()
            if not all(map(is_blank, cells)):
                lines.append(Line(Place(file, phrases.ROW, number), cells))
                check_row_count(file, lines, HEADER_SEARCH_ROWS)
        if lines:
            _fill_merged(lines, sheet_xml)
            sheets[sheet.title] = lines
    return sheets


def _column(letters: bytes) -> int:
    from openpyxl.utils import column_index_from_string

    return column_index_from_string(letters.decode("ascii")) - 1


def _uncalculated(sheet_xml: bytes) -> dict[int, set[int]]:
    """By row, the columns of formulas that a script wrote and no spreadsheet has opened."""
    columns: dict[int, set[int]] = {}
    for letters, row in _BARE_FORMULA.findall(sheet_xml):
        columns.setdefault(int(row), set()).add(_column(letters))
    return columns


def _fill_merged(lines: list[Line], sheet_xml: bytes) -> None:
    """A cell merged downward, such as a dimension beside its questions, belongs to each of those rows."""
    numbers = [line.place.number for line in lines]
    filled = 0
    for letters, top, bottom in _MERGED_CELLS.findall(sheet_xml):
        column = _column(letters)
        first, end = bisect_left(numbers, int(top)), bisect_right(numbers, int(bottom))
        if first >= end or numbers[first] != int(top) or column >= len(lines[first].cells):
            continue
        for line in lines[first + 1 : end]:
            padding = [""] * (column + 1 - len(line.cells))
            line.cells.extend(padding)
            line.cells[column] = lines[first].cells[column]
            filled += 1 + len(padding)
        if filled > MAX_VALUES:
            raise BadInput(phrases.TOO_MANY_VALUES(place=lines[0].place.file, limit=MAX_VALUES))


def _cell(cell: Any) -> str | Spoilt:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Spoilt(phrases.CELL_ERROR, str(value))
    if isinstance(value, str):
        return well_formed(_ESCAPED_CONTROL.sub(lambda escape: chr(int(escape[1], 16)), value))
    if isinstance(value, bool):
        return "true" if value else "false"
    pattern = _FORMAT_DECORATION.sub("", cell.number_format or "").partition(";")[0].lower()
    if isinstance(value, int | float):
        return _number(value, pattern)
    if isinstance(value, datetime.date) and ("y" in pattern) != ("d" in pattern):
        return Spoilt(phrases.ACCIDENTAL_DATE, moment_text(value))
    if isinstance(value, datetime.time) and "hh" not in pattern:
        return moment_text(value).removeprefix("0")
    return moment_text(value)


def _number(value: int | float, pattern: str) -> str | Spoilt:
    if "%" in pattern:
        return f"{float_text(value * 100, _EXCEL_DIGITS)}%"
    if "?/" in pattern:
        fraction = Fraction(value).limit_denominator(999)
        if abs(fraction - Fraction(value)) < 1e-12:
            return str(fraction)
    text = str(value) if isinstance(value, int) else float_text(value, _EXCEL_DIGITS) or ""
    digits = text.lstrip("-")
    # Excel keeps 15 digits of whatever is typed, and puts zeros in place of the rest.
    if digits.isdigit() and len(digits) > _EXCEL_DIGITS and 12 < len(digits.rstrip("0")) <= _EXCEL_DIGITS:
        return Spoilt(phrases.DIGITS_LOST, text)
    if text.isdigit() and pattern.startswith("00") and not pattern.strip("0"):
        return text.zfill(len(pattern))
    return Number(text)
