"""Something to read, in a few plain shapes. HTML, PDF and Markdown all draw the same one.

Every string is text and never markup, so users' and models' words go in as they are.
"""

import base64
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, TypeVar

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed
from zxdesk.reports.charts.scene import Chart

Tone: TypeAlias = Literal["", "quiet", "good", "bad"]

# Controls, and what reorders the text around it.
_UNPRINTABLE = deferred("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_LINE_ENDS = deferred("\r\n?|[\u2028\u2029]")


@dataclass(frozen=True)
class Heading:
    text: str
    level: Literal[1, 2, 3] = 2
    """1 begins a chapter, on a new page."""
    half: bool = False
    """Its section is narrow enough to stand beside the next such one."""
    short: str = ""
    """A chapter's name where there is little room."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    style: Literal["plain", "lead", "quiet"] = "plain"


@dataclass(frozen=True)
class Notice:
    """What a reader must not miss."""

    text: str


@dataclass(frozen=True)
class Link:
    """Where a click leads, which only HTML has."""

    run: str
    label: str = ""
    trials: Sequence[Trial] = ()
    """With none, it leads to the run's chapter."""
    beside: str = ""
    """Another run, whose answer to the first trial is shown next to this one's."""


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone = ""
    link: Link | None = None


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    """Empty for a list of names and values."""
    rows: Sequence[Sequence[str | Cell]]
    numeric: Sequence[int] = ()
    """The columns that are set to the right."""

    def cells(self) -> list[list[Cell]]:
        return [[Cell(cell) if isinstance(cell, str) else cell for cell in row] for row in self.rows]


@dataclass(frozen=True)
class Code:
    text: str
    language: str = ""
    """As Pygments names it. The lines of a `diff` are coloured by their signs."""


@dataclass(frozen=True)
class Image:
    data: bytes
    """PNG or JPEG."""
    description: str

    @property
    def address(self) -> str:
        kind = "jpeg" if self.data.startswith(b"\xff\xd8") else "png"
        return f"data:image/{kind};base64,{base64.b64encode(self.data).decode()}"


@dataclass(frozen=True)
class Drawn:
    """A chart, without its title. Markdown has only its figures."""

    chart: Chart
    figures: Table | None = None
    link_of: Callable[[str], Link | None] = lambda key: None
    """By a mark's key."""
    has_figures: bool = False
    """The chart says enough, so the PDF leaves them out."""


@dataclass(frozen=True)
class Folded:
    """A long table. HTML opens it on a click, and paper has its first rows, if any."""

    title: str
    table: Table
    rows_on_paper: int
    is_open: bool = False


@dataclass(frozen=True)
class Answers:
    """In HTML, every answer of a run with its evidence. Paper has no room for that."""

    run: str
    on_paper: Sequence["Part"]


@dataclass(frozen=True)
class Contents:
    """The chapters with their pages. Only PDF has pages."""


PaperPart: TypeAlias = Contents | Heading | Paragraph | Notice | Table | Code | Image | Drawn
Part: TypeAlias = PaperPart | Folded | Answers
PartT = TypeVar("PartT", bound=Part)


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    parts: Sequence[Part]


def on_paper(parts: Iterable[Part]) -> Iterator[PaperPart]:
    for part in parts:
        if isinstance(part, Answers):
            yield from on_paper(part.on_paper)
        elif isinstance(part, Folded):
            rows, title = part.table.rows[: part.rows_on_paper], part.title
            if len(rows) < len(part.table.rows):
                cut = _("{title} (the first {count:,}; the HTML report has them all)")
                title = cut.format(title=title, count=len(rows))
            if rows:
                yield from (Heading(title, 3), replace(part.table, rows=rows))
        else:
            yield part


def _sections_of(parts: Iterable[PartT]) -> list[list[PartT]]:
    """Cut before each heading of level 1 or 2, and before the contents."""
    sections: list[list[PartT]] = []
    for part in parts:
        if not sections or isinstance(part, Contents) or (isinstance(part, Heading) and part.level < 3):
            sections.append([])
        sections[-1].append(part)
    return sections


def rows_of(parts: Iterable[PartT]) -> list[list[list[PartT]]]:
    """The sections, with narrow neighbours in pairs."""
    rows: list[list[list[PartT]]] = []
    for section in _sections_of(parts):
        if rows and len(rows[-1]) == 1 and _is_half(rows[-1][0]) and _is_half(section):
            rows[-1].append(section)
        else:
            rows.append([section])
    return rows


def _is_half(section: Sequence[Part]) -> bool:
    return isinstance(section[0], Heading) and section[0].half


def printable(text: str) -> str:
    """With one kind of line end, and nothing that would steer a terminal or reorder a page."""
    return _UNPRINTABLE.sub("\ufffd", _LINE_ENDS.sub("\n", well_formed(text)))
