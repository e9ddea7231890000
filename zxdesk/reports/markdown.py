"""A document as Markdown, in which no text can become markup, a link or HTML."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from zxdesk.core.patterns import deferred
from zxdesk.reports.document import (
    Code,
    Contents,
    Document,
    Drawn,
    Heading,
    Image,
    Notice,
    PaperPart,
    Paragraph,
    Table,
    on_paper,
    printable,
    rows_of,
)

# An underscore inside a word is no markup, and models' names are full of them.
_MARKUP = deferred(r"[\\`*\[\]<>|~&$#{}]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = deferred(r"^(?:\d+(?=[.)](?: |$))|(?=[-+=:]))")
_WORD = deferred(r"([A-Za-z0-9_./:@%+~#?=&-]+)")
_ADDRESS = deferred(r"://|www\.|(?<![A-Za-z0-9])@|@.*\.[\w-]", re.IGNORECASE)


def markdown_chunks(document: Document) -> Iterator[str]:
    yield f"# {inline(document.title)}\n"
    if document.subtitle:
        yield f"\n{_block(document.subtitle)}\n"
    depth = 0
    for part in _without_bare_charts(list(on_paper(document.parts))):
        # The title is the only heading of the first level, so a chapter's sections move down.
        depth = 1 if isinstance(part, Heading) and part.level == 1 else depth
        if drawn := _draw(part, depth):
            yield f"\n{drawn}\n"


def inline(text: str) -> str:
    """On one line. Addresses go into code spans, because viewers link them even when they are escaped."""
    pieces = _WORD.split(" ".join(printable(text).split()))
    done, plain = [], list[str]()
    for index, piece in enumerate(pieces):
        if index % 2 and _ADDRESS.search(piece):
            done += [_escaped("".join(plain)), f"`{piece}`"]
            plain = []
        else:
            plain.append(piece)
    return "".join([*done, _escaped("".join(plain))])


def _without_bare_charts(parts: Sequence[PaperPart]) -> Iterator[PaperPart]:
    """A section that is only a picture would be left as an empty heading."""
    for section in (section for row in rows_of(parts) for section in row):
        if not (len(section) == 2 and isinstance(section[1], Drawn) and section[1].figures is None):
            yield from section


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _block(text: str) -> str:
    return _BLOCK_START.sub(r"\g<0>\\", inline(text))


def _draw(part: PaperPart, depth: int) -> str:
    match part:
        case Heading():
            return f"{'#' * (part.level + depth)} {inline(part.text)}"
        case Paragraph(style="lead") if part.text.strip():
            return f"**{inline(part.text)}**"
        case Paragraph():
            return "\\\n".join(filter(None, map(_block, printable(part.text).split("\n"))))
        case Notice():
            return f"> {_block(part.text)}"
        case Table():
            return _table(part)
        case Code():
            return _fenced(part)
        case Image():
            return f"![{inline(part.description)}]({part.address})"
        case Drawn():
            return _table(part.figures) if part.figures else ""
        case Contents():
            return ""
        case _:
            assert_never(part)


def _table(table: Table) -> str:
    rows = [[inline(cell.text) for cell in row] for row in table.cells()]
    if not rows:
        return ""
    columns = range(len(table.header or rows[0]))
    header = [inline(name) for name in table.header] or ["" for _column in columns]
    rule = ["---:" if column in table.numeric else "---" for column in columns]
    return "\n".join(map(_row, [header, rule, *rows]))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _fenced(code: Code) -> str:
    text = printable(code.text).removesuffix("\n")
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    language = re.sub(r"[^\w+-]", "", code.language)
    # Some viewers would draw or run these.
    return f"{fence}{'' if language in ('math', 'mermaid') else language}\n{text}\n{fence}"
