"""A table as strips: its columns fit the page, and its header follows it onto the next."""

from collections.abc import Sequence
from dataclasses import replace

from zxdesk.core.patterns import deferred
from zxdesk.reports.document import Cell, Table
from zxdesk.reports.pdf.strips import Line, Strip, Style, Typesetter, fill, held_together, merged

_GUTTER = 15
_PADDING = 3
_MOST_LINES_KEPT_WHOLE = 12
_WIDEST_NAME = 84
_WIDEST_WORD = 100
_BREAKS = deferred(r"[\s/-]")
_TONES = {"": "text", "quiet": "quiet", "good": "passed", "bad": "failed"}


def table_strips(setter: Typesetter, table: Table, width: float) -> list[Strip]:
    rows = table.cells()
    if not rows:
        return []
    if not table.header:
        rows = [[replace(row[0], tone=row[0].tone or "quiet"), *row[1:]] for row in rows]
    names = [Cell(name, "quiet") for name in table.header]
    style = Style(10 if len(rows[0]) > 7 else 11)
    widths = _column_widths(setter, names, rows, style, width)

    def row_strips(cells: Sequence[Cell], rule: str) -> list[Strip]:
        columns = [
            setter.lines(cell.text, replace(style, colour=_TONES[cell.tone]), room)
            for cell, room in zip(cells, widths, strict=True)
        ]
        lines = [_across(columns, n, widths, table.numeric, style) for n in range(max(map(len, columns)))]
        first = merged((0, [Strip(_PADDING), lines[0]]))
        strips = [first, *lines[1:]]
        strips[-1] = merged((0, [strips[-1], Strip(_PADDING), Strip(1, [(0, 0, fill(rule, width, 0.7))])]))
        return [merged((0, strips))] if len(strips) <= _MOST_LINES_KEPT_WHOLE else strips

    header = [replace(strip, keep=True) for strip in row_strips(names, "faint")] if names else []
    body = [replace(strip, header=header) for row in rows for strip in row_strips(row, "line")]
    return [*header, *held_together(body, ends=3)]


def _across(
    columns: Sequence[Sequence[Line]],
    number: int,
    widths: Sequence[float],
    numeric: Sequence[int],
    style: Style,
) -> Strip:
    paints, left = [], 0.0
    for index, (lines, room) in enumerate(zip(columns, widths, strict=True)):
        if number < len(lines):
            line = lines[number]
            paints.append((left + (room - line.width if index in numeric else 0), 0.0, line))
        left += room + _GUTTER
    return Strip(style.line_height, paints)


def _column_widths(
    setter: Typesetter, names: Sequence[Cell], rows: Sequence[Sequence[Cell]], style: Style, width: float
) -> list[float]:
    """Narrow columns get all they want, and the wide ones share the rest. Headers wrap before cells do."""
    room = width - _GUTTER * (len(rows[0]) - 1)

    def widest(texts: set[str]) -> float:
        return max(setter.width(line[:200], style) for text in texts for line in text.split("\n"))

    wanted = [widest({cell.text for cell in column}) for column in zip(*rows, strict=True)]
    for index, name in enumerate(names):
        wanted[index] = max(wanted[index], min(widest({name.text}), _WIDEST_NAME))
    if names:
        whole = [max(each, widest({name.text})) for each, name in zip(wanted, names, strict=True)]
        more, spare = sum(whole) - sum(wanted), max(0, room - sum(wanted))
        wanted = [a + (b - a) * min(1, spare / (more or 1)) for a, b in zip(wanted, whole, strict=True)]
    if sum(wanted) <= room:
        if names:
            return [each * room / sum(wanted) for each in wanted]
        first = min(max(wanted[0], room / 4), wanted[0] + room - sum(wanted))
        return [first, *(each * (room - first) / sum(wanted[1:]) for each in wanted[1:])]
    columns = [[cell.text for cell in column] for column in zip(*rows, strict=True)]
    least = [min(widest(set(_BREAKS.split(" ".join(texts)))), _WIDEST_WORD) for texts in columns]
    for index, name in enumerate(names):
        least[index] = max(least[index], min(widest({name.text}), _WIDEST_NAME, 0.9 * room / len(names)))
    return _shared(room, wanted, least, [1 + sum(map(len, texts)) for texts in columns])


def _shared(room: float, wanted: Sequence[float], least: Sequence[float], bulk: Sequence[int]) -> list[float]:
    """Each first gets its least, so that words and numbers aren't broken. The rest goes by bulk of text."""
    scale = min(1, room / sum(least))
    widths = [each * scale for each in least]
    left, unserved = room - sum(widths), sum(bulk)
    for index in sorted(range(len(wanted)), key=lambda at: (wanted[at] - widths[at]) / bulk[at]):
        more = wanted[index] - widths[index]
        # A column that lacks only a little gets it, or many of its rows would wrap by one word.
        more = min(more, max(left * bulk[index] / unserved, min(left / len(wanted), _WIDEST_WORD / 2)))
        widths[index] += more
        left, unserved = left - more, unserved - bulk[index]
    return widths
