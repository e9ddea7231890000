"""Something to read, in a few plain shapes. HTML, PDF and Markdown all draw the same one.

Every string is text and never markup, so users' and models' words go in as they are.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from zxdesk.core.text import well_formed

Tone: TypeAlias = Literal["", "quiet", "good", "bad"]

# Controls, and what reorders the text around it.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_LINE_ENDS = re.compile("\r\n?|[\u2028\u2029]")


@dataclass(frozen=True)
class Heading:
    text: str
    level: Literal[1, 2, 3] = 2
    """1 begins a chapter, on a new page."""
    half: bool = False
    """Its section is narrow enough to stand beside the next such one."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    style: Literal["plain", "lead", "quiet"] = "plain"


@dataclass(frozen=True)
class Notice:
    """What a reader must not miss."""

    text: str


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone = ""
    link: str = ""
    """An anchor in the same file, which only HTML follows."""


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
    def media_type(self) -> str:
        return "image/jpeg" if self.data.startswith(b"\xff\xd8") else "image/png"


Part: TypeAlias = Heading | Paragraph | Notice | Table | Code | Image


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    parts: Sequence[Part]


def sections_of(parts: Sequence[Part]) -> list[list[Part]]:
    """Cut before each heading of level 1 or 2."""
    sections: list[list[Part]] = []
    for part in parts:
        if not sections or (isinstance(part, Heading) and part.level < 3):
            sections.append([])
        sections[-1].append(part)
    return sections


def is_half(section: Sequence[Part]) -> bool:
    return isinstance(section[0], Heading) and section[0].half


def printable(text: str) -> str:
    """With one kind of line end, and nothing that would steer a terminal or reorder a page."""
    return _UNPRINTABLE.sub("\ufffd", _LINE_ENDS.sub("\n", well_formed(text)))
