"""One line in pieces: its syntax colours, what changed within it, and signs for what can't be seen."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from zxdesk.core.i18n import _
from zxdesk.core.patterns import deferred
from zxdesk.reports.diff.files import FileDiff, Status
from zxdesk.reports.diff.matching import Budget, alike_at_start, stretches
from zxdesk.reports.diff.rows import Entry
from zxdesk.reports.syntax import Span, colour_lines

LONGEST_LINE = 1000

_BEFORE_A_CHANGE = 60
_STEPS_FOR_A_LINE = 10_000
_LEAST_IN_COMMON = 0.3
_TOKEN = deferred(r"[A-Za-z0-9_]+|.", re.DOTALL)
# Controls, spaces other than the usual one, characters of no width, and those that reorder text.
_UNSEEN = deferred(
    "[\x00-\x08\x0a-\x1f\x7f-\xa0\xad\u061c\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f"
    "\u3000\ufdd0-\ufdef\ufeff\ufffc\U000e0000-\U000e007f]"
)
_BLANK_SIGNS = str.maketrans({" ": "·", "\t": "→   "})


class Piece(NamedTuple):
    shown: str
    real: str
    """What it stands for, and what copying it gives."""
    colour: str = ""
    changed: bool = False

    @property
    def is_sign(self) -> bool:
        return self.shown != self.real


class Colouring(NamedTuple):
    """For each line. Either may stop short."""

    old: Sequence[Sequence[Span]] = ()
    new: Sequence[Sequence[Span]] = ()


def colouring_of(file: FileDiff) -> Colouring:
    new = colour_lines(file.new, path=file.path)
    if file.status is Status.SAME:
        return Colouring(new, new)
    return Colouring(colour_lines(file.old, path=file.path), new)


def pieces_of(file: FileDiff, entry: Entry, colouring: Colouring) -> list[Piece]:
    index, row = entry.line, entry.row
    if index is None:
        return []
    text, ending = split_ending((file.old if entry.is_old else file.new)[index])
    other, other_ending = None, None
    if row.changed and row.old is not None and row.new is not None:
        other, other_ending = split_ending(file.new[row.new] if entry.is_old else file.old[row.old])
    # Of a long line, the part around its first difference is shown.
    start = 0
    if other is not None and max(len(text), len(other)) > LONGEST_LINE:
        start = max(0, alike_at_start(text, other) - _BEFORE_A_CHANGE)
    end = min(len(text), start + LONGEST_LINE)
    changes = []
    if other is not None:
        mine, theirs = text[start:end], other[start : start + LONGEST_LINE]
        sides = _changes(mine, theirs) if entry.is_old else _changes(theirs, mine)[::-1]
        changes = [range(start + each.start, start + each.stop) for each in sides[0]]
    coloured = colouring.old if entry.is_old else colouring.new
    trailing = len(text.rstrip(" \t")) if row.changed else len(text)
    pieces = [
        Piece("…", text[:start]),
        *_cut(text, range(start, end), coloured[index] if index < len(coloured) else (), changes, trailing),
        Piece("…", text[end:]),
    ]
    pieces = [piece for piece in pieces if piece.real]
    if other_ending not in (None, ending) or (row.changed and not ending and file.status is Status.CHANGED):
        name = {"\n": "LF", "\r\n": "CRLF"}.get(ending) or _("no line break")
        pieces.append(Piece(f" ‹{name}›", "", changed=other_ending not in (None, ending)))
    return pieces


def split_ending(line: str) -> tuple[str, str]:
    size = 2 if line.endswith("\r\n") else int(line.endswith("\n"))
    return line[: len(line) - size], line[len(line) - size :]


def visible(text: str) -> str:
    """On one line, and with nothing in it that could hide or reorder the rest."""
    return _UNSEEN.sub(lambda match: _sign(match[0]), text)


def _sign(character: str) -> str:
    return {"\r": "‹CR›", "\n": "‹LF›"}.get(character) or f"‹U+{ord(character):04X}›"


def _changes(old: str, new: str) -> tuple[list[range], list[range]]:
    """Nothing for lines with little in common, in which marks would only be noise."""
    tokens = _TOKEN.findall(old), _TOKEN.findall(new)
    old_at, new_at = ([0, *accumulate(map(len, side))] for side in tokens)
    found = stretches(*tokens, Budget(_STEPS_FOR_A_LINE))
    gone = [range(old_at[each.old.start], old_at[each.old.stop]) for each in found if each.changed]
    come = [range(new_at[each.new.start], new_at[each.new.stop]) for each in found if each.changed]
    kept = _ink(old) - sum(_ink(old[each.start : each.stop]) for each in gone)
    return (gone, come) if kept >= _LEAST_IN_COMMON * max(_ink(old), _ink(new)) else ([], [])


def _ink(text: str) -> int:
    return len("".join(text.split()))


def _cut(
    text: str, part: range, spans: Sequence[Span], changes: Sequence[range], trailing: int
) -> Iterator[Piece]:
    colours = {at: span.colour for span in spans for at in range(span.start, min(span.end, part.stop))}
    changed = {at for each in changes for at in each}
    # Decided apart from the colours, so that they never alter the text.
    blank = {at for each in changes if not text[each.start : each.stop].strip(" \t") for at in each}
    edges = {part.start, part.stop, trailing}
    edges.update(edge for span in spans for edge in (span.start, span.end))
    edges.update(edge for each in changes for edge in (each.start, each.stop))
    edges.update(edge for match in _UNSEEN.finditer(text, part.start, part.stop) for edge in match.span())
    for start, end in pairwise(sorted(edge for edge in edges if part.start <= edge <= part.stop)):
        real = text[start:end]
        shown = real.translate(_BLANK_SIGNS) if start >= trailing or start in blank else visible(real)
        yield Piece(shown, real, colours.get(start, ""), start in changed)
