"""Finding the YAML, TOML, XML, CSV or Markdown table in a reply."""

import re
from collections import deque
from collections.abc import Callable, Iterator

from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.choosing import (
    MOST_CANDIDATES,
    Candidate,
    Document,
    Prominence,
    choose,
    searchable,
)
from zxdesk.kinds.text.documents.values import Unreadable, Value, check_size
from zxdesk.kinds.text.reading.plain import Span
from zxdesk.kinds.text.reading.reader import Source

NAMES = {
    "json": "JSON", "yaml": "YAML", "csv": "CSV", "xml": "XML", "toml": "TOML", "markdown_table": "Markdown",
}  # fmt: skip
_ALIASES = {"yml": "yaml", "tsv": "csv", "ini": "toml"}
_FENCE = deferred(r"(?m)^( {0,8})(?:`{3,}+|~{3,}+) ?([\w-]*+)[ \t\r]*+$")
_TABLE = deferred(r"(?m)(?:^[^|\n]*+\|[^\n]*+\n?){2,}+")
_LINE = deferred(r"(?m)^[ \t]*+\S[^\n]*")
_DATA_LINE = {
    "yaml": deferred(r"\s|[-#\[\]{}\"']|(?!Note: )[^\s:：]++(?: [^\s:]++)?:(?:\s|$)"),
    "toml": deferred(r"\s|[#\[\]\"']|[^=]{1,200}="),
    "xml": deferred(r"\s*+<"),
    "csv": deferred(r"(?!.*[:：]\s*$)(?:.*?[,;\t|](?! )|(?!.*[.。!！]\s*$))"),
}


def read_block(source: Source, format_key: str, parse: Callable[[str], Value]) -> Document:
    text, offset = searchable(source)

    def candidate(span: Span) -> Candidate:
        # Unlike JSON and XML, these formats don't show whether they were finished.
        if source.cut_short and format_key != "xml" and not text[span[1] :].strip():
            return Candidate(span, Prominence.BLOCK, problem=phrases.UNFINISHED())
        try:
            if offset and not text[: span[0]].strip():
                raise Unreadable(phrases.TOO_LARGE())
            value = parse(text[slice(*span)].lstrip("\ufeff"))
            check_size(value)
        except Unreadable as error:
            return Candidate(span, Prominence.BLOCK, problem=error.problem)
        except RecursionError:
            return Candidate(span, Prominence.BLOCK, problem=phrases.TOO_LARGE())
        return Candidate(span, Prominence.BLOCK, value)

    if format_key == "markdown_table":
        spans = [table.span() for table in _TABLE.finditer(text)]
    else:
        fenced = list(_fenced(text))
        own = [span for label, span in fenced if _ALIASES.get(label, label) == format_key]
        spans = own or [span for _label, span in fenced] or _without_prose(text, _DATA_LINE[format_key])
    return choose(source, [candidate(span) for span in deque(spans, MOST_CANDIDATES)], NAMES[format_key])


def _fenced(text: str) -> Iterator[tuple[str, Span]]:
    opening = None
    for fence in _FENCE.finditer(text):
        if opening is None:
            opening = fence
        elif not fence[2] and len(fence[1]) <= len(opening[1]):
            yield opening[2].lower(), (opening.end() + 1, fence.start())
            opening = None
    if opening and text[opening.end() :].strip():
        yield opening[2].lower(), (opening.end() + 1, len(text))


def _without_prose(text: str, data_line: re.Pattern[str]) -> list[Span]:
    """From the first line that looks like data, to the end of the paragraph that holds the last."""
    lines = [line.span() for line in _LINE.finditer(text) if data_line.match(line[0][:500])]
    if not lines:
        return []
    gap = re.compile(r"\n\r?\n").search(text, lines[-1][1])
    return [(lines[0][0], gap.start() if gap else len(text))]
