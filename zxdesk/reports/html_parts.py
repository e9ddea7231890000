"""Diffs and coloured code for the report, within an allowance that keeps it quick to write and to open."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from markupsafe import Markup, escape

from zxdesk.core.blocks import CodeBlock, DiffBlock
from zxdesk.reports.diff.files import FileDiff, Status, compare, summary_of, versions_of
from zxdesk.reports.diff.pieces import Colouring, Piece, pieces_of, visible
from zxdesk.reports.diff.rows import Entry, Fold, unified
from zxdesk.reports.diff.sheet import first_rows
from zxdesk.reports.syntax import colour_lines, colour_spans, coloured_pieces

MARKUP_FOR_A_RUN = 12_000_000
MARKUP_FOR_A_COMPARISON = 400_000
MOST_ROWS = 1500
MOST_FILES = 200

_CHARACTERS_FOR_A_FILE = 80_000
_LONGEST_FOLD = 150
_LONGEST_COLOURED_BLOCK = 20_000
_SECONDS_FOR_COLOURS = 15.0
_CLASSES = {"+": "add", "-": "del", " ": "ctx"}


@dataclass(frozen=True)
class DrawnFile:
    diff: FileDiff
    name: str
    lines: Markup
    is_whole: bool


@dataclass(frozen=True)
class DrawnComparison:
    against: str
    summary: str
    files: Sequence[DrawnFile]
    unlisted: int


class Drawing:
    """As its allowance runs low, colours and folded lines go first, and changes last."""

    def __init__(self) -> None:
        self._run = ""
        self._markup_left = MARKUP_FOR_A_RUN
        self._seconds_left = _SECONDS_FOR_COLOURS
        # A file is drawn once against each of its other versions.
        self._colour_lines = lru_cache(maxsize=16)(colour_lines)

    def turn_to(self, run: str, among: int) -> None:
        """Each run has its own allowance, or the last model of a comparison would get none."""
        if run != self._run:
            self._run, self._markup_left, self._seconds_left = (
                run,
                MARKUP_FOR_A_RUN,
                _SECONDS_FOR_COLOURS / among,
            )

    def code(self, block: CodeBlock) -> Markup:
        # Every request is JSON, and its colours would treble the size of a report that has no code at all.
        if (
            block.language in ("", "json")
            or len(block.text) > _LONGEST_COLOURED_BLOCK
            or not self._can_colour
        ):
            return escape(block.text)
        started = time.monotonic()
        pieces = coloured_pieces(block.text, colour_spans(block.text, block.language))
        drawn = Markup("".join(_piece(Piece(text, text, colour)) for text, colour in pieces))
        self._seconds_left -= time.monotonic() - started
        self._markup_left -= len(drawn) - len(block.text)
        return drawn

    def comparisons(self, block: DiffBlock) -> Iterator[DrawnComparison]:
        for version in versions_of(block):
            files = compare(version.files, block.files)
            differing = [file for file in files if file.status is not Status.SAME]
            floor = max(0, self._markup_left - MARKUP_FOR_A_COMPARISON)
            drawn = [self._file(file, floor) for file in differing[:MOST_FILES]]
            yield DrawnComparison(version.label, summary_of(files), drawn, len(differing) - len(drawn))

    @property
    def _has_plenty(self) -> bool:
        return self._markup_left > MARKUP_FOR_A_RUN // 2

    @property
    def _can_colour(self) -> bool:
        return self._has_plenty and self._seconds_left > 0

    def _colouring(self, file: FileDiff) -> Colouring:
        return Colouring(*(self._colour_lines(tuple(side), path=file.path) for side in (file.old, file.new)))

    def _file(self, file: FileDiff, floor: int) -> DrawnFile:
        if self._markup_left <= floor:
            return DrawnFile(file, visible(file.path), Markup(), is_whole=False)
        started = time.monotonic()
        colouring = self._colouring(file) if self._can_colour else Colouring()
        self._seconds_left -= time.monotonic() - started
        rows, is_whole = first_rows(file, (), MOST_ROWS, _CHARACTERS_FOR_A_FILE)
        places = {row: place for place, row in enumerate(rows)}
        lines = []
        for item in unified(rows):
            if self._markup_left <= floor:
                is_whole = False
                break
            if isinstance(item, Fold):
                is_kept = self._has_plenty and self._markup_left - floor > MARKUP_FOR_A_COMPARISON // 2
                lines.append(_fold(file, item, colouring, is_kept=is_kept and len(item.new) <= _LONGEST_FOLD))
            else:
                lines.append(_line(file, item, colouring, places[item.row] if item.row.changed else None))
            self._markup_left -= len(lines[-1])
        return DrawnFile(file, visible(file.path), Markup().join(lines), is_whole)


def _fold(file: FileDiff, fold: Fold, colouring: Colouring, *, is_kept: bool) -> Markup:
    if not is_kept or sum(len(file.new[index]) for index in fold.new) > _CHARACTERS_FOR_A_FILE // 4:
        return Markup('<p class="fold">{}</p>').format(fold.label)
    lines = Markup().join(_line(file, Entry(row, is_old=False), colouring, None) for row in fold.rows())
    return Markup('<details><summary class="fold">{}</summary>{}</details>').format(fold.label, lines)


def _line(file: FileDiff, entry: Entry, colouring: Colouring, place: int | None) -> Markup:
    """Numbers and signs are attributes, so that copying the lines leaves them behind."""
    old, new = entry.numbers
    parts = []
    for changed, pieces in groupby(pieces_of(file, entry, colouring), lambda piece: piece.changed):
        text, tag = "".join(map(_piece, pieces)), "del" if entry.is_old else "ins"
        parts.append(f"<{tag}>{text}</{tag}>" if changed else text)
    row = "" if place is None else f' data-row="{place}"'
    marks = f'class="{_CLASSES[entry.sign]}" data-old="{old}" data-new="{new}"{row}'
    return Markup(f"<div {marks}><code>{''.join(parts)}</code></div>")


def _piece(piece: Piece) -> str:
    """Escaped here, and joined as plain text: Markup's own formatting is too slow for so many."""
    role, text = "sign" if piece.is_sign else piece.colour, escape(piece.shown)
    return f'<i class="{role}">{text}</i>' if role else text
