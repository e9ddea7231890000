"""Rows with their place in a file: what every format is read into."""

from collections.abc import Sized
from dataclasses import dataclass, field
from typing import NamedTuple

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.limits import MAX_ROWS
from zxdesk.core.errors import BadInput
from zxdesk.core.messages import Message, Phrase


class Place(NamedTuple):
    """A line or a row. It is worded only when needed, as most rows are never spoken of."""

    file: str
    unit: Phrase
    number: int

    @property
    def said(self) -> Message:
        return self.unit(file=self.file, number=self.number)

    def refusal(self, phrase: Phrase, /, **params: object) -> BadInput:
        return BadInput(phrase(place=self.said, **params))


@dataclass(frozen=True)
class Spoilt:
    """A cell whose meaning is lost. It stops the reading only if its column is used."""

    phrase: Phrase
    shown: str

    def __str__(self) -> str:
        return self.shown


class Row(NamedTuple):
    place: Place
    cells: dict[str, object]
    """Text, `Spoilt`, None, or lists and dicts of those."""

    def text(self, name: str) -> str:
        """A cell exactly as written; empty when absent."""
        value = self.cells.get(name)
        if value is None:
            return ""
        if not isinstance(value, str):
            raise self.place.refusal(phrases.NOT_TEXT, field=name)
        return str(value)


@dataclass
class Table:
    file: str
    columns: list[str]
    rows: list[Row]
    notes: list[Message] = field(default_factory=list)
    is_grid: bool = False
    """From CSV or a spreadsheet, where padding and line endings come from the tool and not the author."""
    marks_numbers: bool = False
    """From JSON or Parquet, where digits that are not a `Number` were written as text on purpose."""
    separator: str = ""
    twins: dict[str, str] = field(default_factory=dict)
    """For a column that repeats an earlier one's name: the name it was given here, and the earlier one."""


def is_blank(value: object) -> bool:
    if isinstance(value, str):
        return not value or value.isspace()
    return value is None or value == [] or value == {}


def is_specification(value: object) -> bool:
    """Whether a cell is a grader with all its fields, and not a grader's name."""
    return (
        value.lstrip().startswith("{") if isinstance(value, str) else isinstance(value, dict) and bool(value)
    )


def check_row_count(file: str, rows: Sized, headers: int = 0) -> None:
    if len(rows) > MAX_ROWS + headers:
        raise BadInput(phrases.TOO_MANY_ROWS(place=file, limit=MAX_ROWS))
